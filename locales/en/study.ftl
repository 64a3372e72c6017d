## Exercises

learn-how = Tap a piece, or reply to this message with your move. (Solved: { $done } of { $count })
learn-progress = Solved: { $done } of { $count }
learn-finished = 🎓 You have solved all { $count }! Now play the computer at level 1, or go on to tactics.
tactics-finished = 🎓 You have solved all { $count } tactics! Now try them on the computer at level 3, or take on a puzzle.
button-tactics = Tactics ▶
button-puzzle = A puzzle
learn-unknown = The exercises go from 1 to { $count }. An answer is two points, such as <code>82 42</code>.
button-again = Show it again
button-next-exercise = Next exercise ▶
button-previous = ◀ Previous
button-next = Next ▶

## Puzzles

puzzle-task =
    🧩 <b>Puzzle { $number }</b> · { $sign } { $side } to move and mate in { $moves }.
    Anyone may tap a piece or reply with a move. There is no bikjang here.
puzzle-checks-only = Every move must give check.
puzzle-task-best =
    🧩 { $sign } { $side } to move. Find the best move.
    Anyone may tap a piece or reply with a move.
puzzle-task-own =
    🧩 <b>Our puzzle</b> · { $sign } { $side } to move and mate in { $moves }.
    Anyone may tap a piece or reply with a move. There is no bikjang here.
puzzle-counter = Mate in { $moves }
puzzle-attacker = Attack
puzzle-defender = Defence
puzzle-right = 👍 <b>{ $played }</b> by { $who } is right! I answer <b>{ $reply }</b>.
puzzle-wrong = Not quite, { $who }: <b>{ $played }</b> does not force mate in time. Try again!
puzzle-no-check = Not quite, { $who }: <b>{ $played }</b> is no check, and here every move must be one.
puzzle-refuted = The defence (the arrow): <b>{ $reply }</b>
puzzle-solved = 🎉 <b>{ $played }</b> is checkmate! Solved by { $who }.
puzzle-punished = The answer to it (the arrow): <b>{ $reply }</b>
puzzle-not-best = Not quite, { $who }: there is a better move than <b>{ $played }</b>. Try again!
puzzle-found = 🎉 <b>{ $played }</b> is a good move! Found by { $who }.
puzzle-solution = 🧩 { $name } asked for the solution.
puzzle-hint = 💡 Look at each check that you could give, and see whether the general still has a way out.
puzzle-hint-best = 💡 Look first at what is threatened, and at what you could take for nothing.
puzzle-over = That puzzle is over. /puzzle sets a new one.
puzzle-how = /puzzle sets one, <code>/puzzle 2</code> a mate in two (1 to 4), and <code>/puzzle #357</code> that puzzle (1 to 400). <code>/puzzle solution</code> solves it, and <code>/puzzle daily</code> brings one a day.
puzzle-of-the-day = ☀️ Today's puzzle.
puzzle-daily-on = I will set a puzzle every day at this time. To stop, send <code>/puzzle daily off</code>.
puzzle-daily-off = There will be no more daily puzzles.
button-solution = Solution
button-next-puzzle = Another puzzle
button-daily = One a day

## Replays

no-past-game = No game has been played here yet. Open one with /new.
game-unknown = This chat has no such game. Choose one from /games.
game-elsewhere = That game was played elsewhere, so it has a result but no moves.
replay-heading = 🎞 <b>Replay</b>, move { $plies } of { $last } · { $pairing }
replay-how = Step with the buttons, or reply with a move's number.
replay-past-end = This game ends at move { $last }.
replay-slip = <b>{ $mark } { $name }</b> · better: { $better }
replay-no-comment = That move has no comment.
animation-too-long = An animation holds at most { $longest } moves.
button-animation = GIF
button-play-on = Play from here
button-next-comment = 💬 Next comment: move { $ply }
button-whole-comment = 💬 The whole comment
button-play-as = Play as { $side }

## Records

record-caption = 📄 { $pairing } · { $plies ->
        [1] 1 move
       *[other] { $plies } moves
    }
record-how = /record sends a file for Janggi programs (CP949), <code>/record utf8</code> one in UTF-8, and <code>/record pgn</code> one in PGN. <code>/record all</code> holds all your games in this chat.
record-all-caption = 📄 { $name }’s games in this chat: { $count }
record-all-parts = This is file { $part } of { $parts }, with up to { $most } games each. Ask for another as in <code>/record all 2</code>.
record-all-none =
    { $parts ->
        [0] You have no games in this chat yet.
       *[other] Your games end with file { $parts }.
    }
button-utf8 = Send it in UTF-8
file-heading = 📂 It holds <b>{ $count ->
        [1] 1 game
       *[other] { $count } games
    }</b>. Tap a number, or reply with one.
file-first = I will open the file first. Tap <b>Review</b> or <b>Analyse</b> under its game.
file-too-large = That file is too large. I open up to 10 MB.
file-too-many = That file has too many games. I open up to { $most } in one.
file-is-go = That is a record of Go, not Janggi. Tygem's Go records are .gib files too.
file-no-games = I found no Janggi game in that. Send a .gib or PGN file, or moves such as <code>/replay 1. 79졸78 2. 12마33</code>.
file-not-fetched = I could not fetch the file. Check that it is under 10 MB, and send it again.
file-no-room = I have no room to keep this file just now. Send a smaller one with only the games that you need, or try again in a few days.
file-game-unknown = There is no such game: the number is wrong, or the file is old. I keep the latest five files for 30 days.
flaw =
    ⚠️ Game { $number }, { $ply ->
        [0] its start
       *[other] move { $ply }
    } ({ $text }): { $cause }
flaws-more = ⚠️ More damaged games: { $count }.
flaw-start = the setup or the starting position is not valid.
flaw-unreadable = it cannot be read as a move.
flaw-long = I read at most 2,000 moves of a game.
flaw-missing = that piece is not on that point.
flaw-turn = the piece belongs to the side that is not to move.
flaw-check = it leaves the general to be captured.
flaw-blocked = another piece is in the way.
flaw-truncated = the record breaks off after the move quoted.
start-inferred = ℹ️ The record gives no setups, so these are inferred from its moves.
flaw-illegal = the rules do not allow that move.

## Reviews

review-running = I do not review a game that is still being played. Choose a finished one from /games.
review-no-moves = That game has no moves to review.
review-busy = I am busy with a review here. Ask again when it is done.
review-progress = 🔎 Reviewing { $bar } { $percent }%
review-title = Who stood better?
review-better = { $side } better
review-axis = Move
review-summary =
    🔎 <b>Review</b> · { $pairing }
    { $count ->
        [0] No move changed the game much.
        [1] The move that changed the most follows.
       *[other] The { $count } moves that changed the most follow.
    }
review-side = { $sign } <b>{ $side }</b>: { $accuracy }% accurate
review-formation = { $name } formation
review-marked = { $mark } { $name }: move { $plies }
review-point =
    <b>Turning point { $number }</b> · { $sign } { $played }
    { $side }'s chances fell from { $before }% to { $after }%.
    Better (the arrow): <b>{ $better }</b>
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## Standings

games-heading = 📚 <b>Past games</b>: { $count } · tap a number to replay one.
game-line = <b>{ $number }.</b> { $pairing } · { $plies ->
        [1] 1 move
       *[other] { $plies } moves
    } · { $remark }
game-line-elsewhere = <b>{ $number }.</b> { $one } and { $other } · no moves · { $remark }
results =
    { $wins } won, { $losses } lost{ $draws ->
        [0] {""}
       *[other] , { $draws } drawn
    }
stats-heading = 📊 <b>{ $name }</b>: { $results }
stats-rating = Rating { $rating } · number { $place } of { $count }
stats-side = { $sign } As { $side }: { $results }
stats-elsewhere = 📝 Played elsewhere: { $results }
stats-opponents = <b>Head to head</b>
stats-none = { $name } has not finished a game against anyone in this chat yet.
stats-unknown = Nobody of that name has played in this chat.
rank-none = There is no ranking yet. It starts when two people finish a game with no handicap and no hint.
rank-title = Our Janggi ranking
rank-name = Name
rank-rating = Rating
rank-results = Won – lost – drawn
rank-tally = { $wins } – { $losses } – { $draws }
rank-fallback = Player
rank-footer = Solo, computer, handicap and hinted games do not count

## The coach

slip = 💡 You gave away the { $piece } on { $at } for nothing.
slip-undo = Take it back and try again?
button-try-again = ↩ Try again
button-why = Why?
why-barred = This game has no hints, so ask me once it is over.
why-nothing = No piece and no game has been lost yet.
why-piece = 🔍 <b>Why the { $piece } on { $at } was lost</b> · { $played }
why-unguarded = The piece with the arrow attacked it, and nothing could capture in return.
why-bad-trade = Even with a capture in return, the trade was a loss.
why-no-mistake = It was no mistake: either a fair trade, or there was no good way to save it.
why-game = 🔍 <b>{ $sign } Why { $side } lost</b>
why-no-single-move = No single move threw the game away.
why-allowed = The costly move: <b>{ $played }</b>
    It allowed { $reply }.
why-ended = The costly move: <b>{ $played }</b>
    It ended the game.
why-saved = The arrow would have saved it: <b>{ $better }</b>
why-better = The arrow was better: <b>{ $better }</b>

## Retrying mistakes

retry-heading = 🔁 <b>Retry { $number } of { $count }</b> · in the game: { $played }
retry-unreviewed = Review that game first, so that I can find its mistakes.
retry-whose = Whose mistakes do you want to retry?
retry-none = There is no mistake to retry. Well played!
retry-finished = 🎓 That was the last mistake of this game!
button-retry = 🔁 Retry { $side }’s mistakes
button-next-mistake = Next mistake ▶

## Positions and their analysis

position-how =
    Set up a position by its pieces and points: <code>/position cho general 95 chariot 22 38 han general 14 cho to move</code>
    A point is its row (1 to 9, then 0, from the top) and its column (1 to 9 from the left). The text that /fen gives works too.
position-set =
    📌 <b>The position is set up</b> · { $sign } { $side } to move
    Analyse it, pose it as a puzzle, or play it against the computer. There is no bikjang here.
    To copy: <code>{ $fen }</code>
position-gone = That position is too old, and is gone. Please set it up again (/position).
placing-loose = Each piece needs a side and a point.
placing-no-point = The board has no such point: <b>{ $digits }</b>
placing-occupied = Two pieces stand on { $point }.
posed = { $name } has posed this one.
posed-no-mate = { $name } has posed this one. I found no forced mate in it.
analysis-heading = 🔬 <b>Analysis</b> · { $sign } { $side } to move
analysis-of = { $pairing } · after move { $plies }
analysis-line = <b>{ $rank }. { $first }</b> · { $prospect }
line-mate = { $last } mate
analysis-legend = <i>The green arrow is 1, and the violet ones 2 and 3. The points also count how well the pieces stand.</i>
analysis-over = The game is over in that position. Choose an earlier one.
engine-barred = That position is from a game that two people are playing, so the computer cannot look at it until that game is over.
analysis-barred = That position is from a game being played without hints. I will analyse it once the game is over.
analysis-spent = You have used up an hour’s analyses. Please try again in { $wait }.
prospect-level = level
prospect-ahead = { $side } +{ $points }
prospect-decision = { $side } wins on points
prospect-mate = { $side } mates in { $moves }
button-analyse = Analyse this position
button-pose = 🧩 Pose as a puzzle
button-study-board = 👆 Analysis board
button-editor = 👆 Place pieces by hand
