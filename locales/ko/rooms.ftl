## Opening and closing

room-opened =
    장기방을 열었어요. 이 링크를 단톡방에 보내면, 누구나 이름만 적고 들어와서 함께 둘 수 있어요.
    { $link }
room-link =
    장기방 링크예요. 단톡방에 보내면 누구나 이름만 적고 들어올 수 있어요.
    { $link }
room-members = 들어온 사람 { $count }명: { $names }
room-shows = 그룹과 장기방은 한 모임이에요. 규칙 카드, 장기판, 봇의 질문, 결과, 순위, 지난 판과 거기에 나오는 이름은 양쪽에서 다 볼 수 있어요. 사람들끼리 나눈 대화는 서로 보이지 않아요.
room-commands = 관리자는 <code>/방 새링크</code>, <code>/방 내보내기 이름</code>, <code>/방 링크 이름</code>(다시 들어오는 개인 링크), <code>/방 제목 우리집</code>, <code>/방 닫기</code>를 쓸 수 있어요.
room-renewed =
    새 링크예요. 예전 링크로는 새로 들어올 수 없고, 이미 들어온 사람은 그대로예요.
    { $link }
room-close-ask = 장기방을 닫을까요? 아무도 들어올 수 없게 돼요. 텔레그램 그룹의 관리자가 다시 열 수 있어요.
room-close-alone-ask = 장기방을 닫을까요? 아무도 들어올 수 없게 돼요. 봇 주인만 다시 열 수 있어요.
room-closed = 장기방을 닫았어요. 사람들과 전적은 그대로 있어서, <code>/방</code>으로 다시 열면 이어서 둘 수 있어요.
room-closed-alone = 장기방을 닫았어요.
room-titled = 장기방 이름을 바꿨어요: { $title }
room-title-how = 장기방 이름은 { $longest }자까지 적어 주세요. 예: <code>/방 제목 우리집 장기방</code>
room-untitled = 장기방
room-none = 여기에는 열린 장기방이 없어요. 관리자가 <code>/방</code>으로 열 수 있어요.
room-in-group = 그룹에서 관리자가 <code>/방</code>을 보내면, 텔레그램이 없는 사람도 링크로 들어오는 장기방이 열려요.
room-no-address = 장기방을 열려면 봇에 웹 주소가 있어야 해요. 봇 운영자가 <code>JANGGI_PUBLIC_URL</code>을 정하거나, 집 와이파이에서 <code>janggi-bot run --lan</code>으로 켜면 돼요.
room-no-token = 이 장기방은 텔레그램 그룹과 한 모임이라서, 봇이 텔레그램에 연결되어 있어야 쓸 수 있어요. 봇 운영자에게 알려 주세요.
room-admins-only = 그건 관리자만 할 수 있어요.
room-owner-only = 그룹이 없는 장기방은 봇 주인만 열 수 있어요.
room-new-how = 그룹 없이 따로 열려면 <code>/방 새방 이름</code>을 보내요.
room-list = 따로 연 장기방이 { $count }개 있어요. 누르면 들어가는 링크를 드려요.
room-row = { $number }. { $title }
room-row-closed = { $number }. { $title } (다시 열기)
room-unknown = 그 번호로 따로 연 장기방은 없어요.
usage-room = <code>/방</code>만 보내면 링크를 드려요. 뒤에는 <code>새링크</code>, <code>닫기</code>, <code>나</code>, <code>제목 우리집</code>, <code>내보내기 이름</code>, <code>링크 이름</code>, <code>관리자 이름</code>, <code>지우기 이름</code>을 붙일 수 있어요.
button-room-close = 네, 닫을게요

## Personal links

button-room-me = 내 이름으로 들어가기
button-room-fetch = 개인 링크 받기
room-fetch = { $name } 님, 개인 링크는 남이 보면 안 돼서 봇과의 1:1 대화로 드려요. 10분 안에 아래 버튼을 눌러 주세요.
room-fetch-nothing = 받을 개인 링크가 없어요. 그룹에서 <code>/방 나</code>를 보내고 10분 안에 다시 눌러 주세요.
room-own-link =
    내 이름으로 장기방에 들어가는 링크예요. { $lasts } 안에 한 번만 쓸 수 있어요. 남에게 보내지 마세요.
    { $link }
room-members-link =
    { $name } 님이 다시 들어오는 링크예요. { $lasts } 안에 한 번만 쓸 수 있어요. 단톡방 말고 본인에게만 보내 주세요.
    { $link }

## Members

room-empty = 장기방에 아직 아무도 없어요.
room-whom = 누구인지 이름을 끝까지 적어 주세요: { $names }
room-namesakes = 그 이름인 사람이 여럿이에요. 장기방에서 그 사람의 말에 답장하면서 이름 없이 보내 주세요.
room-not-yourself = 나 자신에게는 쓸 수 없어요. 내 이름과 글을 지우려면 <code>/잊기</code>를 보내요.
room-has-account = { $name } 님은 텔레그램 계정으로 들어와서 본인만 할 수 있어요. 개인 링크는 그룹에서 <code>/방 나</code>로 받고, 지우기는 <code>/잊기</code>로 해요.
room-is-owner = { $name } 님은 봇 주인이라서 그렇게 할 수 없어요.
room-was-removed = { $name } 님은 이미 내보냈어요. 다시 들이려면 <code>/방 링크 { $name }</code>
room-removed = { $name } 님을 장기방에서 내보냈어요. 전적과 쓴 글은 남아 있어요.
button-room-erase = 이름과 글도 지우기
room-erase-ask = { $name } 님의 이름, 쓴 글, 레이팅을 지울까요? 두던 판과 남은 대회 경기는 진 것이 되고, 지난 판에는 이름 없이 남아요. 되돌릴 수 없어요.
room-erased = 이름과 쓴 글을 지웠어요.
room-admin-made = 이제 { $name } 님도 장기방의 관리자예요.
