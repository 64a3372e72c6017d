# Help, the guide and the exercises. A page stands under a picture, so with its quoted rules it holds 1,000 characters.

lesson-piece-on = { $point }의 { $piece }
lesson-cover = 장기 배우기
lesson-menu =
    <b>장기, 같이 배워요!</b>
    처음이라면 <b>그림 안내</b>부터 보세요. 여섯 장이면 끝나요.
    궁금한 건 이렇게 물어봐요.
    <code>/도움 포는 어떻게 가요?</code>
lesson-unknown =
    “{ $word }”에 맞는 도움말을 못 찾았어요.
    혹시 아래 버튼 중에 있나요?
lesson-unknown-word =
    “{ $word }”, 그 말은 제가 몰라요.
    다른 말로 물어보거나 아래에서 찾아보세요.
lesson-no-page =
    그건 제가 몰라요. 장기의 규칙과 이 봇을 쓰는 법은 알려 줄 수 있어요.
    다른 말로 물어보거나 아래에서 찾아보세요.
lesson-link-help = 🏠 처음으로
lesson-link-guide = 📖 그림 안내
lesson-link-guide-summary = ⏱ 1분 요약
lesson-link-learn = ✏️ 연습하기
lesson-link-new = 👥 같이 두기
lesson-link-ai = 🤖 컴퓨터와 두기
lesson-link-puzzle = 🧩 박보 풀기
lesson-link-rules = 📜 규칙 카드

lesson-link-rule = 📜 { $name } 정하기
lesson-link-tactics = ✏️ 전술 연습
lesson-link-invite = ✉️ 초대하기
lesson-link-undo = ↩️ 무르기 부탁
lesson-link-hint = 💡 훈수 받기
lesson-link-draw = 🤝 비기자고 하기
lesson-link-resign = 🏳️ 기권하기
lesson-link-settings = ⚙️ 글자 바꾸기
lesson-link-flip = 🔄 판 뒤집기
lesson-link-stats = 📊 내 전적
lesson-link-games = 📚 지난 판
lesson-mate-check = { JOSA($attackers, "이/가") } 부른 장군을 막을 수도, 잡을 수도, 피할 수도 없어요.
lesson-mate-covered = ✕ { $points }: { JOSA($attacker, "이/가") } 노리고 있어요.
lesson-mate-own = ✕ { $points }: 같은 편이 서 있어요.

## How each piece moves, in one sentence

lesson-way-chariot = 차는 가로나 세로로, 막힐 때까지 몇 칸이든 가요.
lesson-way-cannon = 포는 가로나 세로로, 기물을 꼭 하나 넘어서 가요.
lesson-way-horse = 마는 곧게 한 칸, 이어서 바깥쪽으로 비스듬히 한 칸 가요.
lesson-way-elephant = 상은 곧게 한 칸, 이어서 바깥쪽으로 비스듬히 두 칸 가요.
lesson-way-soldier = 졸과 병은 앞이나 옆으로 한 칸 가요.
lesson-way-general = 궁은 궁성 안에서 선을 따라 한 칸 가요.
lesson-way-guard = 사는 궁성 안에서 선을 따라 한 칸 가요.

## Pieces

topic-chariot-name = 차
topic-chariot =
    <b>차{ $hanja } · { $value }점</b>
    { lesson-way-chariot } 기물을 넘지는 못하고, 처음 만난 상대 기물을 잡을 수 있어요.
    궁성에서는 대각선도 타요. 가장 센 기물이니 아껴 주세요!
topic-cannon-name = 포
topic-cannon =
    <b>포{ $hanja } · { $value }점</b>
    { lesson-way-cannon } 잡을 때도 넘어야 하고, 넘는 기물은 어느 편이든 괜찮아요.
    하지만 <b>포는 포를 넘지도, 잡지도 못해요.</b>
    궁성 귀퉁이에서는 가운데 기물을 넘어 대각선으로도 가요.
topic-horse-name = 마
topic-horse =
    <b>마{ $hanja } · { $value }점</b>
    { lesson-way-horse }
    곧게 가는 첫 자리에 기물이 있으면 그쪽으로는 못 가요. 이 길목을 <b>멱</b>이라고 해요.
    궁성 안에서도 가는 법은 똑같아요.
topic-elephant-name = 상
topic-elephant =
    <b>상{ $hanja } · { $value }점</b>
    { lesson-way-elephant }
    지나는 두 자리(<b>멱</b>) 중 하나에라도 기물이 있으면 못 가요.
    상대 쪽 끝까지 갈 수 있고, 궁성 안에서도 가는 법은 똑같아요.
topic-soldier-name = 졸·병
topic-soldier =
    <b>졸·병{ $hanja } · { $value }점</b>
    초에서는 졸, 한에서는 병이라고 불러요. { lesson-way-soldier } 잡을 때도 똑같고, <b>뒤로는 못 가요.</b>
    상대 궁성에서는 대각선을 따라 앞으로도 가요.
topic-general-name = 궁
topic-general =
    <b>궁{ $hanja } · 우리 편 임금님</b>
    { lesson-way-general } 대각선은 그어진 곳에서만 타요.
    궁성 밖이나 잡히는 자리로는 못 가요.
    점수는 없지만 가장 소중해요. 궁이 외통에 걸리면 지니까요!
topic-guard-name = 사
topic-guard =
    <b>사{ $hanja } · { $value }점</b>
    { lesson-way-guard } 궁과 똑같이, 대각선은 그어진 곳에서만 타고 궁성 밖으로는 못 나가요.
    궁 곁에서 장군을 막아 주는 든든한 호위 무사예요.

## Topics

topic-topics-name = 모든 주제
topic-topics =
    <b>무엇이 궁금해요?</b>
    아래에서 골라 보세요. “<code>/도움 빅장</code>”처럼 적어도 돼요.
topic-pieces-name = 기물
topic-pieces =
    <b>일곱 가지 기물</b>
    궁 하나, 차·포·마·상·사 둘씩, 졸(병) 다섯으로 시작해요. 상대 기물이 있는 자리로 가면 그 기물을 잡아요.
    기물을 누르면 가는 길을 그림으로 보여 줄게요.
    두는 중에는 <code>/길 마</code>로 지금 갈 수 있는 자리를 볼 수 있어요.
topic-board-name = 판과 궁성
topic-board =
    <b>판과 궁성</b>
    기물은 칸 안이 아니라 <b>선이 만나는 자리</b>에 놓아요. 세로줄이 9개, 가로줄이 10개예요.
    아래가 초(초록), 위가 한(빨강)이에요.
    ✕ 모양 대각선이 그어진 아홉 자리가 <b>궁성</b>이에요. 궁과 사는 여기서만 살아요.
topic-notation-name = 수 두는 법
topic-notation =
    <b>자리 읽기와 수 두기</b>
    자리는 숫자 두 개예요. 앞 숫자는 <b>위에서</b> 몇째 줄(맨 아래는 0), 뒤 숫자는 <b>왼쪽에서</b> 몇째 줄인지예요. 79는 위에서 일곱째, 왼쪽에서 아홉째 자리예요.

    79의 졸을 78로 옮기려면 셋 중 편한 대로 하세요.
    • 판 아래 버튼에서 기물과 자리를 차례로 누르기
    • 판 그림에 “<code>79 78</code>”이라고 답장하기
    • <code>/수 79 78</code> 보내기

    <code>79졸78</code>도 알아들어요. 갈 수 있는 졸이 하나뿐이면 <code>졸78</code>도 돼요.
topic-setup-name = 상차림
topic-setup =
    <b>상차림</b>
    시작하기 전에 왼쪽과 오른쪽에서 마와 상의 자리를 서로 바꿀 수 있어요. 그래서 차림이 네 가지예요.
    한이 먼저 고르고, 초는 그걸 보고 골라요.
    <code>/차림 마상상마</code>의 네 글자는 <b>그림의 왼쪽부터</b> 읽어요. 왼상과 오른상은 자기가 앉은 쪽에서 본 이름이에요.
    처음이라면 아무거나 골라도 괜찮아요!
topic-check-name = 장군·멍군
topic-check =
    <b>장군과 멍군</b>
    다음 수에 궁을 잡을 수 있게 노리는 것이 <b>장군</b>이에요. 장군을 받으면 바로 풀어야 해요. 이것이 <b>멍군</b>이에요.
    ① 궁이 <b>피하기</b>
    ② 다른 기물로 길을 <b>막기</b>
    ③ 장군을 부른 기물을 <b>잡기</b>
    포의 장군은 포가 넘는 내 기물을 치워도 풀려요. 내 궁이 잡히게 되는 수는 둘 수 없어요.
topic-checkmate-name = 외통
topic-checkmate =
    <b>외통</b>
    장군인데 피할 수도, 막을 수도, 잡을 수도 없으면 <b>외통</b>이에요. 외통을 만든 쪽이 점수와 상관없이 바로 이겨요!
    그림에서 차 하나로는 궁이 달아나요. 다른 차가 달아날 길까지 지키면 외통이에요.
topic-block-name = 멱
topic-block =
    <b>멱</b>
    마와 상이 지나가는 길목을 <b>멱</b>이라고 해요. 어느 편 기물이든 멱에 서 있으면 그쪽으로는 못 가요.
    마의 멱은 첫 한 자리, 상의 멱은 지나는 두 자리예요.
    상대 마나 상이 장군을 부르면 멱을 막아서 풀 수도 있어요.
topic-diagonals-name = 대각선
topic-diagonals =
    <b>궁성의 대각선</b>
    대각선은 궁성의 가운데와 네 귀퉁이만 이어요.
    • <b>궁·사</b>: 자기 궁성에서 한 칸
    • <b>차</b>: 어느 궁성에서든 한 칸이나 두 칸
    • <b>포</b>: 가운데 기물(포는 빼고)을 넘어 맞은편 귀퉁이로
    • <b>졸·병</b>: 상대 궁성에서 앞쪽으로만 한 칸
    마와 상은 대각선과 상관없이 가요.
topic-pass-name = 한수쉼
topic-pass =
    <b>한수쉼</b>
    기물을 움직이지 않고 차례를 넘기는 거예요. 버튼을 누르거나 <code>/한수쉼</code>을 보내요. 쉬는 것도 한 수로 쳐요.
    장군이나 빅장일 때는 쉴 수 없어요. 그 밖에는 우리 집 규칙을 따라요.
topic-bikjang-name = 빅장
topic-bikjang =
    <b>빅장</b>
    두 궁이 같은 세로줄에서 사이에 아무것도 없이 마주 보는 거예요. 빅장을 당한 쪽은 하나를 골라요.
    • <b>풀기</b>: 궁을 옆으로 옮기거나 사이를 막아요.
    • <b>받기</b>: <code>/빅장</code>으로 판을 끝내요. 장군일 때도 받을 수 있어요.
    언제 빅장이 되는지는 집집마다 달라요.
topic-repetition-name = 반복 수
topic-repetition =
    <b>반복 수</b>
    기물의 자리와 둘 차례가 모두 같으면 <b>같은 모양</b>이에요. 둘이 왔다 갔다만 하면 판이 끝나지 않겠죠?
    그래서 반복 수 규칙을 켜면 같은 모양을 세 번째 만드는 수는 둘 수 없어요. 멍군과 한수쉼은 괜찮고, 움직일 수가 그것뿐일 때도 괜찮아요. 장군을 되풀이하면 장군을 부르는 쪽이 다른 수를 둬야 해요.
topic-limit-name = 수 제한
topic-limit =
    <b>수 제한</b>
    판이 너무 길어지지 않게 몇 수까지 둘지 정할 수 있어요. 초와 한이 둔 수를 합쳐서 세고, 한수쉼도 한 수예요.
    열 수가 남으면 누가 앞서는지 알려 줄게요. 마지막 수가 외통이면 외통이 먼저예요.
topic-score-name = 점수와 덤
topic-score =
    <b>점수와 덤</b>
    판에 남은 내 기물의 값을 더하면 내 점수예요.
    <b>차 13 · 포 7 · 마 5 · 상 3 · 사 3 · 졸(병) 2</b>
    처음에는 72점씩이고, 한은 <b>덤 1.5점</b>을 더 받아요. 그래서 동점은 없어요.
    빅장을 받거나, 둘이 잇달아 쉬거나, 수 제한에 닿는 것처럼 외통 없이 끝나면 보통 <b>점수로 승부를 가려요</b>. 비기기로 정할 수도 있어요. 지금 점수는 <code>/점수</code>로 봐요.
topic-advantage-name = 누가 유리?
topic-advantage =
    <b>초와 한, 누가 유리해요?</b>
    초는 먼저 두고, 한의 차림을 본 뒤에 차림을 골라요. 그래서 조금 유리해요. 대신 한은 <b>덤 1.5점</b>을 받아요.
    보통 더 잘 두는 사람이나 어른이 한을 잡아요. 실력 차이가 크면 한이 기물을 떼는 <b>접장기</b>로 맞춰 보세요.
topic-rules-name = 우리 집 규칙
topic-rules =
    <b>우리 집 규칙</b>
    빅장, 한수쉼, 반복 수는 집집마다 조금씩 달라요. 그래서 두기 전에 <b>규칙 카드</b>로 정하고, 첫 수를 두면 못 바꿔요.
    <code>/규칙</code>으로 카드 전체를 보고, “<code>/규칙 친선</code>”이나 “<code>/규칙 빅장=끔</code>”처럼 바꿔요.
topic-first-name = 첫걸음
topic-first =
    <b>먼저 이 셋만 배워요</b>
    ① { lesson-way-chariot }
    ② { lesson-way-cannon }
    ③ { lesson-way-soldier }
    이것만 알아도 시작할 수 있어요. 나머지는 두면서 “<code>/길 마</code>”처럼 물어보세요. 안 되는 수를 둬도 이유를 알려 줄 테니 걱정 마세요!
topic-tips-name = 잘 두는 법
topic-tips =
    <b>잘 두는 비결 세 가지</b>
    ① <b>차의 길을 일찍 열어요.</b> 맨 끝 졸을 옆으로 옮기면 차 앞이 뚫려요.
    ② <b>포가 넘을 다리를 놓아요.</b> 포는 넘을 기물이 있어야 움직여요. 마를 포 옆에 세워 보세요.
    ③ <b>사는 궁 곁에 둬요.</b> 장군을 막아 줄 기물이니 함부로 바꾸지 마세요.
topic-commands-name = 명령어
topic-commands =
    <b>명령어</b>
    <b>시작</b>
    /new 장기 · /join 참가 · /setup 차림 · /ai 컴퓨터 · /invite 초대
    <b>두기</b>
    /m 수 (/move) · <code>/pass</code> 한수쉼 · <code>/bikjang</code> 빅장 · <code>/undo</code> 무르기 · <code>/draw</code> 무승부 · <code>/resign</code> 기권 · <code>/yes</code> 예 · <code>/no</code> 아니요
    설명: /help_pass · /help_bikjang · /help_ending
    <b>판</b>
    /board 판 · /flip 뒤집기 · /score 점수 · /fen 국면 · <code>/cancel</code> 취소 · <code>/pause</code> 멈춤 · <code>/resume</code> 계속 · /rematch 한판더 · <code>/claim</code> 몰수승
    <b>규칙</b>
    /rules 규칙 · /note 약속 · /title 제목 · <code>/agree</code> 동의 · /share 공유
    <b>배우기</b>
    /help 도움 · /guide 안내 · /learn 연습 · /moves 길 · <code>/hint</code> 훈수 · /why 왜 · /puzzle 박보 · /report 신고(틀린 설명 알리기)
    <b>모임</b>
    /tables 현황 · /league 리그 · /knockout 토너먼트 · /champions 우승자 · /result 결과 · /void 무효 · <code>/decline</code> 사양 · /room 방 · <code>/new 다같이</code>
    <b>지난 판</b>
    /record 기보 · /replay 복기 · /review 분석 · /games 지난판 · /stats 전적 · /rank 순위
    <b>연구</b>
    <code>/analyse</code> 검토 · /opening 포진 · /position 놓기 · <code>/pose</code> 출제 · /retry 다시풀기
    <b>설정</b>
    /settings 설정 · /lang 언어 · /forget 잊기
topic-ending-name = 그만두기
topic-ending =
    <b>판을 그만두려면</b>
    진 걸로 하려면 <code>/기권</code>을, 비기자고 하려면 <code>/무승부</code>를 보내요. <code>/취소</code>는 상대가 동의하면 승패 없이 대국을 끝내요.
    상대가 동의하면 <code>/멈춤</code>으로 판과 시간을 2주까지 멈추고, <code>/계속</code>으로 이어 둬요.
    상대가 두지 않으면 하루 뒤에 제가 알려 주고, 사흘 뒤에는 <code>/몰수승</code>을 받을 수 있어요.
topic-computer-name = 컴퓨터
topic-computer =
    <b>컴퓨터와 두기</b>
    <code>/컴퓨터</code>만 보내면 처음에는 1단계로, 그다음부터는 지난번 단계로 둬요. <code>/컴퓨터 8</code>이 가장 세요. 컴퓨터도 우리 집 규칙을 지켜요.
    1~3단계는 외통을 미리 알려 주고 <code>/훈수</code>도 해 줘요. <code>/컴퓨터 5 귀마</code>처럼 포진을 시킬 수도 있어요. 외통 문제인 <code>/박보</code>도 있어요.
topic-replay-name = 복기와 기록
topic-replay =
    <b>복기와 기록</b>
    <code>/복기</code>는 둔 판을 한 수씩 다시 보여 줘요.
    <code>/분석</code>은 끝난 판 전체에서 실수를 찾아 줘요.
    <code>/검토</code>는 지금 보는 한 장면에서 좋은 수를 알려 줘요.
    지난 판은 <code>/지난판</code>에서 골라요. <code>/기보</code>로 파일을 받을 수 있고, 가진 파일은 <code>/복기</code>와 함께 보내면 열려요. <code>/전적</code>과 <code>/순위</code>도 있어요.

## The guide

guide-heading = <b>{ $title }</b> ({ $page }/{ $pages })
guide-previous = ◀ 이전
guide-next = 다음 ▶
guide-1-title = 궁을 몰면 이겨요
guide-1 =
    초와 한이 번갈아 기물을 하나씩 움직여요. 상대 기물이 있는 자리로 가면 그 기물을 잡아요.
    가장 큰 기물이 임금님인 <b>궁</b>이에요. 상대 궁을 노려서 어떻게 해도 살 수 없게 만들면 <b>외통</b>, 이긴 거예요!
    그림에서는 초의 차 둘이 한의 궁을 꼼짝 못 하게 했어요.
guide-2-title = 판 차리기
guide-2 =
    기물은 선이 만나는 자리에 놓아요. 아래쪽 <b>초</b>가 먼저 두고, 위쪽이 <b>한</b>이에요. 대각선이 그어진 곳은 <b>궁성</b>이에요.
    시작할 때 마와 상의 자리만 골라요. 나머지는 제가 차려 줄게요.
    자리 번호는 위에서 몇째 줄, 왼쪽에서 몇째 줄 순서예요. 맨 아래 줄은 0이에요. 두 궁은 25와 95에 있어요.
guide-3-title = 차, 포, 졸
guide-3 =
    • { lesson-way-chariot }
    • { lesson-way-cannon }
    • { lesson-way-soldier } 뒤로는 못 가요.
    셋 다 궁성에서는 대각선도 탈 수 있어요.
guide-4-title = 마, 상, 궁, 사
guide-4 =
    • { lesson-way-horse }
    • { lesson-way-elephant }
    • 궁과 사는 궁성 안에서 선을 따라 한 칸 가요.
    마와 상은 지나는 길목(<b>멱</b>)에 기물이 있으면 못 가요.
guide-5-title = 포는 넘어서 가요
guide-5 =
    포는 움직일 때도, 잡을 때도 기물을 <b>꼭 하나</b> 넘어요. 넘는 기물은 어느 편이든 괜찮아요.
    하지만 <b>포는 포를 넘지도, 잡지도 못해요.</b>
    그래서 맨 처음에는 포가 움직일 수 없어요. 먼저 다리를 놓아 주세요!
guide-6-title = 장군과 빅장
guide-6 =
    궁을 노리면 <b>장군</b>! 장군을 받으면 피하거나, 막거나, 잡아서 바로 풀어야 해요.
    두 궁이 사이에 아무것도 없이 마주 보면 <b>빅장</b>이에요. 비키거나 막아서 풀 수도 있고, 받아서 판을 끝낼 수도 있어요.
    이제 다 배웠어요. 한 판 둬 볼까요?
guide-summary =
    <b>1분 요약</b>
    초부터 번갈아 한 수씩 둬요. 상대 궁이 장군을 풀 수 없게 만들면(<b>외통</b>) 이겨요.

    <b>차</b> 가로세로로 쭉
    <b>포</b> 가로세로로 하나 넘어서. 포끼리는 못 넘고 못 잡아요
    <b>마</b> 곧게 한 칸, 비스듬히 한 칸
    <b>상</b> 곧게 한 칸, 비스듬히 두 칸
    <b>졸·병</b> 앞이나 옆으로 한 칸
    <b>궁·사</b> 궁성 안에서 선을 따라 한 칸

    마와 상은 길목이 막히면 못 가요. 차·포·졸은 궁성의 대각선도 타요.
    버튼을 누르거나, 판 그림에 “<code>79 78</code>”처럼 답장해서 둬요.

## Words in pictures

legend-go = 갈 수 있어요
legend-capture = 잡을 수 있어요
legend-barred = 못 가요
legend-blocker = 길을 막은 기물
legend-general = 궁: 꼭 지켜요
legend-value = { $piece } { $value }점
legend-view-sides = 위는 한, 아래는 초. 밝은 네모가 궁성이에요
legend-view-advantage = 초는 먼저 두고, 한은 덤 1.5점
legend-view-limit = 정한 수를 다 두면 판이 끝나요
legend-view-notation = 위에서 일곱째, 왼쪽에서 아홉째 자리는 79
legend-view-goal = 외통! 궁이 갈 곳이 없어요
legend-view-cho-to-move = 초(아래쪽)가 둘 차례예요
legend-view-chariot = 차: 곧게 쭉
legend-view-cannon = 포: 하나 넘어서
legend-view-horse = 마: 곧게 1, 비스듬히 1
legend-view-elephant = 상: 곧게 1, 비스듬히 2
legend-view-general = 궁: 선을 따라 한 칸
legend-view-guard = 사: 궁과 똑같이
legend-view-chariot-lines = 가로세로로 쭉
legend-view-chariot-captures = 만난 상대를 잡아요
legend-view-chariot-blocked = 넘지는 못해요
legend-view-chariot-palace = 차는 궁성 대각선도
legend-view-cannon-jump = 하나를 넘어서 가요
legend-view-cannon-alone = 넘을 게 없으면 못 가요
legend-view-cannon-and-cannon = 포끼리는 안 돼요
legend-view-cannon-over-cannon = 포를 넘지 못해요
legend-view-cannon-takes-cannon = 포를 잡지 못해요
legend-view-cannon-palace = 포는 가운데를 넘어서
legend-view-horse-leap = 곧게 1, 비스듬히 1
legend-view-horse-captures = 도착한 자리에서 잡아요
legend-view-horse-leg = 마의 멱은 45
legend-view-elephant-legs = 상의 멱은 65와 56
legend-view-horse-blocked = 마의 멱이 막혔어요
legend-view-elephant-leap = 곧게 1, 비스듬히 2
legend-view-elephant-first-leg = 첫째 멱 막힘
legend-view-elephant-second-leg = 둘째 멱 막힘
legend-view-elephant-blocked = 상의 멱이 막혔어요
legend-view-same-in-palace = 궁성에서도 그대로
legend-view-soldier-cho = 졸: 위나 옆으로
legend-view-soldier-han = 병: 아래나 옆으로
legend-view-soldier-captures = 상대만 잡아요
legend-view-soldier-palace = 졸은 앞쪽 대각선으로
legend-view-palace-centre = 선을 따라 한 칸
legend-view-no-diagonal = 선이 없으면 못 가요
legend-view-stays-inside = 궁성 밖은 안 돼요
legend-view-general-danger = 잡히는 자리는 안 돼요
legend-view-guard-captures = 들어온 상대를 잡아요
legend-view-check = 장군!
legend-view-step-away = ① 피하기
legend-view-block = ② 막기
legend-view-capture = ③ 잡기
legend-view-only-check = 장군: 피할 수 있어요
legend-view-checkmate = 외통: 갈 곳이 없어요
legend-view-stuck = 갈 곳이 없는 궁
legend-view-no-pass = 장군일 땐 못 쉬어요
legend-view-bikjang = 빅장!
legend-view-step-aside = 비켜서 풀기
legend-view-come-between = 막아서 풀기
legend-view-repeat-1 = 처음 모양에서 갔다가
legend-view-repeat-2 = 돌아오면 두 번째
legend-view-repeat-3 = 또 갔다가
legend-view-repeat-4 = 세 번째는 안 돼요
legend-view-tip-chariot = ① 차의 길 열기
legend-view-tip-screen = ② 다리를 놓으면
legend-view-tip-cannon = 포가 넘어가요
legend-view-tip-guards = ③ 사는 궁 곁에

## Exercises

exercise-heading = <b>연습 { $number }/{ $count } · { $title }</b>
exercise-other-rules = <i>우리 집 규칙에는 빅장이 없지만, 이 연습에서는 있다고 해요.</i>
exercise-well-done = 잘했어요!
exercise-solved = 🎉 <b>맞았어요!</b> { $played }
exercise-nudge = 💡 { $nudge }
exercise-miss-illegal = 여기서는 둘 수 없는 수예요.
exercise-miss-pass = 쉬기만 해서는 풀 수 없어요. 기물을 움직여 보세요.
exercise-miss-accepted = 빅장을 받으면 판이 끝나요. 이번에는 풀어서 계속 둬 봐요.
exercise-miss-point = 둘 수 있는 수지만, 도착한 곳이 { JOSA($to, "이에요/예요") }. 가야 할 자리는 { JOSA($goal, "이에요/예요") }.
exercise-miss-piece = 둘 수 있는 수지만, 이번에는 { JOSA($piece, "을/를") } 움직여 봐요.
exercise-miss-capture = 둘 수 있는 수지만, { $to }에는 잡을 기물이 없어요.
exercise-miss-check = 둘 수 있는 수지만, 궁을 노리지 않아서 장군이 아니에요.
exercise-miss-shield = 피하는 것도 멍군이에요! 하지만 이번에는 궁을 그대로 두고 막아 봐요.
exercise-miss-mate = 장군이지만 외통은 아니에요. 한이 { $from }에서 { JOSA($to, "으로/로") } 두면 풀려요.

exercise-chariot-title = 차 움직이기
exercise-chariot-task = { lesson-way-chariot } 82에 있는 차(車)를 <b>42</b>(위에서 넷째, 왼쪽에서 둘째 줄)로 옮겨 보세요.
exercise-chariot-nudge = 출발 자리 82, 도착 자리 42를 차례로 고르면 돼요.
exercise-chariot-praise = 길만 뚫려 있으면 차는 한 번에 멀리 가요.
exercise-soldier-title = 졸로 잡기
exercise-soldier-task = { lesson-way-soldier } 졸(卒)로 한의 기물을 하나 <b>잡아</b> 보세요.
exercise-soldier-nudge = 뒤로는 못 가요. 졸의 옆을 보세요.
exercise-soldier-praise = 졸은 옆에 있는 기물도 잡을 수 있어요.
exercise-cannon-title = 포로 넘기
exercise-cannon-task = { lesson-way-cannon } 포(包)로 한의 <b>차를 잡아</b> 보세요.
exercise-cannon-nudge = 졸을 넘어서 위로 쭉 가 보세요.
exercise-cannon-praise = 졸이 다리가 되어 줬어요.
exercise-cannons-title = 포는 포를 못 넘어요
exercise-cannons-task = 포(包)가 잡을 수 있는 기물은 하나뿐이에요. 찾아서 <b>잡아</b> 보세요.
exercise-cannons-nudge = 포는 다리가 될 수 없어요. 다른 다리를 찾아보세요.
exercise-cannons-praise = 차는 포 뒤에 있어서 못 잡지만, 마는 졸을 넘어서 잡을 수 있었어요.
exercise-horse-title = 마로 잡기
exercise-horse-task = { lesson-way-horse } 마(馬)로 한의 <b>차를 잡아</b> 보세요.
exercise-horse-nudge = 위로 한 칸, 이어서 오른쪽 위로 한 칸이에요.
exercise-horse-praise = 5점짜리 마로 13점짜리 차를 잡았어요.
exercise-block-title = 멱을 조심해요
exercise-block-task = 마는 곧게 가는 첫 자리(멱)가 막히면 그쪽으로 못 가요. 마(馬)로 잡을 수 있는 기물을 <b>잡아</b> 보세요.
exercise-block-nudge = 위쪽 멱은 졸이 막고 있어요. 오른쪽으로 출발해 보세요.
exercise-block-praise = 차 쪽은 멱이 막혔지만, 병 쪽은 열려 있었어요.
exercise-elephant-title = 상으로 잡기
exercise-elephant-task = { lesson-way-elephant } 상(象)으로 한의 기물을 하나 <b>잡아</b> 보세요.
exercise-elephant-nudge = 위로 한 칸, 이어서 오른쪽 위로 두 칸이에요.
exercise-elephant-praise = 상은 마보다 비스듬히 한 칸을 더 가요.
exercise-diagonal-title = 궁성의 대각선
exercise-diagonal-task = 한의 마가 궁성에 들어왔어요. <b>차(車)로</b> 한 번에 잡아 보세요.
exercise-diagonal-nudge = 궁성에서는 차가 대각선을 탈 수 있어요.
exercise-diagonal-praise = 차는 어느 궁성에서든 대각선을 타요.
exercise-check-title = 장군!
exercise-check-task = 다음 수에 궁을 잡겠다고 노리는 것이 장군이에요. 한의 궁에게 <b>장군</b>을 불러 보세요.
exercise-check-nudge = 차를 한의 궁과 같은 줄에 놓아 보세요.
exercise-check-praise = 장군! 이제 한은 궁부터 구해야 해요.
exercise-shield-title = 멍군!
exercise-shield-task = 한의 차가 장군을 불렀어요. 궁을 움직이지 말고 <b>길을 막아</b> 보세요.
exercise-shield-nudge = 차와 궁 사이로 갈 수 있는 기물을 찾아보세요.
exercise-shield-praise = 멍군! 장군은 피하거나, 막거나, 잡아서 풀어요.
exercise-bikjang-title = 빅장 풀기
exercise-bikjang-task = 두 궁이 마주 보고 있어요. 빅장이에요! 판이 끝나지 않게 <b>빅장을 풀어</b> 보세요.
exercise-bikjang-nudge = 궁을 옆으로 옮기거나, 두 궁 사이에 기물을 놓아요.
exercise-bikjang-praise = 이제 두 궁이 마주 보지 않으니 계속 둘 수 있어요.
exercise-mate-title = 한 수 외통
exercise-mate-task = 한의 궁이 피할 수 없는 장군, <b>외통</b>을 만들어 보세요.
exercise-mate-nudge = 28의 차가 둘째 줄을 지키고 있어요. 다른 차로 맨 윗줄을 노려 보세요.
exercise-mate-praise = 외통! 장기는 이렇게 이기는 거예요.
