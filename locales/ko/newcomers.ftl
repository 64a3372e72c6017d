# Pages for what newcomers ask. A title names its subject and never answers, since the question may have been another.

## Coming from other games

topic-chess-name = 체스와 다른 점
topic-chess =
    <b>체스와 다른 점</b>
    • 기물을 칸이 아니라 <b>선이 만나는 자리</b>에 놓아요.
    • 차는 룩, 마는 나이트와 닮았지만 마는 길목(멱)이 막히면 못 가요. 퀸과 비숍 대신 <b>포, 상, 사</b>가 있어요.
    • 궁(킹)은 궁성 안에서만 움직여요.
    • 졸(폰)은 앞이나 옆으로 한 칸 가고, 잡을 때도 똑같아요.
    • 첫 수 두 칸, 앙파상, 승급, 캐슬링이 없어요.
    • 스테일메이트 대신 한 수 쉬는 규칙이 있어요.
topic-xiangqi-name = 샹치와 다른 점
topic-xiangqi =
    <b>중국 장기 샹치와 다른 점</b>
    • 판에 <b>강</b>이 없고, 궁은 궁성 한가운데에서 시작해요.
    • <b>포</b>는 그냥 움직일 때도 하나를 넘고, 포끼리는 넘지도 잡지도 못해요.
    • <b>상</b>은 곧게 한 칸, 비스듬히 두 칸 가고 판 어디든 다녀요.
    • <b>졸</b>은 처음부터 옆으로도 가요.
    • <b>궁과 사</b>는 가는 법이 같고, 차·포·졸도 궁성의 대각선을 타요.
    • 두 궁이 마주 보는 <b>빅장</b>, 차례를 넘기는 <b>한수쉼</b>, 마와 상의 자리를 고르는 <b>상차림</b>이 있어요.
topic-river-name = 강
topic-river =
    <b>강과 장기판 가운데</b>
    강은 중국 장기(샹치)의 판에만 있어요. 우리 장기판은 가운데도 다른 줄과 똑같아요.
    상은 상대 쪽 끝까지 다니고, 졸은 어디에서나 앞이나 옆으로 한 칸 가요. 다니는 곳이 정해진 기물은 궁성 안의 궁과 사뿐이에요.
topic-promotion-name = 승급
topic-promotion =
    <b>승급과 끝줄의 졸</b>
    승급(프로모션)은 체스와 쇼기의 규칙이에요. 장기의 기물은 끝까지 처음 그대로예요.
    맨 끝줄에 닿은 졸은 <b>옆으로만</b> 움직여요. 그래서 끝까지 밀기보다 상대 궁성 가까이에 두는 게 좋아요.
topic-castling-name = 캐슬링
topic-castling =
    <b>캐슬링과 궁 지키기</b>
    캐슬링은 체스에만 있어요. 장기는 한 수에 기물 하나만 움직이고, 궁은 궁성을 떠나지 않아요.
    대신 몇 수를 들여 궁을 한 칸 내리고, 그 앞을 사와 포로 감싸요. 이것을 <b>안궁</b>이라고 해요.
topic-drops-name = 잡힌 기물
topic-drops =
    <b>잡힌 기물</b>
    잡힌 기물은 대국이 끝날 때까지 판 밖에 있어요. 잡은 쪽이 다시 쓰거나 잃은 쪽이 되살리는 규칙은 장기에 없어요.
    잡은 기물을 내 것으로 다시 놓는 건 일본 장기(쇼기)예요. 장기에서는 잡은 만큼 상대 점수가 줄어요.

## At the board

topic-capturing-name = 기물 잡기
topic-capturing =
    <b>기물 잡기</b>
    내 기물이 갈 수 있는 자리에 상대 기물이 있으면, 그 기물을 들어내고 그 자리에 서요.
    • 잡을지 말지는 내 마음이에요. 잡아야만 장군이 풀릴 때만 꼭 잡아요.
    • 한 수에 하나만 잡고, 잡은 뒤에는 상대 차례예요.
    • 크기는 상관없어서 졸도 차를 잡아요. 포끼리만 서로 못 잡아요.
    • 내 기물은 잡지 못하고, 한 자리에 둘이 설 수도 없어요.
topic-layout-name = 처음 놓는 자리
topic-layout =
    <b>기물을 처음 놓는 자리</b>
    내 쪽에서부터 세어서, 선이 만나는 자리에 놓아요.
    • <b>첫째 줄</b>: 양 끝에 차, 그 안쪽에 마와 상, 그 안쪽에 사. 한가운데는 비워요.
    • <b>둘째 줄</b>: 궁성 한가운데에 궁
    • <b>셋째 줄</b>: 양 끝에서 한 칸 안쪽에 포
    • <b>넷째 줄</b>: 끝에서부터 한 자리 걸러 졸(병) 다섯
    이웃한 마와 상은 서로 자리를 바꿔도 돼요(상차림).
topic-touch-move-name = 일수불퇴
topic-touch-move =
    <b>만진 기물과 일수불퇴</b>
    한번 놓은 수는 무르지 않는다는 약속을 <b>일수불퇴</b>라고 해요. 손댄 기물을 꼭 움직여야 하는지는 모임과 대회마다 달라서, 나무판에서는 두기 전에 정해 두는 게 좋아요.
    여기서는 기물을 골랐어도 갈 자리를 누르기 전에는 다른 기물로 바꿀 수 있어요. 이미 둔 수는 우리 집 규칙을 따라요.
topic-calling-name = 장군 부르기
topic-calling =
    <b>장군 부르기</b>
    궁을 노릴 때 “장군!”, 그걸 풀 때 “멍군!” 하고 말하는 건 오랜 관습이에요. 말하지 않아도 장군은 장군이고, 받은 쪽은 꼭 풀어야 해요.
    여기서는 제가 대신 불러 주고, 장군을 못 보고 둔 수는 받지 않아요. 나무판에서는 못 본 장군을 물러 줄지 미리 정해 두세요.
topic-manners-name = 장기 예절
topic-manners =
    <b>장기 예절</b>
    • 시작할 때와 끝날 때 서로 인사해요.
    • 어른이나 더 잘 두는 사람에게 한(빨강)을 드려요.
    • 둘 수를 정한 뒤에 기물을 집고, 조용히 놓아요. 상대를 재촉하거나 놀리지 않아요.
    • 구경하는 사람은 판이 끝날 때까지 훈수를 참아요.
    • 졌으면 “잘 배웠습니다” 하고 깨끗이 인정해요.
topic-history-name = 장기의 유래
topic-history =
    <b>장기의 유래</b>
    옛 인도의 놀이 차투랑가가 중국을 거쳐 들어와 우리 식으로 바뀌었다고 봐요. 체스, 샹치, 쇼기와 한 뿌리예요. 누가 언제 만들었는지는 정확히 알려져 있지 않아요.
    <b>초</b>와 <b>한</b>은 2,200년쯤 전에 중국을 놓고 다툰 항우의 초나라와 유방의 한나라예요.

## Playing better

topic-exchanges-name = 기물 바꾸기
topic-exchanges =
    <b>기물 바꾸기의 이득과 손해</b>
    잡는 기물의 점수에서, 되잡힐 내 기물의 점수를 빼 보세요.
    <b>차 13 · 포 7 · 마 5 · 상 3 · 사 3 · 졸(병) 2</b>
    • 마를 주고 포를 잡으면 2점, 상을 주고 졸 둘을 잡으면 1점 이득이에요.
    • 차는 포와 마를 합친 것(12점)보다 비싸요.
    • 점수가 앞서면 같은 기물끼리 바꿔도 좋고, 뒤지면 피해요.
    • 사는 궁을 지키니 점수보다 아껴요.
topic-endgame-name = 끝내기
topic-endgame =
    <b>종반과 끝내기</b>
    • 기물 하나로는 외통이 잘 안 돼요. 하나로 궁의 길을 막고, 다른 하나로 장군을 불러요.
    • 졸은 둘씩 붙여서 상대 궁성으로 밀어요.
    • 기물이 줄면 포는 넘을 다리가 모자라고, 마와 상은 길이 트여요.
    • 앞서면 기물을 바꿔 판을 쉽게 만들어요. 비기는 규칙이라면 빅장을 조심해요.
topic-yeonjanggun-name = 연장군
topic-yeonjanggun =
    <b>연장군</b>
    한 수도 쉬지 않고 장군을 잇달아 불러서 외통까지 모는 거예요. 상대는 멍군만 하느라 반격할 틈이 없어요.
    장군이 끊기면 차례를 내주니 끝까지 읽고 시작해요. 같은 장군을 되풀이하기만 하는 건 <b>반복 수</b>예요.
topic-nongpo-name = 농포
topic-nongpo =
    <b>농포</b>
    포를 이쪽저쪽으로 넘기며 상대 기물을 잇달아 노리는 전법이에요. 상대가 피하고 막는 사이에 진을 흔들어요.
    두 포가 자유로운 <b>면상</b> 포진에서 많이 써요. 포는 포를 넘지도 잡지도 못하니, 막을 때는 내 포를 그 줄에 놓아요.
topic-terms-name = 장기 용어
topic-terms =
    <b>자주 듣는 장기 용어</b>
    • <b>맞상·엇상</b>: 양쪽의 바깥 상이 같은 쪽에서 마주 보는 차림과, 서로 엇갈린 차림
    • <b>졸 쓸기</b>: 졸을 옆으로 옮기기
    • <b>합졸(합병)</b>: 졸끼리 붙여 서로 지키게 하기
    • <b>안궁</b>: 궁과 사를 안전하게 정돈하기
    • <b>입궁</b>: 상대 궁성에 들어가기
    • <b>고등마</b>: 가운데 졸의 처음 자리 바로 앞에 나간 마
    • <b>귀포</b>: 궁성 앞 귀퉁이에 놓은 포
    • <b>대차</b>: 차끼리 맞바꾸기

## The bot

topic-puzzles-name = 박보
topic-puzzles =
    <b>박보</b>
    정해진 수 안에 외통을 만드는 묘수풀이 문제예요.
    • <code>/박보</code>: 문제를 받아요. <code>/박보 1</code>이 가장 쉽고 <code>/박보 4</code>가 가장 어려워요.
    • <code>/박보 정답</code>: 풀이를 봐요.
    • <code>/박보 매일</code>: 하루에 하나씩 받고, <code>/박보 매일 끔</code>으로 그만 받아요.
topic-wooden-name = 나무 장기판
topic-wooden =
    <b>나무 장기판에서 둘 때</b>
    • <code>/점수 세기</code>: 남은 기물을 버튼으로 맞추면 덤까지 셈해 줘요.
    • <code>/점수 초 차2 포1 한 차1 마2</code>: 남은 기물을 적어서 세도 돼요.
    • <code>/결과 @이름 승</code>: 상대가 확인하면 전적과 순위에 올려요.
topic-language-name = 언어
topic-language =
    <b>언어 바꾸기</b>
    저는 한국어와 영어를 해요. <code>/언어 영어</code>나 <code>/언어 한국어</code>를 보내면 이 방의 언어가 바뀌어요.
    수와 질문은 어느 쪽으로 적어도 알아들어요.
topic-privacy-name = 내 정보
topic-privacy =
    <b>내 정보와 지우기</b>
    이름과 계정 번호, 둔 판, 전적, 연습 기록을 이 봇의 운영자 서버에 저장해요. 전화번호는 받지 않아요.
    <code>/잊기</code>를 보내면 한 번 물어본 뒤에 내 이름과 기록을 모든 방에서 지워요. 두고 있는 판은 기권으로 끝나고, 다른 사람과 둔 판은 이름 없이 남아요.
topic-groups-name = 그룹에서 쓰기
topic-groups =
    <b>그룹에서 쓰기</b>
    그룹의 멤버 추가에서 저를 찾아 넣으면 돼요. 관리자 권한은 필요 없어요.
    텔레그램은 그룹의 보통 대화를 봇에게 전하지 않을 때가 많아요. 제가 대답하지 않으면 <b>제 메시지에 답장</b>으로 보내거나 <b>버튼</b>을 눌러요. 명령은 입력창의 / 메뉴에서 고르면 꼭 전해져요.
    메시지가 몰리면 답이 몇 초 늦을 수 있어요.

## Words in their pictures

legend-view-crosses-middle = 상도 가운데를 건너요
legend-view-sideways-at-home = 졸은 처음부터 옆으로도
legend-view-last-row = 끝줄에서는 옆으로만
legend-view-general-down = 궁을 내리고
legend-view-general-sheltered = 사와 포로 감싸요
legend-view-takes-horse = 차가 마를 잡으면
legend-view-horse-is-gone = 마는 판에서 빠져요
legend-view-soldier-takes-chariot = 졸도 차를 잡아요
legend-view-good-trade = 마 주고 차: 8점 이득
legend-view-bad-trade = 차 주고 병: 11점 손해
legend-view-soldier-supports = 졸이 받쳐 주면
legend-view-chariot-mates = 차가 들어가 외통
legend-view-first-check = ① 장군!
legend-view-general-flees = ② 궁이 피하면
legend-view-second-check = ③ 또 장군!
legend-view-run-ends = ④ 외통
legend-view-cannon-swings = 넘어가서 차를 노리고
legend-view-cannon-swings-back = 피하면 또 따라가요
legend-view-joined-soldiers = 졸을 쓸어 합졸
legend-view-high-horse = 고등마
legend-view-corner-cannon = 귀포
legend-view-enters-palace = 입궁
