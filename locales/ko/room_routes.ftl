## Joining a room

joining-title = 우리 장기방
joining-description = 이름만 적으면 들어와서 함께 장기를 둘 수 있어요.
joining-no-room = 닫혔거나 없는 방이에요. 초대한 사람에게 새 링크를 받아 주세요.
joining-no-member = 먼저 이름을 적고 방에 들어와 주세요.
joining-old-link = 이제는 쓰지 않는 링크예요. 방에 있는 사람에게 새 링크를 받아 주세요.
joining-full = 방이 가득 찼어요. { $most }명까지 들어올 수 있어요.
joining-name-taken = 같거나 비슷한 이름을 이미 쓰고 있어요. 다른 이름을 적어 주세요. 전에 이 이름으로 들어온 본인이라면 관리자에게 개인 링크를 받아 주세요.
joining-name-sign = 이름 맨 앞에는 /, @, # 기호를 쓸 수 없어요.
joining-link-spent = 이미 썼거나 시간이 지난 개인 링크예요. 쓰던 화면에서 새로 만들거나 관리자에게 받아 주세요.

## Writing in a room

saying-empty = 보낼 내용을 적어 주세요.
saying-long = 글이 너무 길어요. 한 번에 { $most }자까지 보낼 수 있어요.
saying-file-large = 파일이 너무 커요. { $most }MB까지 보낼 수 있어요.
saying-file-gone = 지워졌거나 오래돼서 이제 없는 파일이에요.
saying-message-gone = 이미 없는 글이에요.
saying-not-yours = 내가 쓴 글만 지울 수 있어요.

## What waits for a member

waits-move = 내가 둘 차례예요 · 상대 { $other }
waits-setup = 내 상차림을 고를 차례예요 · 상대 { $other }
waits-theirs = { $other } 님 차례예요
waits-vote = 우리 편 차례예요. 투표해 주세요
waits-question = 내 대답을 기다리고 있어요
waits-league = 리그 { $games }판이 남았어요 · 다음 상대 { $other }
waits-knockout = 토너먼트를 둘 차례예요 · 상대 { $other }
