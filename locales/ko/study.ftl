## Exercises

learn-how = 기물을 누르거나 이 메시지에 답장으로 수를 보내요. (푼 문제 { $done }/{ $count })
learn-progress = 푼 문제 { $done }/{ $count }
learn-finished = 🎓 { $count }문제를 모두 풀었어요! 이제 컴퓨터 1단계와 두거나, 전술 연습으로 넘어가 보세요.
tactics-finished = 🎓 전술 { $count }문제를 모두 풀었어요! 이제 컴퓨터 3단계와 두면서 써 보거나, 박보에 도전해 보세요.
button-tactics = 전술 연습 ▶
button-puzzle = 박보 풀기
learn-unknown = 연습 문제는 1번부터 { $count }번까지 있어요. 답은 “<code>82 42</code>”처럼 두 자리를 적어요.
button-again = 문제 다시 보기
button-next-exercise = 다음 문제 ▶
button-previous = ◀ 앞 문제
button-next = 다음 문제 ▶

## Puzzles

puzzle-task =
    🧩 <b>박보 { $number }번</b> · { $sign } { $side } 차례예요. { $moves ->
        [1] 한 수로 외통을 만들어요.
       *[other] { $moves }수 안에 외통을 만들어요.
    }
    누구나 기물을 누르거나 답장으로 풀 수 있어요. 빅장은 없는 걸로 해요.
puzzle-checks-only = 수마다 장군을 불러야 해요(연장군).
puzzle-task-best =
    🧩 { $sign } { $side } 차례예요. 가장 좋은 수를 찾아요.
    누구나 기물을 누르거나 답장으로 풀 수 있어요.
puzzle-task-own =
    🧩 <b>우리 박보</b> · { $sign } { $side } 차례예요. { $moves ->
        [1] 한 수로 외통을 만들어요.
       *[other] { $moves }수 안에 외통을 만들어요.
    }
    누구나 기물을 누르거나 답장으로 풀 수 있어요. 빅장은 없는 걸로 해요.
puzzle-counter = { $moves }수 외통
puzzle-attacker = 공격
puzzle-defender = 수비
puzzle-right = 👍 { $who }의 <b>{ $played }</b>, 좋아요! 저는 이렇게 둘게요: <b>{ $reply }</b>
puzzle-wrong = { $who }, 아쉬워요. <b>{ $played }</b> 뒤에는 정해진 수 안에 외통이 안 돼요. 다시 해 봐요!
puzzle-no-check = { $who }, 그 수(<b>{ $played }</b>)는 장군이 아니에요. 이 문제는 수마다 장군을 불러야 해요.
puzzle-refuted = 화살표처럼 막을 수 있거든요: <b>{ $reply }</b>
puzzle-solved = 🎉 <b>{ $played }</b> 외통! { JOSA($who, "이/가") } 풀었어요.
puzzle-punished = 상대는 화살표처럼 둘 거예요: <b>{ $reply }</b>
puzzle-not-best = { $who }, 아쉬워요. <b>{ $played }</b>보다 좋은 수가 있어요. 다시 해 봐요!
puzzle-found = 🎉 <b>{ $played }</b>, 좋은 수예요! { JOSA($who, "이/가") } 찾았어요.
puzzle-solution = 🧩 { $name } 님이 정답을 보자고 했어요.
puzzle-hint = 💡 장군을 부를 수 있는 수를 하나씩 찾아보고, 그때 상대 궁이 피할 곳이 남는지 살펴봐요.
puzzle-hint-best = 💡 상대가 노리는 내 기물과, 내가 그냥 잡을 수 있는 기물부터 살펴봐요.
puzzle-over = 이미 끝난 문제예요. 새 문제(<code>/박보</code>)를 받아 보세요.
puzzle-how = 먼저 문제(<code>/박보</code>)를 받아요. <code>/박보 2</code>는 2수 외통(1~4), <code>/박보 357번</code>은 그 번호의 문제(1~400), <code>/박보 정답</code>은 풀이, <code>/박보 매일</code>은 하루 한 문제예요.
puzzle-of-the-day = ☀️ 오늘의 박보예요.
puzzle-daily-on = 날마다 이 시각에 박보를 하나 낼게요. 그만 받으려면 <code>/박보 매일 끔</code>을 보내요.
puzzle-daily-off = 이제 날마다 박보를 내지 않을게요.
button-solution = 정답 보기
button-next-puzzle = 다른 문제
button-daily = 매일 받기

## Replays

no-past-game = 아직 둔 판이 없어요. 첫 판(<code>/장기</code>)을 열어 보세요.
game-unknown = 이 방에 그런 판은 없어요. 목록(<code>/지난판</code>)에서 골라 주세요.
game-elsewhere = 다른 곳에서 두고 결과만 적은 판이라 수순이 없어요.
replay-heading = 🎞 <b>복기</b> { $plies }/{ $last }수 · { $pairing }
replay-how = 버튼으로 넘기거나, 보고 싶은 수의 번호를 답장으로 보내요.
replay-past-end = 이 판은 { $last }수까지 있어요.
replay-slip = <b>{ $mark } { $name }</b> · 더 좋은 수: { $better }
replay-no-comment = 그 수에는 해설이 없어요.
animation-too-long = 움짤은 { $longest }수까지만 만들 수 있어요.
button-animation = 움짤
button-play-on = 여기서 두기
button-next-comment = 💬 다음 해설: { $ply }수
button-whole-comment = 💬 해설 전부 보기
button-play-as = { JOSA($side, "으로/로") } 두기

## Records

record-caption = 📄 { $pairing } · { $plies }수
record-how = <code>/기보</code>는 장기 프로그램용 파일(CP949), <code>/기보 utf8</code>은 UTF-8 파일, <code>/기보 pgn</code>은 PGN이에요. <code>/기보 전부</code>는 이 방에서 둔 내 판을 모두 담아요.
record-all-caption = 📄 { $name } 님이 이 방에서 둔 { $count }판
record-all-parts = 파일 { $parts }개 중 { $part }번째예요. 한 파일에 { $most }판씩 담고, 다른 파일은 “<code>/기보 전부 2</code>”처럼 받아요.
record-all-none =
    { $parts ->
        [0] 이 방에서 둔 판이 아직 없어요.
       *[other] 파일은 { $parts }번까지 있어요.
    }
button-utf8 = 글자가 깨지면 UTF-8로
file-heading = 📂 <b>{ $count }판</b>이 들어 있어요. 번호를 누르거나 답장으로 보내요.
file-first = 먼저 파일을 열게요. 판이 열리면 그 아래의 <b>분석</b>이나 <b>검토</b>를 눌러요.
file-too-large = 파일이 너무 커요. 10MB까지 열 수 있어요.
file-too-many = 판이 너무 많아요. 한 파일에 { $most }판까지 열 수 있어요.
file-is-go = 장기가 아니라 바둑 기보예요. 타이젬 바둑 기보도 .gib 파일이라 헷갈리기 쉬워요.
file-no-games = 장기 기보를 찾지 못했어요. .gib나 PGN 파일, 또는 <code>/복기 1. 79졸78 2. 12마33</code> 같은 수순을 보내 주세요.
file-not-fetched = 파일을 받지 못했어요. 10MB 이하인지 확인하고 다시 보내 주세요.
file-no-room = 지금은 이 파일을 보관할 자리가 없어요. 필요한 판만 담은 작은 파일로 보내거나 며칠 뒤에 다시 해 주세요.
file-game-unknown = 그런 판이 없어요. 번호가 틀렸거나 오래된 파일이에요. 파일은 최근 5개를 30일 동안만 보관해요.
flaw =
    ⚠️ { $number }번 판 { $ply ->
        [0] 시작
       *[other] { $ply }수
    }({ $text }): { $cause }
flaws-more = ⚠️ 끝까지 읽지 못한 판이 { $count }판 더 있어요.
flaw-start = 상차림이나 시작 판이 잘못됐어요.
flaw-unreadable = 수로 읽을 수 없어요.
flaw-long = 한 판은 2,000수까지만 읽어요.
flaw-missing = 그 자리에 그 기물이 없어요.
flaw-turn = 둘 차례가 아닌 쪽의 기물이에요.
flaw-check = 그렇게 두면 궁이 잡혀요.
flaw-blocked = 다른 기물이 길을 막고 있어요.
flaw-truncated = 기보가 여기서 끊겼어요.
start-inferred = ℹ️ 기보에 차림이 없어서, 둔 수에 맞는 차림으로 짐작했어요.
flaw-illegal = 규칙으로는 둘 수 없는 수예요.

## Reviews

review-running = 아직 두고 있는 판은 분석하지 않아요. 끝난 판은 목록(<code>/지난판</code>)에서 골라요.
review-no-moves = 둔 수가 없어서 분석할 것이 없어요.
review-busy = 지금 다른 분석을 하고 있어요. 끝나면 다시 보내 주세요.
review-progress = 🔎 분석하고 있어요 { $bar } { $percent }%
review-title = 누가 유리했을까요?
review-better = { $side } 유리
review-axis = 수
review-summary =
    🔎 <b>분석</b> · { $pairing }
    { $count ->
        [0] 형세를 크게 바꾼 실수는 없었어요.
       *[other] 형세를 가장 크게 바꾼 수 { $count }개를 차례로 보여 줄게요.
    }
review-side = { $sign } <b>{ $side }</b> 정확도 { $accuracy }%
review-formation = { $name } 포진
review-marked = { $mark } { $name }: { $plies }수
review-point =
    <b>승부처 { $number }</b> · { $sign } { $played }
    { JOSA($side, "이/가") } 이길 가능성이 { $before }%에서 { $after }%로 떨어졌어요.
    더 좋은 수(화살표): <b>{ $better }</b>
grade-inaccuracy = 아쉬운 수
grade-mistake = 실수
grade-blunder = 큰 실수

## Standings

games-heading = 📚 <b>지난 판</b> · 모두 { $count }판 · 번호를 누르면 복기해요.
game-line = <b>{ $number }.</b> { $pairing } · { $plies }수 · { $remark }
game-line-elsewhere = <b>{ $number }.</b> { $one } · { $other } · 수순 없음 · { $remark }
results =
    { $wins }승 { $losses }패{ $draws ->
        [0] {""}
       *[other] {" "}{ $draws }무
    }
stats-heading = 📊 <b>{ $name }</b> 님의 전적: { $results }
stats-rating = 레이팅 { $rating } · { $count }명 중 { $place }위
stats-side = { $sign } { JOSA($side, "으로/로") } { $results }
stats-elsewhere = 📝 다른 곳에서 { $results }
stats-opponents = <b>상대별</b>
stats-none = { $name } 님은 이 방에서 상대와 끝까지 둔 판이 아직 없어요.
stats-unknown = 이 방에서 그 이름으로 둔 사람이 없어요.
rank-none = 아직 순위가 없어요. 두 사람이 접장기나 훈수 없이 한 판을 끝내면 생겨요.
rank-title = 이 방의 장기 순위
rank-name = 이름
rank-rating = 레이팅
rank-results = 전적
rank-tally =
    { $wins }승 { $losses }패{ $draws ->
        [0] {""}
       *[other] {" "}{ $draws }무
    }
rank-fallback = 대국자
rank-footer = 혼자, 컴퓨터, 접장기, 훈수 받은 판은 빼요

## The coach

slip = 💡 { $at }의 { JOSA($piece, "을/를") } 그냥 내줬어요.
slip-undo = 무르고 다시 둬 볼까요?
button-try-again = ↩ 무르고 다시
button-why = 왜 그럴까요?
why-barred = 훈수 없이 두는 판이라, 끝난 뒤에 알려 줄게요.
why-nothing = 아직 잃은 기물도, 진 판도 없어요.
why-piece = 🔍 <b>{ $at }의 { JOSA($piece, "이/가") } 잡힌 까닭</b> · { $played }
why-unguarded = 화살표의 기물이 노리고 있었는데, 잡혀도 되잡을 수 없는 자리였어요.
why-bad-trade = 되잡을 수는 있어도 바꾸면 손해인 자리였어요.
why-no-mistake = 실수는 아니었어요. 서로 바꿨거나, 살릴 길이 마땅치 않았어요.
why-game = 🔍 <b>{ $sign } { JOSA($side, "이/가") } 진 까닭</b>
why-no-single-move = 한 수로 판을 그르친 곳은 없었어요.
why-allowed = 아쉬운 수: <b>{ $played }</b>
    상대에게 { $reply } 같은 수가 생겼어요.
why-ended = 아쉬운 수: <b>{ $played }</b>
    이 수로 판이 끝났어요.
why-saved = 화살표처럼 뒀으면 지킬 수 있었어요: <b>{ $better }</b>
why-better = 화살표처럼 뒀으면 더 나았어요: <b>{ $better }</b>

## Retrying mistakes

retry-heading = 🔁 <b>다시 풀기 { $number }/{ $count }</b> · 그때 둔 수: { $played }
retry-unreviewed = 실수를 찾으려면 먼저 그 판을 분석해 주세요.
retry-whose = 어느 쪽의 실수를 다시 풀까요?
retry-none = 다시 풀 만한 실수가 없어요. 잘 뒀어요!
retry-finished = 🎓 이 판의 실수를 끝까지 봤어요!
button-retry = 🔁 { $side } 실수 다시 풀기
button-next-mistake = 다음 실수 ▶

## Positions and their analysis

position-how =
    기물과 자리를 적어 국면을 놓아요: <code>/놓기 초 궁95 차22 차38 한 궁14 초차례</code>
    자리의 앞 숫자는 위에서 몇째 줄(맨 아래는 0), 뒤 숫자는 왼쪽에서 몇째 줄인지예요. <code>/국면</code>에서 복사한 글도 돼요.
position-set =
    📌 <b>국면을 놓았어요</b> · { $sign } { $side } 차례
    검토하거나, 문제로 내거나, 컴퓨터와 둬 봐요. 빅장은 없는 걸로 해요.
    복사용: <code>{ $fen }</code>
position-gone = 오래돼서 지운 국면이에요. <code>/놓기</code>로 다시 놓아 주세요.
placing-loose = 기물마다 어느 쪽인지와 자리가 있어야 해요.
placing-no-point = 판에 없는 자리예요: <b>{ $digits }</b>
placing-occupied = { $point }에 기물이 둘 있어요.
posed = { $name } 님이 낸 문제예요.
posed-no-mate = { $name } 님이 낸 문제예요. 외통까지 가는 길은 찾지 못했어요.
analysis-heading = 🔬 <b>검토</b> · { $sign } { $side } 차례
analysis-of = { $pairing } · { $plies }수까지 둔 국면
analysis-line = <b>{ $rank }. { $first }</b> · { $prospect }
line-mate = { $last } 외통
analysis-legend = <i>초록 화살표가 1번, 보라색이 2·3번이에요. 점수에는 기물의 위치가 좋고 나쁜 것도 들어 있어요.</i>
analysis-over = 이미 끝난 국면이라 둘 수가 없어요. 그 앞의 국면을 골라 주세요.
engine-barred = 사람끼리 두고 있는 판의 국면이라 컴퓨터가 봐 줄 수 없어요. 그 판이 끝나면 할 수 있어요.
analysis-barred = 훈수 없이 두고 있는 판의 국면이라 검토할 수 없어요. 판이 끝나면 봐 줄게요.
analysis-spent = 한 시간에 할 수 있는 검토를 다 썼어요. { $wait } 뒤에 다시 해 주세요.
prospect-level = 팽팽해요
prospect-ahead = { $side } +{ $points }점
prospect-decision = { $side } 점수승
prospect-mate = { $side } { $moves }수 외통
button-analyse = 좋은 수 검토
button-pose = 🧩 문제로 내기
button-study-board = 👆 손으로 검토하기
button-editor = 👆 손으로 놓기
