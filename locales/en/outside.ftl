## In chats that the bot is not in

outside-name = Janggi
outside-how =
    Ask about Janggi's rules after my name, as in “<code>how does the horse move?</code>”
    Write <code>friendly</code>, <code>my rules</code> or <code>invite</code>, and I post a card of rules or an invitation.
outside-unknown =
    I don't know about that.
    { outside-how }
outside-standard-rules = That is the standard rule. Each house may agree on another.
outside-name-a-piece = This chat has no such buttons, so write a piece after my name, such as <code>horse</code>.
outside-ask-more = Ask the Janggi bot more
outside-preset = { $preset } rules
outside-my-card = My rules
outside-use-card = Use these rules in a group
outside-no-card = You have no card to post. First make one with <code>/rules</code> in a chat that I am in.
outside-several-cards = You have several cards, and I don't know which you mean. Send <code>/share</code> in that card's chat, and pass its link on.
outside-invitation = ✉️ Invite to a game of Janggi
outside-invitation-how = The first to tap the button within a week takes the seat. Each of you plays in your own chat with the bot, so the inviter should tap it too if the bot is new to them.
outside-accept = ✋ Accept
outside-invitation-own = This is your own invitation. The game opens here when someone accepts it.
outside-inviter-busy = The inviter still has another table open. Tap again when that game is over.
