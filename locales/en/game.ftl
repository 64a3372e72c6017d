## Names and lengths of time

person = { $name }
nameless = No name
computer = Computer, level { $level }
pairing = 🟢 { $cho } vs 🟥 { $han }
span-seconds = { $count } s
span-minutes = { $count } min
span-hours = { $count ->
        [1] 1 hour
       *[other] { $count } hours
    }
span-days = { $count ->
        [1] 1 day
       *[other] { $count } days
    }

## Opening a table

no-game = No game is open. Start one with /new.
table-waiting = A table is waiting for an opponent: /join it. In { $left } anyone may replace it.
table-yours = You are in a game here. Finish it, or /cancel it, before you open another.
table-busy = Others are playing here. You can open a table when their game is over.
table-abandoned = A game here has stood still for three days. Anyone may /cancel it, and its record is kept.
rematch-players-only = Only the players of the last game can ask for a rematch. Open a new table with /new.
not-opener = Only the person who opened the table can do that. To play, /join it.
not-seated = Only the two players can do that.
already-opener = This is your own table, so wait for a friend to join. To play both sides send <code>/join solo</code>, and for the computer /ai.
already-seated = You already have a seat at this table.
seats-taken = Both seats are taken. You are welcome to watch!
seat-is-kept = That seat is kept for { $who }. You are welcome to watch!
seat-is-free = There is no opponent yet. The game starts when someone sends /join.
handicap-on-given = A game that starts from a given position cannot have a handicap.
given-start = This table starts from this position.
over-already = Under these rules that position is already a finished game. Choose another.
fen-refused = A game cannot start from that position. { $why }
fen-rows = It has { $rows } rows, not 10.
fen-row-length = Row { $row } does not hold 9 points.
fen-letter = “{ $letter }” is not a piece.
fen-turn = End it with the side to move: w for Cho, b for Han.
fen-no-general = { $side } has no general.
fen-too-many = { $side } has too many { $piece }s.
fen-outside = The { $piece } on { $point } is outside its palace.
fen-waiting-in-check = { $side } is in check but not to move.
button-new = Open a table
button-solo = Play both sides
button-board = Show the board
button-cancel = Clear the table

## The computer

button-ai = Play the computer
pick-level = Choose how well the computer plays. Level 1 suits a first game.
level-1 = 1 · First steps
level-2 = 2 · Beginner
level-3 = 3 · Casual
level-4 = 4 · Steady
level-5 = 5 · Strong
level-6 = 6 · Very strong
level-7 = 7 · Expert
level-8 = 8 · Full strength
level-unknown = The computer's levels go from 1 to { $top }, as in <code>/ai 3</code>.
thinking = Thinking…
hint = 💡 { $who } asked for a hint: <b>{ $best }</b>
hint-unrates = A game with a hint is unrated.
button-take-hint = Play this move
barred-hints = There are no hints in this game. /moves always shows where a piece can go, and a game opened with <code>/new friendly</code> or <code>/ai friendly</code> has hints.

## Setups

setup-title = Choose { $side }'s setup
setup-opponent = Han chose: { $setup }
setup-choose = { $sign } { $who } ({ $side }), choose where your horses and elephants stand. Number 1 suits a first game.
setup-unknown = A setup is inner, outer, left or right, or its number in the picture: <code>/setup 1</code>.
setup-first = { $who } ({ $side }) must choose a setup first.
setups-chosen = The setups have been chosen already.

## The board

badge-turn = To move
badge-check = Check!
badge-bikjang = Bikjang!
badge-winner = Winner
counter = Move { $plies }
counter-of = Move { $plies } / { $total }
byoyomi = { $seconds } s × { $periods }
turn = { $sign } { $side } to move: { $who }
captured = ({ $side } took { $owner }’s { $piece })
call-check = ⚡<b>Check!</b>
call-answer = 🛡<b>Check answered!</b>
how-to-move = Tap a piece below, or reply to this message with two points, such as <code>{ $from } { $to }</code>.
pick-target = { $sign } { $who }, where shall it go?
other-turn = It is not your turn: { $who } ({ $side }) is to move.
earlier-moves = Before that: { $moves }
text-board-legend = Hangul is Cho and Hanja is Han. Pictures cannot be sent here, so the board is shown as text.
notice-bikjang = 👀 <b>Bikjang!</b> Break it or accept it. If you accept, { $verdict }
bikjang-how = To accept bikjang, which ends the game, send /bikjang or tap its button.
notice-pass = ⚠️ One more pass ends the game, and { $verdict }
notice-limit = ⏳ Moves left before the limit: { $left }. As things stand, { $verdict }
notice-floor = ⏳ If { $side } falls to { $floor } points, the game ends. { $side } has { $score } now.
notice-settle = ⏳ The next move with no capture or check ends the game. As things stand, { $verdict }
notice-shuttle = 🔁 After four trips, the piece on { $from } may not go back to { $to } now.
verdict-points = { $side } wins by { $high } to { $low }.
verdict-draw = it is a draw. ({ $side } leads by { $high } to { $low }.)
now-side = { $sign } { $who } plays { $side }.
now-time = { $sign } { $side }'s time: { $left }
now-no-move = Nobody has moved yet.
now-check = ⚡ { $side } is in check.
now-no-check = Nobody is in check.
now-plies = Moves played so far: { $plies }.
button-pass = Pass
button-bikjang = Accept bikjang
button-undo = Undo
button-hint = Hint
button-draw = Draw
button-resign = Resign
button-help = Help
button-other-piece = ↩ Another piece
button-moves = Show where { $from } can go
score-side =
    { $sign } <b>{ $side }: { $score }</b>{ $name }
    { $sum } = { $score }
score-komi = komi { $komi }
score-lead = { $side } leads by { $gap }.

## Questions

ask-how = { $question } (/yes, /no)
ask-move = { $who }, do you mean <b>{ $played }</b>?
ask-move-others = If not, choose below.
ask-where = You have both a task and a game open. Which is this for? You can also send it as a reply to that picture.
button-for-task = The task
button-for-game = My game
move-not-made = I have not played it. Say it again, or tap a piece.
ask-resign = { $answerer }, resign this game?
ask-pass = { $answerer }, passing now ends the game, and you lose. Pass all the same?
ask-draw = 🤝 { $asker } offers a draw. { $answerer }, do you agree?
ask-undo =
    ↩️ { $asker } asks to take back { $plies ->
        [1] one move
       *[other] { $plies } moves
    }. { $answerer }, do you agree?
ask-cancel = { $asker } asks to cancel the game, with no result. { $answerer }, do you agree?
ask-card = 📜 { $asker } asks to change the card as follows. { $answerer }, do you agree?
agree-resign = I resign
agree-pass = Pass and lose
agree-draw = Accept the draw
agree-undo = Allow it
agree-cancel = Clear it
agree-card = Agree
button-no = No
declined = { $who } declined { $matter }. Play on.
matter-draw = the draw
matter-undo = the undo
matter-cancel = to clear the table
matter-card = the change
withdrawn = Never mind, then. Play on.
question-replaced = The earlier question is withdrawn.
undone =
    ↩️ { $plies ->
        [1] One move was
       *[other] { $plies } moves were
    } taken back.
no-question = There is no question to answer.
already-asked = That question is open already, and waits for /yes or /no.
others-question = That question is for { $who } ({ $side }).
undone-by =
    ↩️ { $who } took back { $plies ->
        [1] one move
       *[other] { $plies } moves
    }.
undos-left = Undos left: { $counts }
undos-of-side = { $side } { $left }
undos-used-up = { $who } has no undos left as { $side } in this game.
nothing-to-undo = You have no move to take back yet.
barred-undo = There is no undo in this game.
cancel-not-yours = Only the players or an admin can clear this table. Anyone can once it has stood still for ten minutes before the first move, or three days after it.

## Time

byoyomi-begins = ⏳ { $who }, your main time is over. Each move now has { $seconds } seconds, and going over { $periods ->
        [1] once
        [2] twice
       *[other] { $periods } times
    } loses.
clock-warning = ⏰ { $who }, move within { $left } or lose on time!
reminder = 🔔 { $who }, it has been your turn for a day. In two more, your opponent may /claim the game.
reminder-alone = 🔔 { $who }, your game has stood still for a day. Shall we go on?
button-claim = Claim the game
claim-own-turn = Only the player who is kept waiting can claim the game, and it is your turn.
claim-too-early = You can claim the game once your opponent has not moved for three days. That is in { $left }.
barred-claim = A game with a clock is decided by the clock, not by a claim.

## Endings

won = 🏆 <b>{ $who } wins as { $side }!</b>
drawn = 🤝 <b>It is a draw.</b>
cancelled = The table is cleared.
cancelled-kept = The table was cleared with no result. Its record is kept.
ended-checkmate = Checkmate on move { $plies }.
ended-bikjang = Bikjang was accepted, which ends the game.
ended-double-pass = Both sides passed in a row, which ends the game.
ended-repetition = The same position came a third time, which ends the game.
ended-floor = One side’s score fell low enough to end the game.
ended-move-limit = Move { $plies } was the last, which ends the game.
ended-no-move = There was no legal move, which ends the game.
ended-resignation = { $loser } resigned.
ended-agreement = The players agreed to it.
ended-time = { $loser } ran out of time.
ended-abandonment = { $loser } left the game, and forfeits it.
ended-on-points = The points decided it.
final-scores = Cho { $cho }, Han { $han } with the komi
longest-game = Even with no move limit, a game has at most { $plies } moves.
result-win = { $side } wins
result-draw = Draw
result-cancelled = Cancelled
reason-checkmate = checkmate
reason-bikjang = bikjang
reason-double-pass = two passes
reason-repetition = repetition
reason-floor = low score
reason-elsewhere = played elsewhere
reason-move-limit = move limit
reason-no-move = no move
reason-resignation = resignation
reason-agreement = agreement
reason-time = time
reason-abandonment = abandonment
button-replay = Replay
button-review = Review mistakes
button-record = Record
button-rematch = Rematch
