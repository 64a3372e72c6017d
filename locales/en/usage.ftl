## Words that a command cannot read, and what it takes instead

unread-words = I did nothing, as I cannot read what follows <code>/{ $name }</code>: “{ $words }”
usage-new = Name an opponent as in <code>/new @name</code>, a side as in <code>/new han</code>, or rules as in <code>/new friendly</code>. To play the computer, send /ai.
usage-ai = Give one level from 1 to 8, as in <code>/ai 3</code>. A side (<code>han</code>), rules (<code>friendly</code>) or a formation for the computer (<code>gwima</code>) may follow. To practise a formation yourself, send <code>/ai gwima practice</code>.
usage-opening = Give a formation, or moves from the start of a game, as in <code>/opening gwima</code>, <code>/opening 79 78 41 42</code> or <code>/opening cho inner han left</code>.
    The formations are Gwima, Wonangma, Myeonsang, Yanggwima and Yanggwisang.
usage-invite = /invite alone makes a link that seats one person. A side (<code>han</code>) or rules (<code>friendly</code>) may follow. <code>/cancel</code> withdraws an invitation.
usage-join = /join alone takes the free seat. To play both sides of a table that you opened, send <code>/join solo</code>.
usage-guide = Give a page from 1 to 6, as in <code>/guide 3</code>, or send <code>/guide summary</code>. Ask about anything else as in <code>/help bikjang</code>.
usage-puzzle = <code>/puzzle daily</code> brings one every day, and <code>/puzzle daily off</code> stops that.
usage-game = Alone, it means the last game. For another, give its number in /games, as in <code>/{ $name } 3</code>.
usage-games = Give a page, as in <code>/games 2</code>.
usage-rank = /rank covers all games, and <code>/rank month</code> and <code>/rank year</code> cover that period.
usage-tables = Give a table's number, as in <code>/tables 2</code>.
usage-contest = After <code>/{ $name }</code>, write just one of <code>join</code>, <code>start</code>, <code>play</code>, <code>table</code>, <code>leave</code>, <code>return</code> and <code>cancel</code>.
usage-bare = To use it, send <code>/{ $name }</code> with nothing after it.

## What the bot cannot take in

cannot-hear =
    🎤 I cannot hear voice messages.
    Tap the <b>microphone on your keyboard</b> and speak, and it types for you. Send me that text.
cannot-see =
    📷 I cannot see photos or videos.
    If it shows a board, copy it with <b>Set up a position</b>. For the score alone, tap <b>Count points</b>.

## Buttons for the commands that a message offers

button-invite = Invite a friend
shortcut-join = ✋ Join
shortcut-games = Past games
shortcut-tables = Open tables
shortcut-notes = Our notes
shortcut-invitation = The invitation
shortcut-league = Open a league
shortcut-knockout = Open a knockout
shortcut-position = 📌 Set up a position
shortcut-count = 🧮 Count points
question-too-long = That question is too long. Ask it in at most { $longest } characters.
