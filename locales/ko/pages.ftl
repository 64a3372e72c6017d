# More pages of help: the bot's own commands, formations and tactics.

topic-new-name = 새 판
topic-new =
    <b>새 판 열기</b>
    <code>/장기</code>를 보내면 규칙 카드가 올라와요. 친구가 카드의 <b>참가</b>를 누르고, 둘이 상차림을 고르면 시작해요.
    한을 잡으려면 “<code>/장기 한</code>”, 혼자 둬 보려면 “<code>/장기 혼자</code>”라고 보내요. 끝난 뒤에는 <code>/한판더</code>로 한 판 더 둬요.
topic-kakao-name = 카카오 규칙
topic-kakao =
    <b>카카오 장기 규칙</b>
    <code>/장기 카카오</code>로 판을 열면 카카오 장기처럼 둬요. 공개된 기보를 보고 맞춘 규칙이에요.
    • 빅장이 없어요. 두 궁이 마주 봐도 계속 둬요.
    • 한쪽이 <b>10점 이하</b>가 되거나 200수가 되면 점수로 승부를 가려요. 잡기나 장군이 이어지는 동안은 기다려요.
    • 잡기나 장군 없이 한 기물로 두 자리를 잇달아 <b>다섯 번</b> 오갈 수 없어요. 궁과 사는 괜찮아요.
topic-club-name = 여럿이 두기
topic-club =
    <b>여럿이 두기</b>
    • <code>/장기 @이름</code>: 그 사람에게 도전해요.
    • <code>/장기 다같이</code>: 이 방 사람들이 같은 편이 되어 투표로 둬요.
    • <code>/리그</code>: 모두가 서로 한 판씩 둬요. <code>/토너먼트</code>: 지면 떨어져요.
    • <code>/토너먼트 추가 할머니, 큰아버지</code>: 휴대폰이 없는 사람을 이름만으로 넣어요. 결과는 <code>/토너먼트 적기</code>로 적어요.
    • <code>/토너먼트 제목 설날 장기</code>: 대회에 제목을 붙여요. 리그도 같아요.
    • <code>/현황</code>: 열린 판과 누구 차례인지 보여 줘요.
    • <code>/결과 @이름 승</code>: 나무 장기판에서 둔 판을 적어요.
topic-study-name = 국면 검토
topic-study =
    <b>국면 놓고 검토하기</b>
    • <code>/놓기 초 궁95 차22 차38 한 궁14 초차례</code>: 신문의 박보 같은 국면을 놓아요. 풀이를 보거나, 문제로 내거나, 컴퓨터와 둘 수 있어요.
    • <code>/검토</code>: 놓았거나 복기로 보고 있는 국면에서 좋은 수 세 가지와 형세를 알려 줘요.
    • <code>/다시풀기</code>: 분석한 판에서 내 실수를 문제로 다시 풀어요.
    훈수 없이 두고 있는 판은 끝난 뒤에 검토해요.
topic-invite-name = 초대
topic-invite =
    <b>초대와 손으로 두기</b>
    이 방에 없는 사람과 두려면 <code>/초대</code>로 링크를 받아 보내요. 링크를 먼저 연 사람이 상대가 돼요.
    판 아래에 <b>손으로 두기</b> 버튼이 있으면 기물을 끌어서 둘 수 있고, 카카오톡으로 링크를 받은 사람도 이름만 적고 둘 수 있어요.
topic-undo-name = 무르기
topic-undo =
    <b>무르기</b>
    잘못 뒀으면 <code>/무르기</code>를 보내거나, 판에 “<code>무르자</code>”라고 답장해요. 상대가 허락하면 내가 마지막으로 두기 전으로 돌아가요.
    <code>무르기=한번</code>이나 <code>세번</code>인 판에서는 그 횟수만큼만 허락 없이 물러요.
    컴퓨터는 규칙이 막지 않으면 언제나 물러 줘요.
topic-hint-name = 훈수
topic-hint =
    <b>훈수</b>
    내 차례에 <code>/훈수</code>를 보내면 좋은 수와 그 이유를 알려 줘요. 상대에게도 보이고, 그 판은 레이팅에 들어가지 않아요.
    훈수는 컴퓨터 1~3단계와 두는 판, 그리고 <code>/장기 친선</code>으로 연 판에서 돼요. 기물을 왜 잃었는지는 <code>/왜</code>로 물어봐요.
topic-draw-name = 무승부
topic-draw =
    <b>무승부</b>
    <code>/무승부</code>로 비기자고 하고, 상대가 받아 주면 비겨요. 제안은 상대가 답하거나 수를 둘 때까지 남아 있어요.
    빅장을 받거나 둘이 잇달아 쉬어도 판이 끝나요. 그때 비기는지, 점수로 승부를 가리는지는 우리 집 규칙을 따라요.
topic-clock-name = 제한 시간
topic-clock =
    <b>제한 시간과 초읽기</b>
    제한 시간은 내 차례에만 줄고, 다 쓰면 져요. <b>초읽기</b>가 있으면 기본 시간을 다 쓴 뒤에도 한 수마다 몇십 초씩 받아요. 그 안에 두면 다시 채워지고, 넘기면 기회가 하나 줄어요.
    첫 수 전에 “<code>/규칙 제한시간=10분+3x30초</code>”처럼 정하고, <code>/규칙 제한시간=없음</code>으로 꺼요.
topic-handicap-name = 접장기
topic-handicap =
    <b>접장기</b>
    실력 차이가 크면 잘 두는 사람이 한을 잡고 기물을 떼요. 대신 한이 먼저 둬요.
    “<code>/장기 한 접장기=차</code>”처럼 열거나, 첫 수 전에 <code>/규칙 접장기</code>에서 골라요. 병, 마, 포, 차, 차포, 양포, 양차 중 하나예요. 레이팅에는 들어가지 않아요.
topic-faces-name = 기물 글자
topic-faces =
    <b>기물 글자</b>
    한자가 어려우면 <code>/설정</code>에서 <b>한글 기물</b>을 고르거나 <code>/설정 한글</code>을 보내요.
    楚·漢은 궁, 車는 차, 包는 포, 馬는 마, 象은 상, 士는 사, 卒·兵은 졸·병이에요.
topic-flip-name = 판 뒤집기
topic-flip =
    <b>판 뒤집기</b>
    <code>/뒤집기</code>로 이 방의 판을 돌려서 한을 아래에 놓아요. 한 번 더 보내면 돌아와요.
    자리 번호는 그대로예요. 저와 단둘이 있는 방과 손으로 두는 판에서는 처음부터 내 쪽이 아래예요.
topic-marks-name = 그림 표시
topic-marks =
    <b>그림의 표시</b>
    • <b>초록 점</b>: 갈 수 있는 자리
    • <b>빨간 고리</b>: 잡을 수 있는 기물
    • <b>회색 ✕</b>: 못 가는 자리. <b>노란 네모</b>가 길을 막은 기물이에요
    • <b>파란 선</b>: 방금 둔 수
    • <b>빨간 선과 톱니</b>: 장군
    • <b>보라색 선</b>: 빅장
    • <b>초록 화살표</b>: 권하는 수. <b>보라색 화살표</b>는 그다음으로 좋은 수예요
topic-stats-name = 전적과 순위
topic-stats =
    <b>전적과 순위</b>
    내 승패는 <code>/전적</code>에, 이 방의 순위는 <code>/순위</code>에 나와요. 다른 사람 것은 <code>/전적 이름</code>으로 봐요.
    레이팅은 1500에서 시작하고, 센 상대를 이길수록 많이 올라요. 컴퓨터와 둔 판, 접장기, 훈수 받은 판은 들어가지 않아요.
topic-formations-name = 포진
topic-formations =
    <b>포진</b>
    처음 열 수쯤 동안 기물을 자리 잡게 하는 틀이에요. 이름은 궁성의 <b>면</b>(앞줄 가운데, 85)과 <b>귀</b>(앞줄 양 끝, 84·86)에 무엇을 놓는지에서 왔어요.
    처음이라면 가장 많이 두는 <b>귀마</b>부터 익혀 보세요.
topic-gwima-name = 귀마
topic-gwima =
    <b>귀마 포진</b>
    마 하나를 궁성의 귀(84나 86)에 놓고, 다른 마를 다리 삼아 포를 면(85)에 놓아요. 공격과 수비가 고르고, 가장 많이 두는 포진이에요.
    왼상이나 오른상 차림에서 나와요. 그림은 상마상마 차림이에요.
topic-wonangma-name = 원앙마
topic-wonangma =
    <b>원앙마 포진</b>
    두 마가 원앙처럼 서로 지켜 줘요. 하나는 가운데(75)에, 하나는 포의 다리 자리(87이나 83)에 놓아요. 단단하고, 졸을 앞세워 천천히 밀고 나가요.
    안상(마상상마) 차림에서 나와요.
topic-myeonsang-name = 면상
topic-myeonsang =
    <b>면상 포진</b>
    면(85)에 포 대신 상을 놓아요. 상이 궁 앞을 맡으니 두 포가 자유롭게 공격에 나서요. 면의 상과 그 앞 가운데 졸을 잘 지켜야 해요.
    바깥쪽(02나 08)에 선 상이 한 번에 면으로 가요.
topic-yanggwima-name = 양귀마
topic-yanggwima =
    <b>양귀마 포진</b>
    두 마를 궁성의 양쪽 귀(84와 86)에 놓고, 면(85)에는 포를 놓아요. 가운데가 두터워서 상과 졸을 중앙으로 내보내기 좋아요.
    바깥상(상마마상) 차림에서 나와요.
topic-yanggwisang-name = 양귀상
topic-yanggwisang =
    <b>양귀상 포진</b>
    두 상을 궁성의 양쪽 귀(84와 86)에 놓아요. 궁을 내려 가운데를 비워야 상이 건너갈 수 있어서 손이 많이 가고, 드물게 둬요.
    안상(마상상마) 차림에서 나와요.
topic-myeonpo-name = 면포
topic-myeonpo =
    <b>면포</b>
    궁성 앞줄 가운데(85), 곧 <b>면</b>에 놓은 포예요. 포는 포를 넘지 못하니 상대 포의 장군을 막아 주고, 가운데 줄도 노려요. 거의 모든 포진의 기둥이에요.
    마를 83이나 87에 올려 다리를 놓고, 포로 넘어가요.
topic-double-check-name = 양수겸장
topic-double-check =
    <b>양수겸장</b>
    한 수로 두 기물이 함께 장군을 부르는 거예요. 앞에 선 기물이 비키면서 장군을 부르면, 뒤에 있던 차나 포의 길도 열려요.
    하나를 잡거나 막아도 다른 하나가 남으니, 대개 궁이 피할 수밖에 없어요.
topic-fork-name = 양걸이
topic-fork =
    <b>양걸이</b>
    한 기물로 상대 기물 둘을 한꺼번에 노리는 거예요. 상대는 한 수로 둘 다 살리기가 어려워요.
    그중 하나가 궁이면 더 좋아요. 장군부터 풀어야 하니, 내 기물이 잡히지만 않으면 대개 다른 하나를 잡아요. 마와 상이 특히 잘해요.
topic-pin-name = 묶기
topic-pin =
    <b>묶기</b>
    비키면 뒤의 궁이나 차가 잡히니까 비키지 못하게 만드는 거예요.
    뒤가 궁이면 장군이 되는 쪽으로는 둘 수 없어요. 뒤가 차면 둘 수는 있지만 차를 잃어요. 그러니 졸처럼 싼 기물로 한 번 더 노려 보세요.

## Words in their pictures

legend-view-handicap = 한이 차를 떼고 먼저 둬요
legend-view-handicap-marked = 한이 표시한 자리의 기물을 떼고 먼저 둬요
legend-view-marks-moves = 갈 곳과 잡을 기물
legend-view-marks-blocked = 막힌 곳
legend-view-face-and-ears = 85는 면, 84와 86은 귀
legend-view-gwima = 귀에 마 하나, 면에 포
legend-view-wonangma = 두 마가 서로 지켜요
legend-view-myeonsang = 면에 상
legend-view-yanggwima = 양쪽 귀에 마
legend-view-yanggwisang = 양쪽 귀에 상
legend-view-myeonpo = 마를 넘어 면으로
legend-view-double-before = 마가 비키면
legend-view-double-after = 마와 차가 함께 장군
legend-view-fork-before = 마가 뛰면
legend-view-fork-after = 궁과 차를 함께 노려요
legend-view-pinned = 마는 못 움직여요
legend-view-pin-attacked = 졸로 한 번 더 노려요
