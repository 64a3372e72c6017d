## Chats that are not served

access-asked = 이 봇은 주인이 허락한 방에서만 쓸 수 있어요. 주인에게 물어보고, 허락받으면 여기에 알려 드릴게요.
access-asked-private = 이 봇은 주인이 허락한 곳에서만 쓸 수 있어요. 주인에게 물어볼게요. 이 봇이 있는 그룹의 식구라면, 그 그룹에서 봇의 버튼을 한 번 누르고 오세요.
access-dropped = 미안해요. 이 봇은 주인이 허락한 곳에서만 쓸 수 있어요.

## The owner's link

owner-made = 이제 이 봇의 주인이에요. 주인이 초대하거나 허락한 방에서 장기를 둘 수 있어요.
owner-in-group = 다른 사람이 쓰고 싶어 하면 개인 대화로 물어볼게요. 아래 버튼으로 개인 대화를 한 번 열어 주세요.
owner-in-private = 다른 사람이 쓰고 싶어 하면 여기서 물어볼게요. 방 목록은 /chats (<code>/방목록</code>)에서 봐요.
owner-anonymous = 익명으로 보내서 누가 주인인지 알 수 없어요. 봇을 돌리는 컴퓨터에서 <code>janggi-bot owner</code> 명령으로 새 링크를 받아, 개인 대화 링크를 열어 주세요.
owner-link-spent = 이미 썼거나 기한이 지난 링크예요. 봇을 돌리는 컴퓨터에서 <code>janggi-bot owner</code> 명령으로 새 링크를 받을 수 있어요.
button-owner-group = 그룹에 봇 초대하기
button-owner-private = 개인 대화 열기

## Requests

request-group = 이 그룹에서 봇을 쓰고 싶어 해요: { $title }
request-private = 이 사람이 개인 대화에서 봇을 쓰고 싶어 해요: { $title }
request-asker = 요청한 사람: { $name }
request-how = 버튼을 누르거나 <code>/방목록 허락 { $number }</code>, <code>/방목록 거절 { $number }</code>처럼 보내요.
request-others = 기다리는 요청이 { $count }개 더 있어요: /chats
request-last = 요청이 많아서 당분간은 더 알리지 않고 /chats 목록에만 모아 둘게요.
button-allow = 허락
button-refuse = 거절
button-drop = 끊기

## /chats

usage-chats = <code>/{ $name }</code> 명령은 목록을 보여 줘요. 목록의 번호를 넣어 <code>/{ $name } 허락 3</code>, <code>/{ $name } 끊기 3</code>처럼 보내요.
chats-owner-only = 방 목록은 봇의 주인이 개인 대화에서만 볼 수 있어요.
chats-by-setting = 지금은 <code>JANGGI_ACCESS</code>나 <code>JANGGI_ALLOWED_CHATS</code> 설정이 어느 방에서 쓸지 정하고 있어요. 그 설정을 지우면 여기서 정할 수 있어요.
chats-no-such = 목록에 { $number }번은 없어요. 지금 목록을 봐 주세요: /chats
chats-none = 아직 목록에 방이 없어요. 저를 그룹에 초대해 주세요.
chats-waiting = <b>허락을 기다려요</b>
chats-served = <b>쓰고 있어요</b>
chats-shut = <b>끊었어요</b>
chats-group = { $number }. 그룹 { $name } ({ $id })
chats-person = { $number }. 개인 { $name } ({ $id })
chats-untitled = 이름 모름
chats-how = 버튼을 누르거나 <code>/방목록 허락 번호</code>, <code>/방목록 끊기 번호</code>를 보내요. 끊어도 기록은 지워지지 않아요.
chats-allowed =
    허락했어요: { $name }
    그만두려면 <code>/방목록 끊기 { $number }</code>
chats-dropped =
    이제 봇을 쓸 수 없어요: { $name }
    기록과 두던 판은 그대로 남아요. 허락하려면 <code>/방목록 허락 { $number }</code>
