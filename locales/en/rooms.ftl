## Opening and closing

room-opened =
    The room is open. Send this link to your family's chat, and anyone can join with just a name and play along.
    { $link }
room-link =
    This is the room's link. Anyone who has it can join with just a name.
    { $link }
room-members = In the room ({ $count }): { $names }
room-shows = The group and its room are one club. Both see the rules card, the boards, the bot's questions, results, standings and past games, with the names in them. What people say to each other stays where they said it.
room-commands = An admin can use <code>/room reset</code>, <code>/room remove NAME</code>, <code>/room link NAME</code> (a personal link to get back in), <code>/room title TEXT</code> and <code>/room close</code>.
room-renewed =
    This is the new link. Nobody can join by the old one, and those who have joined stay.
    { $link }
room-close-ask = Close the room? Nobody will be able to get in. An admin of the Telegram group can open it again.
room-close-alone-ask = Close the room? Nobody will be able to get in. Only the bot's owner can open it again.
room-closed = The room is closed. Its members and their results are kept, so they can carry on if <code>/room</code> opens it again.
room-closed-alone = The room is closed.
room-titled = The room is now called: { $title }
room-title-how = Give the room a title of up to { $longest } letters, as in <code>/room title Our family</code>
room-untitled = Janggi room
room-none = There is no open room here. An admin can open one with <code>/room</code>.
room-in-group = When an admin sends <code>/room</code> in a group, it gets a room that people without Telegram can join by a link.
room-no-address = A room needs a web address. Whoever runs the bot can set <code>JANGGI_PUBLIC_URL</code>, or start it on the home Wi-Fi with <code>janggi-bot run --lan</code>.
room-no-token = This room is one club with a Telegram group, so it works only while the bot is connected to Telegram. Please tell whoever runs the bot.
room-admins-only = Only an admin can do that.
room-owner-only = Only the bot's owner can open a room that has no group.
room-new-how = For a room with no group, send <code>/room new TITLE</code>.
room-list = Rooms with no group: { $count }. Tap one for a link that lets you in.
room-row = { $number }. { $title }
room-row-closed = { $number }. { $title } (open again)
room-unknown = No room without a group has that number.
usage-room = <code>/room</code> alone gives the link. It may be followed by <code>reset</code>, <code>close</code>, <code>me</code>, <code>title TEXT</code>, <code>remove NAME</code>, <code>link NAME</code>, <code>admin NAME</code> or <code>erase NAME</code>.
button-room-close = Yes, close it

## Personal links

button-room-me = Enter under my own name
button-room-fetch = Get the personal link
room-fetch = { $name }, nobody else may see a personal link, so it comes in your private chat with the bot. Tap the button within 10 minutes.
room-fetch-nothing = No personal link is waiting for you. Send <code>/room me</code> in the group, and tap again within 10 minutes.
room-own-link =
    This link lets you into the room under your own name. It works once, within { $lasts }. Do not send it to anyone.
    { $link }
room-members-link =
    This link lets { $name } back in. It works once, within { $lasts }. Send it to them alone, not to a group.
    { $link }

## Members

room-empty = Nobody has joined the room yet.
room-whom = Whom do you mean? Give the whole name: { $names }
room-namesakes = Several members have that name. In the room, send the command without a name as a reply to that person.
room-not-yourself = You cannot do that to yourself. To erase your name and what you wrote, send <code>/forget</code>.
room-has-account = { $name } came in with a Telegram account, so only they can do that: <code>/room me</code> in the group gives a personal link, and <code>/forget</code> erases them.
room-is-owner = { $name } owns the bot, so that cannot be done.
room-was-removed = { $name } has already been removed. To let them back in: <code>/room link { $name }</code>
room-removed = { $name } has been removed from the room. Their results and what they wrote are still there.
button-room-erase = Erase their name and messages too
room-erase-ask = Erase the name, the messages and the rating of { $name }? They lose their running games and the rest of their contest games. Past games stay, with no name. This cannot be undone.
room-erased = The name and the messages are erased.
room-admin-made = { $name } is now an admin of the room too.
forget-ask-in-room =
    Erase the name, the results and all the messages of { $name }, and leave the room? It cannot be undone. The tables at which you sit end. Games with others stay, with no name.
    Tap below or send <code>/forget yes</code>.
