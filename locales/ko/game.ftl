## Names and lengths of time

person = { $name } 님
nameless = 이름 없음
computer = 컴퓨터 { $level }단계
pairing = 🟢 { $cho } 대 🟥 { $han }
span-seconds = { $count }초
span-minutes = { $count }분
span-hours = { $count }시간
span-days = { $count }일

## Opening a table

no-game = 지금 두고 있는 판이 없어요. 새 판(<code>/장기</code>)을 열어 보세요.
table-waiting = 상대를 기다리는 판이 있어요. 함께 둬 보세요(<code>/참가</code>). { $left } 뒤에는 누구나 새 판으로 바꿀 수 있어요.
table-yours = 두고 있는 판이 있어요. 새 판을 열려면 먼저 끝내거나 취소해 주세요(<code>/취소</code>).
table-busy = 다른 분들이 두고 있어요. 판이 끝나면 새로 열 수 있어요.
table-abandoned = 사흘 넘게 멈춘 판이 있어요. 누구나 취소할 수 있고(<code>/취소</code>), 기보는 남아요.
rematch-players-only = 한 판 더는 지난 판을 둔 사람만 열 수 있어요. 새 판(<code>/장기</code>)은 누구나 열 수 있어요.
not-opener = 판을 연 사람만 할 수 있어요. 같이 두려면 먼저 참가해 주세요(<code>/참가</code>).
not-seated = 이 판을 두는 두 사람만 할 수 있어요.
already-opener = 직접 연 판이에요. 친구의 참가를 기다려요. 혼자 두려면 <code>/참가 혼자</code>를 보내고, 컴퓨터와 둘 수도 있어요(<code>/컴퓨터</code>).
already-seated = 이미 이 판에 앉아 있어요.
seats-taken = 두 자리가 다 찼어요. 구경은 얼마든지 해도 돼요!
seat-is-kept = { $who }의 자리예요. 구경은 얼마든지 해도 돼요!
seat-is-free = 아직 상대가 없어요. 누군가 자리에 앉으면(<code>/참가</code>) 시작해요.
handicap-on-given = 정해진 국면에서 시작하는 판은 접장기로 둘 수 없어요.
given-start = 이 국면에서 시작하는 판이에요.
over-already = 이 규칙으로는 이미 끝난 국면이에요. 다른 국면을 골라 주세요.
fen-refused = 이 국면으로는 시작할 수 없어요. { $why }
fen-rows = 줄이 10개여야 하는데 { $rows }개예요.
fen-row-length = { $row }번째 줄의 자리가 9개가 아니에요.
fen-letter = 기물이 아닌 글자가 있어요: { $letter }
fen-turn = 끝에 둘 차례를 적어 주세요. 초는 w, 한은 b예요.
fen-no-general = { $side }의 궁이 없어요.
fen-too-many = { $side }의 { JOSA($piece, "이/가") } 너무 많아요.
fen-outside = { $point }의 { JOSA($piece, "이/가") } 궁성 밖에 있어요.
fen-waiting-in-check = 둘 차례가 아닌 { JOSA($side, "이/가") } 장군을 받고 있어요.
button-new = 새 판 열기
button-solo = 혼자 둬 보기
button-board = 판 보기
button-cancel = 대국 취소

## The computer

button-ai = 컴퓨터와 두기
pick-level = 컴퓨터의 실력을 골라요. 처음이라면 1단계가 좋아요.
level-1 = 1단계 · 첫걸음
level-2 = 2단계 · 새싹
level-3 = 3단계 · 초급
level-4 = 4단계 · 중급
level-5 = 5단계 · 상급
level-6 = 6단계 · 동네 고수
level-7 = 7단계 · 고수
level-8 = 8단계 · 최강
level-unknown = 컴퓨터는 1단계부터 { $top }단계까지 있어요. 예: <code>/컴퓨터 3</code>
thinking = 생각하고 있어요…
hint = 💡 { JOSA($who, "이/가") } 훈수를 받았어요: <b>{ $best }</b>
hint-unrates = 훈수를 받은 판은 레이팅에 들어가지 않아요.
button-take-hint = 이대로 두기
barred-hints = 이 판에서는 훈수를 받을 수 없어요. 기물이 갈 곳은 <code>/길</code>로 볼 수 있고, <code>/장기 친선</code>이나 <code>/컴퓨터 친선</code>으로 연 판에서는 훈수도 돼요.

## Setups

setup-title = { $side }의 상차림을 골라요
setup-opponent = 한의 상차림: { $setup }
setup-choose = { $sign } [{ $side }] { $who }, 마와 상을 어떻게 놓을까요? 처음이라면 1번이 좋아요.
setup-unknown = 상차림은 마상상마, 상마마상, 상마상마, 마상마상 중 하나예요. 그림의 번호도 돼요: <code>/차림 1</code>
setup-first = 먼저 [{ $side }] { JOSA($who, "이/가") } 상차림을 골라야 해요.
setups-chosen = 상차림은 이미 정해졌어요.

## The board

badge-turn = 둘 차례
badge-check = 장군!
badge-bikjang = 빅장!
badge-winner = 승리
counter = { $plies }수
counter-of = { $plies } / { $total }수
byoyomi = { $seconds }초 × { $periods }
turn = { $sign } [{ $side }] { $who } 차례예요.
captured = { JOSA($side, "이/가") } { $owner }의 { JOSA($piece, "을/를") } 잡았어요.
call-check = ⚡<b>장군!</b>
call-answer = 🛡<b>멍군!</b>
how-to-move = 아래에서 기물을 누르거나, 이 메시지에 답장으로 “<code>{ $from } { $to }</code>”처럼 보내요.
pick-target = { $sign } { $who }, 어디로 갈까요?
other-turn = 지금은 [{ $side }] { $who } 차례예요. 조금만 기다려요.
earlier-moves = 앞서 둔 수: { $moves }
text-board-legend = 한글은 초, 한자는 한이에요. 이 방에는 그림을 보낼 수 없어서 글자로 그렸어요.
notice-bikjang = 👀 <b>빅장!</b> 풀거나 받아야 해요. 받으면 { $verdict }
bikjang-how = 빅장을 받으려면 “<code>빅장 받기</code>”라고 보내거나 버튼을 눌러요. 받으면 판이 끝나요.
notice-pass = ⚠️ 한 번 더 쉬면 판이 끝나고, { $verdict }
notice-limit = ⏳ 수 제한까지 { $left }수 남았어요. 이대로면 { $verdict }
notice-floor = ⏳ { JOSA($side, "이/가") } { $floor }점 이하가 되면 판이 끝나요. 지금은 { $score }점이에요.
notice-settle = ⏳ 잡기도 장군도 아닌 수가 나오면 판이 끝나요. 이대로면 { $verdict }
notice-shuttle = 🔁 네 번 오갔으니 이번에는 { $from }에서 { JOSA($to, "으로/로") } 돌아갈 수 없어요.
verdict-points = { JOSA($side, "이/가") } { $high } 대 { JOSA($low, "으로/로") } 이겨요.
verdict-draw = 비겨요. (점수는 { JOSA($side, "이/가") } { $high } 대 { JOSA($low, "으로/로") } 앞서요.)
now-side = { $sign } { JOSA($side, "은/는") } { JOSA($who, "이/가") } 둬요.
now-time = { $sign } { $side }의 남은 시간: { $left }
now-no-move = 아직 아무도 두지 않았어요.
now-check = ⚡ { JOSA($side, "이/가") } 장군을 받고 있어요.
now-no-check = 지금은 장군이 아니에요.
now-plies = 지금까지 { $plies }수 뒀어요.
button-pass = 한수쉼
button-bikjang = 빅장 받기
button-undo = 무르기
button-hint = 훈수
button-draw = 무승부
button-resign = 기권
button-help = 도움
button-other-piece = ↩ 다른 기물
button-moves = { $from }의 길 보기
score-side =
    { $sign } <b>{ $side } { $score }점</b>{ $name }
    { $sum } = { $score }
score-komi = 덤 { $komi }
score-lead = { JOSA($side, "이/가") } { $gap }점 앞서요.

## Questions

ask-how = { $question } (<code>/예</code>, <code>/아니요</code>)
ask-move = { $who }, <b>{ $played }</b> 맞나요?
ask-move-others = 다른 수였다면 아래에서 골라요.
ask-where = 문제와 두고 있는 판이 둘 다 열려 있어요. 어디에 둘까요? 그 그림에 답장으로 보내도 돼요.
button-for-task = 문제의 답
button-for-game = 두고 있는 판에
move-not-made = 두지 않았어요. 다시 말해 주거나 기물을 눌러요.
ask-resign = { $answerer }, 정말 기권할까요?
ask-pass = { $answerer }, 지금 쉬면 판이 끝나고 져요. 그래도 쉴까요?
ask-draw = 🤝 { JOSA($asker, "이/가") } 비기자고 해요. { $answerer }, 어때요?
ask-undo = ↩️ { JOSA($asker, "이/가") } { $plies ->
        [1] 한 수
       *[other] 두 수
    }를 무르고 싶대요. { $answerer }, 물러 줄까요?
ask-cancel = { JOSA($asker, "이/가") } 승패 없이 대국을 취소하자고 해요. { $answerer }, 취소할까요?
ask-card = 📜 { JOSA($asker, "이/가") } 규칙을 이렇게 바꾸자고 해요. { $answerer }, 어때요?
agree-resign = 기권할게요
agree-pass = 그래도 쉴게요
agree-draw = 비길게요
agree-undo = 물러 줄게요
agree-cancel = 취소할게요
agree-card = 좋아요
button-no = 아니요
declined = { JOSA($who, "이/가") } { JOSA($matter, "을/를") } 거절했어요. 그대로 계속해요.
matter-draw = 무승부
matter-undo = 무르기
matter-cancel = 대국 취소
matter-card = 규칙 바꾸기
withdrawn = 없던 일로 하고 계속해요.
question-replaced = 앞의 질문은 없던 일로 했어요.
undone = ↩️ { $plies ->
        [1] 한 수
       *[other] 두 수
    }를 물렀어요.
no-question = 지금은 답할 질문이 없어요.
already-asked = 이미 물어본 질문이에요. 답을 기다리고 있어요.
others-question = [{ $side }] { JOSA($who, "이/가") } 답할 질문이에요.
undone-by = ↩️ { JOSA($who, "이/가") } { $plies ->
        [1] 한 수
       *[other] 두 수
    }를 물렀어요.
undos-left = 남은 무르기: { $counts }
undos-of-side = { $side } { $left }번
undos-used-up = { JOSA($who, "은/는") } 이 판에서 { $side }의 무르기를 다 썼어요.
nothing-to-undo = 아직 둔 수가 없어서 무를 게 없어요.
barred-undo = 이 판에서는 무를 수 없어요.
cancel-not-yours = 대국은 두는 사람이나 방 관리자만 취소할 수 있어요. 시작 없이 10분이 지났거나 사흘 동안 멈춘 판은 누구나 취소할 수 있어요.

## Time

byoyomi-begins = ⏳ { $who }, 초읽기예요. 이제 한 수를 { $seconds }초 안에 두고, { $periods ->
        [1] 넘기면
       *[other] { $periods }번 넘기면
    } 져요.
clock-warning = ⏰ { $who }, { $left } 안에 두지 않으면 시간패예요!
reminder = 🔔 { $who }, 차례가 온 지 하루가 지났어요. 이틀 더 지나면 상대가 <code>/몰수승</code>을 받을 수 있어요.
reminder-alone = 🔔 { $who }, 하루 넘게 멈춘 판이 있어요. 이어서 둘까요?
button-claim = 몰수승 받기
claim-own-turn = 몰수승은 상대를 기다리는 쪽만 받을 수 있어요. 지금은 직접 둘 차례예요.
claim-too-early = 상대가 사흘 동안 두지 않아야 몰수승을 받을 수 있어요. { $left } 남았어요.
barred-claim = 제한 시간이 있는 판에는 몰수승이 없고, 승부는 시간으로 가려요.

## Endings

won = 🏆 <b>[{ $side }] { JOSA($who, "이/가") } 이겼어요!</b>
drawn = 🤝 <b>비겼어요.</b>
cancelled = 대국을 취소했어요.
cancelled-kept = 승패 없이 대국을 취소했어요. 기보는 남아 있어요.
ended-checkmate = { $plies }수 만에 외통이에요.
ended-bikjang = 빅장을 받아서 끝났어요.
ended-double-pass = 둘이 잇달아 쉬어서 끝났어요.
ended-repetition = 같은 모양이 세 번 나와서 끝났어요.
ended-floor = 한쪽 점수가 최저 점수까지 내려가서 끝났어요.
ended-move-limit = { $plies }수를 다 둬서 끝났어요.
ended-no-move = 둘 수 있는 수가 없어서 끝났어요.
ended-resignation = { JOSA($loser, "이/가") } 기권했어요.
ended-agreement = 서로 비기기로 했어요.
ended-time = { $loser }의 시간이 다 됐어요.
ended-abandonment = { JOSA($loser, "이/가") } 판을 떠나서 몰수패예요.
ended-on-points = 점수로 승부를 가렸어요.
final-scores = 초 { $cho }점, 한 { $han }점(덤 포함)
longest-game = 수 제한이 없어도 한 판은 { $plies }수까지만 둘 수 있어요.
result-win = { $side } 승리
result-draw = 무승부
result-cancelled = 취소한 대국
reason-checkmate = 외통
reason-bikjang = 빅장
reason-double-pass = 둘 다 한수쉼
reason-repetition = 반복 수
reason-floor = 최저 점수
reason-elsewhere = 다른 곳에서 둔 판
reason-move-limit = 수 제한
reason-no-move = 둘 수 없음
reason-resignation = 기권
reason-agreement = 합의
reason-time = 시간 초과
reason-abandonment = 몰수
button-replay = 한 수씩 복기
button-review = 실수 분석
button-record = 기보
button-rematch = 한 판 더
