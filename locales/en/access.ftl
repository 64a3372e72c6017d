## Chats that are not served

access-asked = This bot serves only the chats that its owner allows. I will ask, and say so here if they agree.
access-asked-private = This bot serves only those whom its owner allows. I will ask. If you are in a group that has this bot, tap one of its buttons there once, and come back.
access-dropped = Sorry, this bot serves only the chats that its owner allows.

## The owner's link

owner-made = You are now this bot's owner. It plays Janggi in the chats that you add it to or allow.
owner-in-group = If others want to use it, I will ask you in private. Please open our private chat once, with the button below.
owner-in-private = If others want to use it, I will ask you here. /chats lists the chats.
owner-anonymous = That was sent anonymously, so I cannot tell who the owner is. Run <code>janggi-bot owner</code> on the bot's computer, and open its new link for a private chat.
owner-link-spent = That link has been used or has expired. <code>janggi-bot owner</code> on the bot's computer prints a new one.
button-owner-group = Add the bot to a group
button-owner-private = Open the private chat

## Requests

request-group = This group would like to use the bot: { $title }
request-private = This person would like to use the bot in private: { $title }
request-asker = Asked by { $name }
request-how = Tap a button, or send <code>/chats allow { $number }</code> or <code>/chats refuse { $number }</code>.
request-others = Other requests that wait: { $count }. See /chats
request-last = There are many requests, so for a while I will only collect them in /chats.
button-allow = Allow
button-refuse = Refuse
button-drop = Drop

## /chats

usage-chats = <code>/{ $name }</code> shows the list. Give a number from it, as in <code>/{ $name } allow 3</code> or <code>/{ $name } drop 3</code>.
chats-owner-only = Only the bot's owner can list its chats, in their private chat.
chats-by-setting = <code>JANGGI_ACCESS</code> or <code>JANGGI_ALLOWED_CHATS</code> now decides which chats are served. Remove that setting to decide here.
chats-no-such = The list has no number { $number }. See the present list: /chats
chats-none = There is no chat on the list yet. Add me to a group.
chats-waiting = <b>Waiting for your answer</b>
chats-served = <b>Served</b>
chats-shut = <b>Dropped</b>
chats-group = { $number }. Group { $name } ({ $id })
chats-person = { $number }. Person { $name } ({ $id })
chats-untitled = unnamed
chats-how = Tap a button, or send <code>/chats allow NUMBER</code> or <code>/chats drop NUMBER</code>. Dropping deletes no game.
chats-allowed =
    Allowed: { $name }
    To stop that, send <code>/chats drop { $number }</code>
chats-dropped =
    Not served: { $name }
    Its records and running games are kept. To allow it, send <code>/chats allow { $number }</code>
