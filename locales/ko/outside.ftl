## In chats that the bot is not in

outside-name = 장기
outside-how =
    “<code>마는 어떻게 가?</code>”처럼 제 이름 뒤에 장기 규칙을 물어보세요.
    <code>친선</code>, <code>내 규칙</code>, <code>초대</code>라고 적으면 규칙 카드나 초대장을 올려요.
outside-unknown =
    그건 제가 몰라요.
    { outside-how }
outside-standard-rules = 여기 적은 건 기본 규칙이에요. 집마다 다르게 정할 수 있어요.
outside-name-a-piece = 이 방에서는 버튼 대신 제 이름 뒤에 <code>마</code>처럼 기물 이름을 적어요.
outside-ask-more = 장기 봇에게 더 물어보기
outside-preset = { $preset } 규칙
outside-my-card = 내 규칙
outside-use-card = 그룹에서 이 규칙 쓰기
outside-no-card = 올릴 카드가 없어요. 제가 있는 방에서 <code>/규칙</code>으로 먼저 만들어요.
outside-several-cards = 카드가 여러 장이라 어느 것인지 모르겠어요. 그 카드가 있는 방에서 <code>/공유</code>로 링크를 받아 보내 주세요.
outside-invitation = ✉️ 장기 한 판 초대하기
outside-invitation-how = 버튼을 먼저 누른 사람이 상대가 되고, 일주일 동안 쓸 수 있어요. 판은 각자 봇과의 대화방에 열려요. 초대한 사람도 봇이 처음이면 버튼을 한 번 눌러 주세요.
outside-accept = ✋ 초대 받기
outside-invitation-own = 직접 만든 초대예요. 누가 받으면 여기에 판이 열려요.
outside-inviter-busy = 초대한 사람에게 아직 끝나지 않은 판이 있어요. 그 판이 끝난 뒤에 다시 눌러 주세요.
