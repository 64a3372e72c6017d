## The touch board

button-touch = 👆 Play by hand
button-watch = 👀 Watch live
flipped = I have turned the board round. The points keep their numbers.
touch-hint = 💡 Hint: { $best }.
touch-others-bikjang = 👀 Bikjang! { $side } must break it or accept it.
touch-no-such-piece = There is no such piece.
touch-stale = The table has changed since. Look at it again, and try once more.
touch-over = This game is over.
touch-gone = This game was cancelled, or its link has ended. Open a new one in the chat, or ask for a new link.
touch-unknown-person = I cannot tell who you are. Open the board again from the chat, or from the link that you were sent.
touch-bad-request = I cannot read that request. Please reload the page.
touch-too-fast = That is too many requests. Try again in a moment.
touch-other-site = Requests from other sites are not taken.
touch-unavailable = I cannot store that just now. Try again in a moment.
touch-name = Type a name. It may have up to { $longest } characters.
touch-no-invitation = This link is only for watching. It takes an invitation to sit down.
touch-guests-only = That is only for a guest who sat down by an invitation.
touch-transfer-spent = That link has been used, or has run out. Make a new one where you were playing.
touch-title = A game of Janggi
touch-invites = { $who } invites you to a game of Janggi

## Invitations

invitation = ✉️ <b>{ $who } invites you to a game of Janggi!</b>
invitation-chat = In Telegram: { $link }
invitation-web = In any browser: { $link }
invitation-this-computer = In a browser on this computer: { $link }
invitation-how = Pass this message on to a friend. Whoever opens a link first takes the seat, within a week.
invitation-no-web = This bot has no web address, so only someone on Telegram can be invited. There will be a link for KakaoTalk too when its operator sets <code>JANGGI_PUBLIC_URL</code>.
invitation-taken = 🎉 { $inviter }, { $who } has taken your invitation. If that is the wrong person, you can turn them away until the first move.
invitation-lapsed = Nobody came for a week, so the invitation has lapsed. /invite makes another.
invitation-ended = That invitation has ended, or does not exist. Ask for a new link.
invitation-own = That is your own invitation. Pass its link on to a friend.
invitation-in-private = Open an invitation in your own chat with me.
invitation-not-solo = A game against yourself takes no invitation. Send it again without <code>solo</code>.
table-invited = A table here waits for someone who was invited. The inviter or an admin can withdraw it with <code>/cancel</code>.
card-invited = The seat goes to whoever opens the invitation. To sit down is to agree to this card.
seat-is-by-link = The free seat is for whoever is sent the invitation. /invite shows its link again.
not-inviter = Only the one who sent the invitation can do that.
too-late-to-turn-away = After the first move nobody can be turned away.
turned-away = I have turned them away. The old link has ended, and the new one is below.
was-turned-away = The invitation has been taken back. It seems to have been meant for someone else.
rematch-wanted = 🔁 { $who } would like a rematch.
rematch-asked = I have asked for a rematch. It starts when your opponent accepts.
rematch-busy = Your opponent is at another table. Try again when that is over.
button-withdraw = Withdraw the invitation
button-turn-away = Turn them away
button-take-back = Withdraw
study-running = This game is still being played. It can be analysed once it is over.
study-unknown-person = Analysis needs to know who you are. Please open this from its button in the chat.
study-not-member = Only someone who has used the bot in that chat can post there.
study-too-long = You can try up to { $most } moves in one line.
study-soldier-behind = A { $piece } never steps back, so it cannot stand on { $point }, behind its first row.
