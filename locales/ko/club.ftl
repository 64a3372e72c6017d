## Challenges

challenge-how = 누구와 둘지 모르겠어요. “<code>/장기 @이름</code>”처럼 부르거나, 그 사람의 메시지에 답장으로 <code>/장기</code>를 보내요.
challenge-self = 나에게는 도전할 수 없어요. 혼자 두려면 <code>/장기 혼자</code>를 보내요.
challenge-only-new = 상대를 정하는 건 그룹에서 두 사람이 두는 새 판에만 돼요: <code>/장기 @이름</code>
challenge-declined = { JOSA($who, "이/가") } 이번에는 사양했어요.
challenge-lapsed = 하루 동안 답이 없어서 도전을 취소했어요.
already-waiting = 직접 연 판이에요. 상대가 참가하기를 기다려요.
button-decline = 사양할게요

## Side tables

table-number = { $number }번 판
table-title = 🪑 { $number }번 판 · { $pairing }
table-elsewhere = 🪑 다른 방 · { $pairing }
table-unknown = 여기에 { $number }번 판은 없어요. 열린 판은 목록(<code>/현황</code>)에서 봐요.
which-table = 어느 판인가요? 버튼을 누르거나, 그 판의 그림에 답장으로 보내요.
tables-raise = 여러 판을 함께 두려면 “<code>/설정 판수={ $more }</code>”처럼 판 수를 늘려요.
tables-heading = <b>열려 있는 판 { $count }개</b>
status-setup = { $sign } [{ $side }] { JOSA($who, "이/가") } 상차림을 고를 차례예요.
status-free = 상대를 기다려요. 누구나 <code>/참가</code>할 수 있어요.
status-kept = { $who }의 답을 기다려요.
status-invited = 초대받은 쪽을 기다려요.
status-deadline = ⏳ 남은 시간: { $left }
status-ballot = 🗳 투표 마감까지: { $left }
setting-tables = { $count }판

## Everyone against one

crowd = 다같이 팀
crowd-other = 상대 방
crowd-away = 초대받은 방
vote-needs-group = 다같이 두기는 그룹에서, 다른 사람이나 컴퓨터를 상대로 해요.
vote-span = 투표 시간은 10초부터 1일까지예요. 예: <code>다같이=30초</code>, <code>다같이=5분</code>
vote-no-clock = 다같이 두는 판에는 제한 시간을 둘 수 없어요. <code>제한시간=없음</code>을 붙여 주세요.
card-vote = 🗳 다같이 두는 판이에요. 첫 표가 나오고 { $span } 뒤에 가장 많은 표를 받은 수를 둬요.
card-offered-vote = 누구든 참가하면, 연 사람을 뺀 모두가 같은 편이 돼요.
button-join-all = ✋ 다같이 참가
how-to-vote = 🗳 수를 두면 한 표예요. 첫 표가 나오고 { $span } 뒤에 마감해요.
voted = 투표했어요: { $choice }
already-voted = 이미 거기에 투표했어요. 다른 수를 고르면 표가 옮겨 가요.
not-a-voter = 그 방에서 봇을 써 본 사람만 투표할 수 있고, 한 사람은 한 편에만 투표해요.
tally-heading = 🗳 <b>투표 중</b> · { $left } 안에 마감해요. 표가 같으면 먼저 나온 쪽이 이겨요.
tally-line = <b>{ $choice }</b> { $votes }표 · { $names }
choice-play-on = 그대로 계속
best-voters = 🌟 뽑힌 수를 가장 많이 고른 사람: <b>{ $names }</b> ({ $times }번)
invitation-group = 다른 그룹이 다같이 받으려면: { $link }
rematch-by-invitation = 다른 방과 다시 두려면 <code>/초대 다같이</code>로 새로 초대해요.

## Leagues and knockouts

league = 리그
knockout = 토너먼트
contest-needs-group = { JOSA($name, "은/는") } 그룹에서 열어요. 저를 그룹에 초대해 주세요.
contest-none = 진행 중인 { JOSA($name, "이/가") } 없어요. “<code>/{ $command } 새로</code>”라고 보내면 새로 열어요.
contest-sign-up = 🏁 <b>{ $name } 참가 신청</b> · { $basis }
contest-entrants = 참가 { $count }명: { $names }
contest-sign-up-how = 버튼을 누르거나 <code>/{ $command } 참가</code>를 보내요. 다 모이면 연 사람이 시작해요.
contest-deadline = 기한은 상대가 정해진 때부터 { $span }이에요.
contest-deadline-how = 기한은 10분부터 365일까지예요. 예: <code>기한=7일</code>
contest-no-handicap = 대회 전체를 접장기로 열 수는 없어요. 두 사람이 자기 판에서 정하게 하려면 <code>접장기=허용</code>을 붙여요.
contest-odds = 두 사람이 동의하면 그 판은 접장기로 둘 수 있어요.
contest-terms-agreed = 참가한 사람들이 동의한 { $name }라서 규칙을 바꿀 수 없어요. 바꾸려면 <code>/{ $command } 취소</code> 뒤에 새로 열어요.
contest-joined = 참가했어요!
contest-left = { JOSA($who, "이/가") } 빠졌어요.
contest-started = 🏁 <b>{ $name } 시작!</b> · { $basis }
contest-progress = 📋 <b>{ $name }</b> · { $count }판 중 { $done }판 끝
contest-ready = 🙋 { JOSA($who, "이/가") } 둘 준비가 됐어요. 버튼을 누르거나 <code>/{ $command } 두기</code>를 보내면 시작해요.
    상대: { $names }
contest-reminder = 🔔 { $name } 기한이 { $left } 남았어요. 그때까지 못 두면, 두자고 한 쪽이 몰수승을 거둬요.
    { $names }
contest-forfeits = ⌛ 기한이 지난 { $count }판을 몰수로 처리했어요.
contest-entered = ✏️ { JOSA($who, "이/가") } 결과를 적었어요. { $line }
contest-forfeit-whom = 누구와의 판을 기권할까요? “<code>/{ $command } 기권 이름</code>”처럼 보내 주세요.
fixture-goes-on = 두던 판은 끝까지 둘 수 있지만, 대회 결과에는 넣지 않아요.
fixture-cleared = 그 대국을 위해 연 판은 취소했어요.
vote-by-button = 정말 여기에 투표하려면 버튼을 눌러 주세요. 넣은 표는 다른 수를 보내면 바뀌어요.
answer-by-button = 그 메시지 아래의 버튼을 눌러 주세요.
contest-corrected = ✏️ { JOSA($who, "이/가") } 결과를 고쳤어요. { $line }
contest-result-how = 두 사람과 앞사람의 결과를 적어요: <code>/{ $command } 결과 1 2 승</code>
    이름이나 그림의 # 번호를 쓰고, 결과는 <code>승</code>, <code>무</code>, <code>패</code>, <code>없음</code>이에요. 뒤에 <code>점수</code>나 <code>몰수</code>를 붙여도 돼요.
contest-name-unknown = 참가한 사람 중에서 찾지 못했어요. 이름이나 그림의 # 번호를 적어 주세요.
contest-organiser-only = 대회를 연 사람이나 방 관리자만 할 수 있어요.
contest-cancel-ask = { $count }명이 참가한 { JOSA($name, "을/를") } 정말 취소할까요? 대진과 지금까지의 순위가 없어지고, 되돌릴 수 없어요.
contest-cancelled = { JOSA($name, "을/를") } 취소했어요. 둔 판의 기보는 남아요.
contest-champion = 🏆 <b>{ $name } 우승</b>: { $names }, 축하해요!
contest-no-champion = { JOSA($name, "이/가") } 우승자 없이 끝났어요.
button-odds = 내가 접어 주기
button-odds-give = 내가 떼요
button-odds-get = 상대가 떼요
odds-who = 누가 기물을 뗄까요? 떼는 사람이 한을 잡아요.
odds-give-which = 내 기물 중 무엇을 뗄까요? 떼는 사람이 한을 잡아요.
odds-get-which = 상대에게 무엇을 떼 달라고 할까요? 떼는 사람이 한을 잡아요.
ask-odds = ⚖️ { JOSA($asker, "이/가") } 이 판을 아래처럼 두자고 해요. { $answerer }, 괜찮아요?
odds-sides = { JOSA($han, "이/가") } 한을, { JOSA($cho, "이/가") } 초를 잡아요.
odds-counts = 대회 성적에는 들어가고, 레이팅에는 들어가지 않아요.
odds-same = 이미 그렇게 정해져 있어요.
odds-only = 대회의 판에서는 접장기만 바꿀 수 있어요. 첫 수 전에 <code>/규칙 접장기</code>를 보내요.
odds-elsewhere = 대회의 판에서 쓰는 말이에요. 다른 판은 <code>/장기 한 접장기=차</code>처럼 열어요.
card-of-contest-odds = 접장기 말고는 참가할 때 동의한 규칙으로 둬요.
card-of-contest = 대회의 판은 참가할 때 동의한 규칙으로 둬요.
scoring-plain = 이기면 1점, 비기면 ½점, 지면 0점
scoring-federation = 완승 7점, 점수승 4점, 무승부 3점, 점수패 2점, 완패 0점
tie-breaks = 동점이면 맞대결, 이긴 판 수, 이긴 상대들의 승점 순
knockout-draws = 비기면 편을 바꿔 한 번 더 두고, 또 비기면 그 판의 점수로 가려요
league-line = { $place }. { $name } · { $points }점
league-how = 두고 싶을 때 <code>/{ $command } 두기</code>를 보내요. 뒤에 상대 이름을 적어도 돼요.
knockout-how = 두 사람이 모두 <code>/{ $command } 두기</code>를 보내면 판이 열려요.
knockout-pair = • { $one } 대 { $other }
knockout-playing = • { $one } 대 { $other } (두는 중)
fixture-open = { JOSA($one, "과/와") } { $other }의 판은 다시 둘 수 있어요.
fixture-replay = { JOSA($one, "과/와") } { JOSA($other, "이/가") } 비겨서, 편을 바꿔 한 번 더 둬요.
fixture-won = { JOSA($one, "이/가") } { JOSA($other, "을/를") } 이겼어요.
fixture-points = { JOSA($one, "이/가") } { JOSA($other, "을/를") } 점수로 이겼어요.
fixture-forfeit = { JOSA($one, "이/가") } { $other }에게 몰수승을 거뒀어요.
fixture-drawn = { JOSA($one, "과/와") } { JOSA($other, "이/가") } 비겼어요.
fixture-void = { JOSA($one, "과/와") } { $other } 모두 몰수패예요.
foul-already-in = 이미 참가했어요.
foul-not-in = 이 대회에 참가한 사람만 할 수 있어요.
foul-full = { $most }명이 다 찼어요.
foul-too-few = 두 명은 있어야 시작할 수 있어요.
foul-started = 이미 시작한 대회예요.
foul-not-started = 아직 참가 신청 중이에요. 연 사람이 <code>/{ $command } 시작</code>을 보내면 시작해요.
foul-playing = 지금 두고 있는 대회 판을 먼저 끝내요.
foul-already-ready = 이미 두자고 했어요. 상대가 답하면 판이 열려요.
foul-nothing-to-play = 지금은 둘 판이 없어요.
foul-no-such-fixture = 그 사람과 둘 판은 없어요.
foul-no-draw = 토너먼트에는 이긴 사람이 있어야 해요.
button-enter = ✋ 참가
button-leave = 빠지기
button-start = 시작
button-play-fixture = 둘 준비 됐어요
button-accept-fixture = 내가 둘게요
button-refresh = 새로 보기
button-cancel-contest = 취소할게요
button-champions = 역대 우승자
crosstable-title = 장기 리그 순위표
crosstable-final = 장기 리그 최종 순위
crosstable-left = (빠짐) { $name }
crosstable-points = 승점
bracket-title = 장기 토너먼트 대진표
bracket-round =
    { $count ->
        [2] 결승
        [4] 준결승
       *[other] { $count }강
    }
bracket-champion = 우승
bracket-bye = 부전승
bracket-points = 점수
bracket-forfeit = 몰수
bracket-playing = 대국 중
bracket-replay = 재대국
champion-medal = 우승
champion-title = 우리 방 장기 { $name }
champion-points = { $games }판 승점 { $points }점
champion-runner-up = 준우승 { $name }
champion-field = { $count }명 참가 · { $date }
champions-heading = 🏆 <b>역대 우승자</b>
champions-none = 아직 우승자가 없어요. 모두가 서로 두는 대회(<code>/리그</code>)나 지면 떨어지는 대회(<code>/토너먼트</code>)를 열어 보세요.
champion-line = { $date } · { $name } { $count }명 · <b>{ $names }</b>

## A contest's title, and entrants with no phone

contest-title-how = “<code>/{ $command } 제목 김씨네 설날 장기</code>”처럼 { $longest }자까지 적어요. 뺄 때는 “<code>/{ $command } 제목 빼기</code>”라고 적어요.
contest-card-entrants = 참가 { $count }명
crosstable-final-of = { $title } 최종 순위
names-how = 휴대폰이 없는 사람은 이름만 넣어요. 여럿이면 쉼표로 나눠요: “<code>/{ $command } 추가 할머니, 큰아버지</code>”
    그 사람의 판은 나무판에서 두고, 대회를 연 사람이 결과를 적어요. 레이팅에는 들어가지 않아요.
names-known = 전에 참가한 사람은 버튼으로 넣어요.
names-added = ✋ { $count }명을 이름으로 넣었어요. 빼려면 <code>/{ $command } 빠지기</code> 뒤에 이름을 적어요.
names-has-phone = 이 방에 있는 사람은 직접 <code>/{ $command } 참가</code>를 보내요. 휴대폰이 없는 사람만 @ 없이 이름으로 넣어요.
names-bad = 이름으로 쓸 수 없어서 아무도 넣지 않았어요: <b>{ $name }</b>
    이름은 { $longest }자까지이고, 기호로 시작하거나 번호만 적을 수는 없어요. 여럿이면 쉼표로 나눠요.
names-alike = 이미 있는 이름과 헷갈려서 아무도 넣지 않았어요: <b>{ $name }</b>
    같은 사람이면 그대로 적고({ $known }), 다른 사람이면 이름을 다르게 지어 주세요.
names-taken = 이 방에서 쓰는 이름과 같거나 비슷해서 아무도 넣지 않았어요: <b>{ $name }</b>
    그 사람이면 직접 <code>/{ $command } 참가</code>를 보내고, 다른 사람이면 이름을 다르게 지어 주세요.
names-erase-admin-only = 이름은 방 관리자만 지울 수 있어요.
names-erase-whom = 이름만 넣은 사람 중에서 찾지 못했어요. “<code>/{ $command } 지우기 이름</code>”처럼 적어요.
names-erase-ask = { $who }의 이름을 이 방의 모든 대회와 우승 기록에서 지울까요? 되돌릴 수 없어요.
names-erase-contests = ⚠️ 참가 중인 대회 { $contests }개에서도 빠져요. 남은 판은 몰수패가 되고, 리그에서 둔 판이 절반이 안 되면 그 결과가 상대의 승점에서도 빠져요.
names-erased = 이름을 지웠어요. 이미 올라간 메시지에는 남아 있어요.
knockout-wooden = • { $one } 대 { $other } (나무판)
foul-wooden-board = 상대가 휴대폰이 없어서 나무판에서 둬요. 끝나면 대회를 연 사람이 결과를 적어요.
result-name-only = { JOSA($who, "은/는") } 휴대폰이 없어서 확인해 줄 수 없어요. 대회의 판이면 대회를 연 사람이 “나무판 결과 적기” 버튼으로 적어요.
wooden-how = 나무판에서 둔 판은 대회를 연 사람이 <code>/{ $command } 적기</code>로 적어요.
wooden-overdue = 🔔 { $name } 기한이 됐는데, 나무판에서 둘 { $count }판의 결과가 없어요. 몰수하지 않고 기다릴게요.
wooden-none = 결과를 기다리는 나무판 대국이 없어요. 적은 결과를 고치려면 “<code>/{ $command } 결과 1 2 승</code>”처럼 보내요.
wooden-whose = 누가 둔 판인가요?
wooden-which = 어느 판의 결과를 적을까요?
wooden-result-ask = { JOSA($one, "과/와") } { $other }의 판은 어떻게 끝났나요?
button-add-name = 휴대폰 없는 사람 넣기
button-record-wooden = 📝 나무판 결과 적기
button-wooden-won = { $name } 승
button-wooden-points = { $name } 점수승
button-wooden-drawn = 무승부
button-erase-name = 지울게요

## Seasons

rank-title-month = { $year }년 { $month }월 장기 순위
rank-title-year = { $year }년 장기 순위
season-none = 이 기간에는 순위에 들어가는 판이 아직 없어요.
season-all = 전체
season-month = 이번 달
season-year = 올해

## A wooden board

counter-how =
    🧮 <b>나무판 점수 세기</b>
    버튼의 숫자를 판에 남은 기물 수에 맞춰요. 누를 때마다 하나씩 줄고, 0 다음에는 처음으로 돌아가요.
button-counter = 🧮 눌러서 세기
count-winner = 🏆 점수로 승부를 가리면 <b>{ JOSA($side, "이/가") } 이겨요.</b>
count-drawn = 🤝 여기서 끝나면 우리 집 규칙대로 점수와 상관없이 <b>비겨요.</b>
count-how = 남은 기물은 “<code>/점수 초 차2 포1 졸3 한 차1 마2</code>”, 잡힌 기물은 “<code>/점수 잡힌 초 차1 한 포2</code>”처럼 적어요.
pieces-unread = 읽지 못한 말이 있어요: <b>{ $word }</b>
count-loose = 어느 쪽의 무슨 기물인지 알 수 없는 낱말이 있어요.
count-side-missing = { $side }의 기물이 빠졌어요. 궁만 남았으면 “<code>{ $side } 궁</code>”이라고 적어요.
count-too-many = { $side }의 { JOSA($piece, "은/는") } 처음부터 { $most }개뿐이에요.
count-general = 궁은 잡힐 수 없어요. 외통이면 점수를 세지 않고 끝나요.
result-how = 다른 곳에서 둔 판은 “<code>/결과 이름 승</code>”처럼 내 결과(승, 무, 패)를 적어요. 점수로 갈렸으면 끝에 <code>점수</code>를 붙여요.
result-needs-group = 결과는 상대가 함께 있는 그룹에서 적어 주세요.
result-self = 나 말고 상대의 이름을 적어 주세요.
result-whom = 누구인지 모르겠어요. @아이디를 적거나, 상대의 메시지에 답장으로 “<code>/결과 승</code>”처럼 보내요.
result-ask =
    📝 { $opponent }, 둘이 다른 곳에서 둔 판의 결과가 맞나요? (<code>/예</code>, <code>/아니요</code>)
    <b>{ $result }</b>
    하루 안에 확인하면 전적과 순위에 올려요.
result-counts = 확인할 때까지 그 대회 판이 남아 있으면 { $name }의 결과로도 올라가요. 빼려면 끝에 <code>친선</code>을 붙여 다시 적어요.
result-counts-until = ⏳ 대회 기한이 { $left } 남았어요. 그 뒤에 확인하면 전적에만 올라가요.
result-replaces = 아직 확인받지 못한 앞의 결과는 이것으로 바꿨어요.
result-differs = 상대가 적은 결과와 달라요. 그 결과가 틀렸으면 먼저 <code>/아니요</code>로 답해요.
result-too-many = 확인을 기다리는 결과가 벌써 { $most }개예요. 먼저 상대에게 확인을 받아 주세요.
result-none = 확인을 기다리는 결과가 아니에요. 이미 답했거나, 새로 적었거나, 하루가 지났어요.
result-which-right = 어느 결과가 맞나요?
result-which-wrong = 어느 결과가 틀렸나요?
result-which = 확인할 결과가 여러 개예요. 그 메시지의 버튼을 누르거나 답장으로 답해요.
result-dropped = 이 결과는 올리지 않을게요: { $result }
result-entered =
    ✅ { $name } 님이 확인했어요: <b>{ $result }</b>
    수순 없는 판으로 전적과 <code>/순위</code>에 올렸어요. 잘못 올렸으면 <code>/무효 { $game }</code>
result-drew = { $name } 님과 무승부
result-won = { $name } 님 승리
result-won-points = { $name } 님 점수승
result-lost = { $name } 님 패배
result-lost-points = { $name } 님 점수패
button-result-yes = 맞아요

## Names

name-is-it = { $who }, 맞나요?
name-which = 누구 말인가요? 버튼을 눌러 주세요.
name-too-many = 그런 이름이 너무 많아요. 이름을 더 적어 주세요.

## Two contests of one kind

contest-which = 어느 쪽인가요?
contest-the-running = 진행 중인 { $name }
contest-the-sign-up = 새 { $name } 참가 신청
contest-last-is-open = 지난 { $name }에 다시 둘 판이 남아 있어요. 그 판을 두거나 결과를 적은 뒤에 시작해 주세요. <code>/{ $command } 순위</code>에서 볼 수 있어요.
button-new-contest = 새 { $name } 열기

## Forfeits, withdrawals and corrections

asked-again = 그사이 달라진 게 있어서 다시 물어요.
forfeit-ask = { JOSA($who, "과/와") } 둘 { $name } 판을 기권할까요? 두지 않고 몰수패로 올라가요.
forfeit-running-ask = { JOSA($who, "과/와") } 지금 두고 있는 { $name } 판을 기권할까요? 진 판으로 끝나요.
leave-own-ask = { $who }, { $name }에서 빠질까요?
leave-ask = { JOSA($who, "을/를") } { $name }에서 뺄까요?
return-ask = { JOSA($who, "을/를") } 다시 넣을까요?
correct-ask = { $line } 이렇게 고칠까요?
contest-cancel-sign-up-ask = { JOSA($name, "을/를") } 정말 취소할까요? 참가 명단({ $count }명)이 없어져요.
loses-place = 상대가 몰수승으로 올라가고, 여기서 탈락해요.
loses-unplayed = 남은 { $count }판은 몰수패가 돼요.
loses-all = 둔 판이 절반이 안 돼서, 둔 판도 남은 판도 승점에서 빠져요.
loses-result = • 빠지는 결과: { $line }
loses-game = • { JOSA($one, "과/와") } { JOSA($other, "이/가") } 두고 있는 판은 대회 결과에 들어가지 않게 돼요.
contest-return-how = 되돌리려면 <code>/{ $command } 복귀 #{ $number }</code>
contest-returned = { JOSA($who, "이/가") } 돌아왔어요.
fixture-interrupted = 두던 판은 끝까지 둘 수 있어요. 빠진 사람이 돌아오면, 판이 끝난 뒤라도 대회 결과에 들어가요.
fixture-counts-again = 두고 있는 판은 다시 대회 결과에 들어가요.
fixture-counts-after-all = 그사이 끝난 판을 대회 결과에 넣었어요. { $line }
contest-noted-struck = ✏️ { JOSA($who, "이/가") } 결과를 적었어요. { $line } 다만 { JOSA($leaver, "이/가") } 절반을 못 두고 리그에서 빠져서, 이 판은 누구의 승점에도 들어가지 않아요.
contest-erased = 참가자 한 명이 기록을 지우고 빠졌어요.
contest-erased-forfeits = 참가자 한 명이 기록을 지우고 빠졌어요. 남은 판은 몰수패가 돼요.
contest-erased-struck = 참가자 한 명이 기록을 지우고 빠졌어요. 둔 판이 절반이 안 돼서, 그 사람과의 판은 모두 승점에서 빠져요.
foul-not-withdrawn = 빠진 사람이 아니에요.
fixture-struck = { JOSA($one, "과/와") } { $other }의 판은 무효라서 세지 않아요.
crosstable-struck = 줄을 그은 판은 승점에 넣지 않아요
correct-which-game = 이 대국은 어느 판이었나요? 고르면 그 판의 전적과 레이팅도 같이 고쳐요. 여기에 없으면 그냥 두세요.
correct-not-that-game = 그 판은 이 대국으로 고를 수 없어요.
correct-linked = ✏️ { $game } 판의 전적과 레이팅도 이 결과로 고쳤어요. { $line }
button-take-out = 뺄게요
button-return = 다시 넣을게요
button-correct = 고칠게요

## Results that count

rating-provisional = ?는 { $games }판을 채우기 전의 임시 레이팅이에요
game-void = 무효
game-corrected = { $result } (고친 결과)
result-same-day = 두 사람의 같은 날 결과가 이미 올라가 있어요: <code>{ $game }</code> { $result }
result-second-ask = 그 판과 다른 판인가요?
result-second = 오늘 이미 올린 판과는 다른 판이래요.
result-second-only = 그 판과 다른 판일 때만 확인해 주세요.
result-which-contest = 어느 대회의 판이었나요?
result-casual = 그냥 친선 판
result-not-owed = 그 대회에는 두 사람이 둘 판이 남아 있지 않아요.
result-contest-cancelled = 그 대회는 그사이 취소돼서, 전적에만 올렸어요.
result-pairing-gone = 그사이 대진이 바뀌어서, 대회에는 올리지 않았어요.
result-fixture-playing = 그 대회 판은 그사이 판이 열려서, 대회에는 올리지 않았어요.
result-fixture-decided = 그 대회 판은 그사이 결과가 나서, 대회에는 올리지 않았어요. { $line }
button-another-game = 다른 판이에요

## Voiding a game

void-how = 무효로 할 판을 “<code>/무효 g12</code>”처럼 적어 주세요. 판 이름은 목록(<code>/지난판</code>)에 있어요.
void-running = 아직 두고 있는 판이에요. 그만두려면 <code>/취소</code>를 보내요.
void-already = 이미 전적과 순위에 들어가지 않는 판이에요.
void-not-yours = 그 판을 둔 두 사람이 함께 동의하거나, 방 관리자가 해야 무효로 할 수 있어요.
void-needs-admin = 토너먼트의 다음 판이 걸려 있어서 방 관리자만 무효로 할 수 있어요: <code>/무효 { $game } 강제</code>
void-other-topic = 대회의 판이에요. 그 대회를 연 토픽에서 보내 주세요.
void-game = <code>{ $game }</code> <b>{ $one } 대 { $other } · { $result }</b> · { $date }
void-ask = 이 판을 무효로 할까요?
void-ask-opponent = { $opponent }, { JOSA($who, "이/가") } 이 판을 무효로 하자고 해요. 동의하나요?
void-loses = 전적과 순위에서 빠지고, 되돌릴 수 없어요. 기보는 남아요.
void-loses-fixture = • { $name }에서도 빠져요. { $line }
void-loses-title = • 우승도 달라져요.
void-done = 이 판을 무효로 하고, 전적과 순위를 다시 계산했어요.
button-void = 무효로 할게요
