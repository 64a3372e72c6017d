## Words that a command cannot read, and what it takes instead

unread-words = <code>/{ $name }</code> 뒤의 말을 알아듣지 못해서 아무것도 하지 않았어요: “{ $words }”
usage-new = 상대는 “<code>/장기 @이름</code>”, 편은 “<code>/장기 한</code>”, 규칙은 “<code>/장기 친선</code>”처럼 적어요. 컴퓨터와 두려면 <code>/컴퓨터</code>를 보내요.
usage-ai = 1부터 8까지의 단계 하나를 “<code>/컴퓨터 3</code>”처럼 적어요. 뒤에 편(<code>한</code>), 규칙(<code>친선</code>), 컴퓨터가 둘 포진(<code>귀마</code>)을 붙여도 돼요. 내가 포진을 연습하려면 <code>/컴퓨터 귀마 연습</code>이에요.
usage-opening = 포진 이름이나 첫 수부터의 수순을 적어요. 예: <code>/포진 귀마</code>, <code>/포진 79 78 41 42</code>, <code>/포진 초 안상 한 왼상</code>
    포진에는 귀마, 원앙마, 면상, 양귀마, 양귀상이 있어요.
usage-invite = <code>/초대</code>만 보내면 한 사람이 앉는 링크를 만들어요. 뒤에 편(<code>한</code>)이나 규칙(<code>친선</code>)을 붙여도 돼요. 만든 초대는 <code>/취소</code>로 없애요.
usage-join = 빈자리에 앉으려면 <code>/참가</code>만 보내요. 직접 연 판에서 양쪽을 다 두려면 <code>/참가 혼자</code>를 보내요.
usage-guide = 1부터 6까지의 쪽을 “<code>/안내 3</code>”처럼 적거나 <code>/안내 요약</code>을 보내요. 궁금한 건 “<code>/도움 빅장</code>”처럼 물어봐요.
usage-puzzle = 날마다 받으려면 <code>/박보 매일</code>을, 그만 받으려면 <code>/박보 매일 끔</code>을 보내요.
usage-game = 그냥 보내면 마지막 판이에요. 다른 판은 목록(<code>/지난판</code>)의 번호를 “<code>/{ $name } 3</code>”처럼 적어요.
usage-games = 쪽 번호를 “<code>/지난판 2</code>”처럼 적어요.
usage-rank = <code>/순위</code>는 전체, <code>/순위 이번달</code>과 <code>/순위 올해</code>는 그 기간의 순위예요.
usage-tables = 판 번호를 “<code>/현황 2</code>”처럼 적어요.
usage-contest = <code>/{ $name }</code> 뒤에는 <code>참가</code>, <code>시작</code>, <code>두기</code>, <code>순위</code>, <code>빠지기</code>, <code>복귀</code>, <code>취소</code> 중 하나만 적어요.
usage-bare = 이 명령을 쓰려면 뒤에 아무것도 붙이지 말고 <code>/{ $name }</code>만 보내요.

## What the bot cannot take in

cannot-hear =
    🎤 저는 음성 메시지를 듣지 못해요.
    <b>키보드의 마이크</b> 버튼을 누르고 말하면 글자로 적혀요. 그 글을 보내 주세요.
cannot-see =
    📷 저는 사진이나 영상을 보지 못해요.
    장기판이라면 <b>국면 놓기</b>로 똑같이 놓아 주세요. 점수만 궁금하면 <b>점수 세기</b>를 눌러요.

## Buttons for the commands that a message offers

button-invite = 친구 초대하기
shortcut-join = ✋ 참가
shortcut-games = 지난 판 목록
shortcut-tables = 열린 판 보기
shortcut-notes = 약속 목록
shortcut-invitation = 초대 링크 보기
shortcut-league = 리그 열기
shortcut-knockout = 토너먼트 열기
shortcut-position = 📌 국면 놓기
shortcut-count = 🧮 점수 세기
question-too-long = 질문이 너무 길어요. { $longest }자 안으로 줄여서 물어봐 주세요.
