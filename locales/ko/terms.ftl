# Words that every message shares. { JOSA($word, "이/가") } adds the particle that fits the word.

itself = { $it }
side-cho = 초
side-han = 한
piece-general = 궁
piece-guard = 사
piece-chariot = 차
piece-cannon = 포
piece-horse = 마
piece-elephant = 상
piece-soldier = 졸
piece-soldier-han = 병
move-pass = 한수쉼
move-bikjang = 빅장 받기

## House rules, a sentence each

card-quote = <blockquote>📜 우리 집 규칙 · <b>{ $name }</b>: { $sentence }</blockquote>
rule-pass = 한수쉼
rule-pass-free = 장군이나 빅장이 아니면 쉴 수 있고, 둘이 잇달아 쉬면 판이 끝나요.
rule-pass-stuck = 움직일 기물이 없을 때만 쉴 수 있고, 둘이 잇달아 쉬면 판이 끝나요.
rule-pass-off = 쉴 수 없고, 움직일 기물이 없으면 판이 끝나요.
rule-bikjang = 빅장
rule-bikjang-always = 두 궁이 마주 보면 빅장이고, 풀지 않고 받으면 판이 끝나요.
rule-bikjang-after-capture = 기물이 하나라도 잡힌 뒤 두 궁이 마주 보면 빅장이고, 받으면 판이 끝나요.
rule-bikjang-under-30 = 둘 다 30점 미만일 때 두 궁이 마주 보면 빅장이고, 받으면 판이 끝나요.
rule-bikjang-off = 두 궁이 마주 봐도 그냥 계속 둬요.
rule-finish = 판정
rule-finish-points = 외통 없이 끝나면 점수로 승부를 가려요.
rule-finish-draw = 외통 없이 끝나면 비긴 걸로 해요.
rule-repetition = 반복 수
rule-repetition-on = 멍군이 아니면 같은 모양을 세 번 만들 수 없고, 둘 다 30점 미만이면 세 번째에 판이 끝나요.
rule-repetition-off = 같은 모양을 몇 번이든 되풀이해도 돼요.
rule-repetition-shuttle = 왕복 규칙에만 걸리지 않으면 같은 모양을 되풀이해도 돼요.
rule-shuttle = 왕복
rule-shuttle-free = 한 기물이 두 자리를 몇 번이든 오가도 돼요.
rule-shuttle-barred = 잡기나 장군 없이 한 기물로 두 자리를 잇달아 다섯 번 오갈 수 없어요. 궁과 사는 괜찮아요.
rule-floor = 최저 점수
rule-floor-points = 한쪽 점수가 덤까지 { $floor }점 이하가 되면 판이 끝나요.
rule-floor-none = 점수가 아무리 낮아져도 계속 둬요.
rule-settle = 마무리
rule-settle-now = 최저 점수나 수 제한에 닿으면 바로 판이 끝나요.
rule-settle-quiet = 최저 점수나 수 제한에 닿아도, 잡기와 장군이 멈춘 뒤에 판이 끝나요.
rule-limit = 수 제한
rule-limit-plies = 둘이 합쳐 { $plies }수를 두면 판이 끝나요.
rule-limit-none = 수 제한 없이 끝까지 둬요.
rule-undo = 무르기
rule-undo-ask = 상대가 허락하면 무를 수 있어요.
rule-undo-counted = 한 판에 각자 { $count ->
        [1] 한 번만
        [3] 세 번까지
       *[other] { $count }번까지
    } 허락 없이 무를 수 있어요.
rule-undo-off = 한번 둔 수는 무를 수 없어요.
rule-hints = 훈수
rule-hints-on = 봇에게 훈수를 받을 수 있고, 상대에게도 보여요.
rule-hints-off = 봇에게 훈수를 받을 수 없어요.
rule-clock = 제한 시간
rule-clock-none = 시간 제한 없이 천천히 둬요.
rule-clock-main = 각자 { $minutes }분을 다 쓰면 져요.
rule-clock-byoyomi = { $minutes ->
        [0] 처음부터
       *[other] 각자 { $minutes }분을 쓴 뒤
    } 한 수를 { $seconds }초 안에 두고, { $periods ->
        [1] 시간을
       *[other] { $periods }번
    } 넘기면 져요.
rule-clock-increment = 각자 { $minutes }분에 한 수마다 { $seconds }초씩 더 받고, 다 쓰면 져요.
rule-clock-hours = 한 수를 { $hours }시간 안에 두지 않으면 져요.
rule-clock-days = 한 수를 { $days ->
        [1] 하루
       *[other] { $days }일
    } 안에 두지 않으면 져요.
rule-handicap = 접장기
rule-handicap-none = 기물을 떼지 않고 초가 먼저 둬요.
rule-handicap-given = 한이 오른쪽 { JOSA($pieces, "을/를") } 떼어 잡힌 걸로 치고, 덤은 그대로 받고 먼저 둬요.
rule-handicap-both = 한이 { JOSA($pieces, "을/를") } 떼어 잡힌 걸로 치고, 덤은 그대로 받고 먼저 둬요.
handicap-soldier = 병
handicap-horse = 마
handicap-cannon = 포
handicap-chariot = 차
handicap-chariot-cannon = 차와 포
handicap-two-cannons = 양포
handicap-two-chariots = 양차
