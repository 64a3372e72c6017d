## Arriving

bot-description =
    I referee Janggi (Korean chess) in your group chat.
    • Play by messages, and see the board as a picture.
    • Agree on your house rules with one card.
    • Ask how a piece moves, and get a diagram.
    Add me to a group, or play the computer here.
bot-short-description = Janggi (Korean chess) in your group chat, with house rules, lessons in pictures and a computer to play.
welcome =
    Hello! I will referee Janggi in this chat.
    Open a table with /new, and the game starts when a friend sends /join.
    New to Janggi? Read the /guide, or ask with /help.
welcome-private =
    Hello! I referee and teach Janggi.
    Play the computer here with /ai, send a friend a link with /invite, or add me to a group.
    New to Janggi? Read the /guide, or ask with /help.
button-guide = Picture guide
language = English
chat-not-allowed = This bot serves only the chats that its operator allows. Give them this chat's id: <code>{ $id }</code>

## Anywhere

unknown-command = I don't know that command. /help shows what I can do.
talk-hello = Hello! Shall we play? Or just ask me anything about Janggi.
talk-thanks = You are welcome! Ask me any time.
talk-unknown = I did not understand that. Ask something like “<code>how does the cannon move?</code>”, or tap a button.
talk-unknown-on-turn = I did not understand that. Say a move like “<code>79 78</code>” or “<code>middle soldier forward</code>”.
stale-button = That button is out of date. Use the ones on the latest message.
anonymous = You are writing anonymously or as a channel, so I cannot tell who you are, and you cannot sit or play. Write as yourself, or tap a button.
rights-unavailable = I cannot check who is an admin just now. Try again in a moment.
slow-down = One moment, that is too fast! Ask again in a minute or so. Moves still go through.
chat-busy = This chat has more requests than I may answer. If yours got no answer, send it again in a minute or so. Moves still go through.
job-failed = My calculation went wrong. Please ask again. A running game goes on with /board.
files-forbidden = I may not send files in this chat. An admin can allow it.
file-not-sent = The file would not go through, so I gave it up. Please ask again in a while.
file-unconfirmed = Sending the file took too long, so I gave it up. If it has not come, please ask again.
request-failed = Something went wrong with the stored data, so I could not do that. Nothing has changed.
jobs-busy = I am already reading or reviewing three things for this chat. Send it again when one is done.
wait-moved = Move played. The board shows in about { $seconds } s.
wait-shown = Got it. It shows in about { $seconds } s.

## Settings

settings =
    ⚙️ <b>This chat's settings</b>
    Choose the language, the pieces' faces, whether old boards are removed, and who may change the standing /rules.
    Tables that may be open at once: { $tables }.
setting-lang-ko = 한국어
setting-lang-en = English
setting-faces-hanja = Hanja faces (車)
setting-faces-hangul = Hangul faces (차)
setting-boards-remove = Remove old boards
setting-boards-keep = Keep old boards
setting-lock-off = Rules: anyone
setting-lock-on = Rules: admins only
settings-unknown = That is not a setting, so nothing has changed. They are <code>lang=ko|en</code>, <code>faces=hanja|hangul</code>, <code>boards=remove|keep</code>, <code>lock=off|on</code> and <code>tables=1</code> to <code>8</code>.
settings-admins-only = Only an admin can lock or unlock the rules.
language-set = I will speak English here.
language-unknown = Send <code>/lang en</code> for English or <code>/lang ko</code> for Korean.

## Personal things

forget-ask =
    Erase the name, results, ratings and exercise progress of { $name } in every chat? It cannot be undone. The games and settings of your private chat with me go too, and the tables at which you sit end. Games with others stay, with no name.
    Tap below or send <code>/forget yes</code>.
forget-games =
    ⚠️ You would resign { $games ->
        [1] the game
       *[other] the { $games } games
    } that you are playing.
forget-contests =
    ⚠️ You would leave { $contests ->
        [1] the contest
       *[other] the { $contests } contests
    } that you have entered, and forfeit your remaining games there. In a league where you have played under half of your games, your results are struck for your opponents too, which can change who wins it.
button-forget = Erase them
forgotten = Your name and statistics are erased.
report-how = If an explanation is wrong, say so in up to { $longest } characters, as in <code>/report the cannon's page is confusing</code>. I do not keep who sent it.
report-too-many = This chat has sent so many reports that I did not keep this one. Please send it again in an hour.
report-thanks = Thank you! The operator gets your words, without your name.

## The command menu

menu-new = Open a table
menu-ai = Play the computer
menu-invite = Invite anyone with a link
menu-m = Play a move, as in /m 79 78
menu-board = Show the board
menu-rules = Show or change the house rules
menu-help = Ask about a piece, a rule or a command
menu-puzzle = A mate puzzle
menu-replay = Step through a past game
menu-room = A room for family without Telegram
menu-league = Open or show a league
menu-settings = This chat's settings

## The members of the local chat

member-first = Tiger
member-second = Rabbit
member-spectator = Spectator
member-dragon = Dragon
member-snake = Snake
member-sheep = Sheep
member-monkey = Monkey
member-rooster = Rooster
member-dog = Dog
member-pig = Pig
member-mouse = Mouse
member-ox = Ox
