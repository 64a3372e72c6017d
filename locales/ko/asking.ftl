## Questions, and the tables that replies belong to

question-gone = 그 질문은 이미 끝나서 아무것도 하지 않았어요.
question-not-yours = 다른 분에게 물은 질문이에요.
nothing-done = 알겠어요. 그대로 둘게요.
answer-by-choice = 여럿 중에서 고르는 질문이에요. 버튼을 눌러 주세요.
answer-which = 어느 질문에 답한 건지 몰라서 아무것도 하지 않았어요. 그 질문의 버튼을 눌러 주세요.
answer-earlier = 마지막 질문은 끝나서, 지금은 답할 질문이 없어요. 앞의 질문에 답하려면 그 버튼을 눌러 주세요.
withdraw-by-button = 마지막 질문은 끝났어요. 앞서 한 제안을 거두려면 그 메시지의 버튼을 눌러 주세요.
table-over = 그 판은 이미 끝나서 아무것도 하지 않았어요.
ballot-over = 그 투표는 이미 끝났어요. 새 그림을 보고 다시 골라 주세요.
which-table-now = 방금 판 하나가 끝났어요. 남아 있는 이 판에 보낸 게 맞으면 버튼을 눌러 주세요.
cancel-confirm =
    { $pairing } 대국을 취소할까요? { $plies ->
        [0] 아직 둔 수는 없지만, 자리와 고른 규칙이 없어져요.
       *[other] { $plies }수까지 둔 판이 승패 없이 끝나고, 되돌릴 수 없어요.
    }

## A player who has left the group

player-left = 🚪 { JOSA($who, "이/가") } 방을 나갔어요. { $waiting }, 기다리지 않고 몰수승을 받을 수 있어요.

## A draft of the card

card-draft = { $basis } · 아직 초안이에요
card-draft-how = 바꾼 것을 초안에 모으고 있어요. 더 고쳐도 되고, 상대가 동의하면 한꺼번에 바뀌어요.
draft-has-it = 그건 이미 초안에 들어 있어요. 초안은 상대가 동의하면 한꺼번에 바뀌어요.
draft-open = 바꾸자는 규칙이 답을 기다리고 있어요. 거기에 먼저 답해 주세요.
draft-drop-confirm = 지금 첫 수를 두면 아래 규칙 초안은 없어져요. 그래도 둘까요?
agree-drop-draft = 초안 없이 둘게요
tally-majority = 기권, 무승부처럼 판을 끝내는 표는 절반을 넘어야 해요.

## A pause

ask-pause = ⏸ { JOSA($asker, "이/가") } 잠시 멈추자고 해요. { $answerer }, 멈출까요?
agree-pause = 멈출게요
matter-pause = 잠시 멈춤
paused = ⏸ 대국을 멈췄어요. 시간도 가지 않아요. 둘 중 누구든 <code>/계속</code>으로 이어 둘 수 있고, { $longest }이 지나면 저절로 이어져요.
status-paused = ⏸ 멈춘 판이에요. 늦어도 { $left } 뒤에 이어져요.
resuming = ⏯ { $cho }, { $han }, { $left } 뒤에 대국을 이어가요.
resuming-already = { $left } 뒤에 이어져요. 상대도 <code>/계속</code>을 보내면 바로 시작해요.
resumed = ▶️ 대국을 이어가요.
is-paused = 지금은 멈춘 판이에요. 이어 두려면 <code>/계속</code>을 보내요.
not-paused = 멈춘 판이 아니에요. 그대로 두면 돼요.
pause-on-vote = 다같이 두는 판은 멈출 수 없어요. 표가 나오기 전에는 시간이 가지 않아요.
button-resume = 이어 두기
