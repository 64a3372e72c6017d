# Why a move is refused. A cause is one line, short enough to show alone.
# $piece is the moving piece with its point, and $other the piece that causes the trouble.

refusal-game-over = 이미 끝난 판이라 기물을 움직일 수 없어요.
refusal-empty = { $point } 자리에는 기물이 없어요. 번호의 앞 숫자는 위에서 몇째 줄, 뒤 숫자는 왼쪽에서 몇째 줄인지예요.
refusal-opponents = { JOSA($piece, "은/는") } { $owner }의 기물이에요. 지금은 { $turn }의 기물을 움직일 차례예요.
refusal-stands-still = { JOSA($piece, "이/가") } 제자리에 있어요. 출발 자리와 도착 자리를 다르게 적어 주세요.
refusal-shape = { JOSA($piece, "은/는") } { JOSA($to, "으로/로") } 갈 수 없어요. { $way }
refusal-leaves-palace = { JOSA($piece, "은/는") } 궁성 밖으로 나갈 수 없어요. { JOSA($to, "은/는") } 우리 궁성 밖이에요.
refusal-no-diagonal = { $from }에서 { $to }까지 이어진 대각선이 없어요. { JOSA($piece, "은/는") } 궁성에 그어진 선 위에서만 비스듬히 가요.
refusal-backward = { JOSA($piece, "은/는") } 뒤로 갈 수 없어요. { JOSA($to, "은/는") } 뒤쪽이에요. 앞이나 옆으로만 가요.
refusal-leg = { JOSA($other, "이/가") } 멱(지나는 길)을 막고 있어서 { JOSA($piece, "은/는") } { JOSA($to, "으로/로") } 갈 수 없어요.
refusal-path = { JOSA($other, "이/가") } 길을 막고 있어서 { JOSA($piece, "은/는") } { JOSA($to, "으로/로") } 갈 수 없어요. 차는 기물을 넘지 못해요.
refusal-no-screen = 넘을 기물이 없어서 { JOSA($piece, "은/는") } { JOSA($to, "으로/로") } 갈 수 없어요. 포는 꼭 기물 하나를 넘어야 해요.
refusal-screen-is-cannon = 포는 포를 넘을 수 없어요. { JOSA($other, "이/가") } 사이에 있어서 { JOSA($piece, "은/는") } { JOSA($to, "으로/로") } 못 가요.
refusal-two-screens = 포는 기물을 하나만 넘어요. { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 가려면 { $other }까지 넘어야 해서 안 돼요.
refusal-cannon-takes-cannon = 포는 포를 잡을 수 없어요. 그래서 { JOSA($piece, "은/는") } { JOSA($other, "을/를") } 못 잡아요.
refusal-own-piece = { JOSA($other, "은/는") } 같은 편이에요. { JOSA($piece, "은/는") } 같은 편이 있는 자리로 갈 수 없어요.
refusal-into-check = { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 가면 { JOSA($other, "이/가") } 잡아요.
refusal-still-check = 지금 장군이에요! { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 가도 { JOSA($other, "이/가") } 궁을 잡아요.
refusal-pinned = { JOSA($piece, "은/는") } 궁을 지키고 있어요. { JOSA($to, "으로/로") } 가면 { JOSA($other, "이/가") } 궁을 잡아요.
refusal-becomes-screen = { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 가면 { JOSA($other, "이/가") } 그 기물을 넘어서 궁을 잡아요.
refusal-bikjang-stands = 지금 빅장이에요! { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 가도 두 궁이 그대로 마주 봐요.
refusal-shuttle = { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 가면 같은 두 자리를 다섯 번째 오가요. 다른 수를 둬 주세요.
refusal-repetition = { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 가면 같은 모양이 세 번째 나와요. 다른 수를 둬 주세요.

## Passing and bikjang

refusal-pass-in-check = 장군일 때는 쉴 수 없어요. { JOSA($other, "이/가") } 궁을 노리고 있어요.
refusal-pass-in-bikjang = 빅장일 때는 쉴 수 없어요. 궁을 옆으로 옮기거나 두 궁 사이를 막아 주세요.
refusal-pass-barred = 이 판의 규칙으로는 지금 쉴 수 없어요. 기물을 움직여 주세요.
refusal-no-bikjang = 받을 빅장이 없어요. 빅장은 두 궁이 사이에 아무것도 없이 마주 볼 때예요.
refusal-facing-only = 두 궁이 마주 보고 있지만, 이 판의 규칙으로는 지금 빅장이 아니에요.
refusal-answers = 지금 움직일 수 있는 기물: { $pieces }
refusal-may-accept = 빅장을 받고 판을 끝내려면 “<code>빅장 받기</code>”라고 답장해 주세요.

## Text that names no one move

refusal-not-a-move = 어떤 수인지 모르겠어요. 출발 자리와 도착 자리를 차례로 적어 주세요. 예: <code>79 78</code>
refusal-one-point = 자리를 { $point } 하나만 적었어요. 출발 자리와 도착 자리를 둘 다 적어 주세요.
refusal-off-board = 판에 { $point } 자리는 없어요. 앞 숫자는 위에서부터 1~9와 0, 뒤 숫자는 왼쪽부터 1~9예요.
refusal-wrong-piece = { $point }에 있는 기물은 { $side }의 { JOSA($piece, "이에요/예요") }. 적은 이름과 달라서 두지 않았어요.
refusal-none-left = { $side }에게는 남은 { JOSA($piece, "이/가") } 없어요.
refusal-none-fits = { JOSA($to, "으로/로") } 갈 수 있는 { JOSA($piece, "이/가") } 없어요. { $way }
refusal-several =
    { $points }의 { JOSA($piece, "이/가") } 모두 { JOSA($to, "으로/로") } 갈 수 있어요. 출발 자리도 적어 주세요.
    { $moves }

## Where a piece can go

moves-reach = { JOSA($piece, "이/가") } 갈 수 있는 자리: <b>{ $targets }</b>
moves-reach-waiting = { JOSA($piece, "이/가") } 자기 차례라면 갈 수 있는 자리: <b>{ $targets }</b>
moves-capture = { $point }({ $victim } 잡기)
moves-none = { JOSA($piece, "은/는") } 지금 갈 수 있는 자리가 없어요.
moves-no-screen = { JOSA($piece, "은/는") } 넘어갈 곳이 없어서 지금은 못 움직여요.
moves-barred = ✕ { $cause }
moves-empty = { $point } 자리에는 기물이 없어요. 기물이 있는 자리나 기물 이름을 적어 주세요. 예: <code>/길 마</code>
moves-usage = 어느 기물의 길을 볼까요? 자리 번호나 기물 이름을 적어 주세요. 예: <code>/길 82</code>, <code>/길 마</code>
spoken-none = 지금은 그렇게 둘 수 있는 수가 없어요.
