## The touch board

button-touch = 👆 손으로 두기
button-watch = 👀 실시간으로 구경하기
flipped = 판을 돌렸어요. 자리 번호는 그대로예요.
touch-hint = 💡 훈수: { $best }.
touch-others-bikjang = 👀 빅장! { JOSA($side, "이/가") } 풀거나 받을 차례예요.
touch-no-such-piece = 그런 기물은 없어요.
touch-stale = 그사이 판이 바뀌었어요. 지금 판을 보고 다시 해 주세요.
touch-over = 이미 끝난 판이에요.
touch-gone = 대국이 취소됐거나 끝난 링크예요. 대화방에서 새 판을 열거나, 초대한 사람에게 새 링크를 받아 주세요.
touch-unknown-person = 누구인지 확인할 수 없어요. 대화방의 버튼이나 받은 링크로 다시 열어 주세요.
touch-bad-request = 요청을 읽을 수 없어요. 화면을 새로 고쳐 주세요.
touch-too-fast = 요청이 너무 많아요. 잠시 뒤에 다시 해 주세요.
touch-other-site = 다른 사이트에서 온 요청은 받지 않아요.
touch-unavailable = 지금은 저장할 수 없어요. 잠시 뒤에 다시 해 주세요.
touch-name = 이름을 적어 주세요. { $longest }자까지 돼요.
touch-no-invitation = 이 링크로는 구경만 할 수 있어요. 자리에는 초대 링크로 앉아요.
touch-guests-only = 초대 링크로 앉은 손님만 할 수 있어요.
touch-transfer-spent = 이미 썼거나 시간이 지난 링크예요. 두던 기기에서 새로 만들어 주세요.
touch-title = 장기 한 판
touch-invites = { JOSA($who, "이/가") } 장기 한 판 두재요

## Invitations

invitation = ✉️ <b>{ JOSA($who, "이/가") } 장기 한 판 두재요!</b>
invitation-chat = 텔레그램에서: { $link }
invitation-web = 카카오톡이나 브라우저에서: { $link }
invitation-this-computer = 이 컴퓨터의 브라우저에서: { $link }
invitation-how = 이 메시지를 친구에게 보내요. 링크를 먼저 연 사람이 상대가 되고, 링크는 일주일 동안 쓸 수 있어요.
invitation-no-web = 이 봇에는 웹 주소가 없어서 텔레그램을 쓰는 사람만 초대할 수 있어요. 운영자가 <code>JANGGI_PUBLIC_URL</code>을 정하면 카카오톡에서 여는 링크도 생겨요.
invitation-taken = 🎉 { $inviter }, { JOSA($who, "이/가") } 초대를 받았어요. 모르는 사람이면 첫 수 전에 내보낼 수 있어요.
invitation-lapsed = 일주일 동안 아무도 오지 않아서 초대가 끝났어요. 다시 <code>/초대</code>할 수 있어요.
invitation-ended = 끝났거나 없는 초대예요. 초대한 사람에게 새 링크를 받아 주세요.
invitation-own = 직접 만든 초대예요. 링크를 친구에게 보내 주세요.
invitation-in-private = 초대 링크는 저와 단둘이 있는 대화방에서 열어 주세요.
invitation-not-solo = 혼자 두는 판에는 초대할 수 없어요. <code>혼자</code>를 빼고 다시 보내 주세요.
table-invited = 초대받은 사람을 기다리는 판이 있어요. 초대한 사람이나 방 관리자가 <code>/취소</code>로 초대를 없애면 새 판을 열 수 있어요.
card-invited = 초대 링크를 연 사람이 앉아요. 앉으면 이 규칙에 동의하는 거예요.
seat-is-by-link = 이 판의 빈자리에는 초대 링크를 받은 사람이 앉아요. 링크는 다시 볼 수 있어요(<code>/초대</code>).
not-inviter = 초대한 사람만 할 수 있어요.
too-late-to-turn-away = 첫 수를 둔 뒤에는 내보낼 수 없어요.
turned-away = 내보냈어요. 앞의 링크는 이제 쓸 수 없고, 아래가 새 링크예요.
was-turned-away = 초대한 사람이 초대를 취소했어요. 다른 사람을 기다리고 있었나 봐요.
rematch-wanted = 🔁 { JOSA($who, "이/가") } 한 판 더 두재요.
rematch-asked = 한 판 더 두자고 전했어요. 상대가 받으면 시작해요.
rematch-busy = 상대가 다른 판을 두고 있어요. 끝난 뒤에 다시 해 주세요.
button-withdraw = 초대 취소
button-turn-away = 내보내기
button-take-back = 없던 일로 하기
study-running = 아직 두고 있는 판이에요. 끝나면 검토할 수 있어요.
study-unknown-person = 누구인지 알아야 검토할 수 있어요. 대화방의 버튼으로 열어 주세요.
study-not-member = 그 방에서 봇을 써 본 사람만 올릴 수 있어요.
study-too-long = 한 번에 { $most }수까지 놓아 볼 수 있어요.
study-soldier-behind = { JOSA($piece, "은/는") } 뒤로 못 가니 처음 줄보다 뒤인 { $point }에는 있을 수 없어요.
