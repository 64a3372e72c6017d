## Questions, and the tables that replies belong to

question-gone = 그 질문은 이미 끝나서 아무것도 하지 않았어요.
question-not-yours = 다른 분에게 물은 질문이에요.
nothing-done = 알겠어요. 그대로 둘게요.
answer-by-choice = 여럿 중에서 고르는 질문이에요. 버튼을 눌러 주세요.
answer-which = 어느 질문에 답한 건지 몰라서 아무것도 하지 않았어요. 그 질문의 버튼을 눌러 주세요.
answer-earlier = 마지막 질문은 끝나서, 지금은 답할 질문이 없어요. 앞의 질문에 답하려면 그 버튼을 눌러 주세요.
table-over = 그 판은 이미 끝나서 아무것도 하지 않았어요.
ballot-over = 그 투표는 이미 끝났어요. 새 그림을 보고 다시 골라 주세요.
which-table-now = 방금 판 하나가 끝났어요. 남은 이 판에 하려던 게 맞으면 버튼을 눌러요.
cancel-confirm =
    { $pairing } 대국을 취소할까요? { $plies ->
        [0] 아직 둔 수는 없지만, 자리와 고른 규칙이 없어져요.
       *[other] { $plies }수까지 둔 판이 승패 없이 끝나고, 되돌릴 수 없어요.
    }

## A player who has left the group

player-left = 🚪 { JOSA($who, "이/가") } 방을 나갔어요. { $waiting }, 기다리지 않고 몰수승을 받을 수 있어요.
