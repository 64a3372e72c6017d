# Help, the guide and the exercises. A page stands under a picture, so with its quoted rules it holds 1,000 characters.

lesson-piece-on = { $piece } on { $point }
lesson-cover = Learn Janggi
lesson-menu =
    <b>Let’s learn Janggi!</b>
    New here? Start with the <b>picture guide</b>. It is only six pages.
    Or just ask:
    <code>/help how does the cannon move?</code>
lesson-unknown =
    I found no help for “{ $word }”.
    Is it one of those below?
lesson-unknown-word =
    I don't know that word: “{ $word }”.
    Ask in other words, or look below.
lesson-no-page =
    I don't know about that. I can explain Janggi's rules, and how to use me.
    Ask in other words, or look below.
lesson-link-help = 🏠 Menu
lesson-link-guide = 📖 Picture guide
lesson-link-guide-summary = ⏱ In a minute
lesson-link-learn = ✏️ Practise
lesson-link-new = 👥 New game
lesson-link-ai = 🤖 Computer
lesson-link-puzzle = 🧩 Mate puzzle
lesson-link-rules = 📜 Our card

lesson-link-rule = 📜 Set: { $name }
lesson-link-tactics = ✏️ Tactics
lesson-link-invite = ✉️ Invite
lesson-link-undo = ↩️ Ask to undo
lesson-link-hint = 💡 Get a hint
lesson-link-draw = 🤝 Offer a draw
lesson-link-resign = 🏳️ Resign
lesson-link-settings = ⚙️ Change faces
lesson-link-flip = 🔄 Flip it
lesson-link-stats = 📊 My results
lesson-link-games = 📚 My games
lesson-mate-check = Check from the { $attackers }: no block, capture or escape helps.
lesson-mate-covered = ✕ { $points }: covered by the { $attacker }.
lesson-mate-own = ✕ { $points }: taken up by its own side.

## How each piece moves, in one sentence

lesson-way-chariot = A chariot goes along a row or a column, as far as the way is clear.
lesson-way-cannon = A cannon goes along a row or a column, jumping exactly one piece.
lesson-way-horse = A horse goes one step straight, then one step diagonally outward.
lesson-way-elephant = An elephant goes one step straight, then two steps diagonally outward.
lesson-way-soldier = A soldier goes one step forward or sideways.
lesson-way-general = A general goes one step along a line, inside its palace.
lesson-way-guard = A guard goes one step along a line, inside its palace.

## Pieces

topic-chariot-name = Chariot
topic-chariot =
    <b>Chariot{ $hanja } · { $value } points</b>
    { lesson-way-chariot } It never jumps, and it can capture the first enemy that it meets.
    In a palace it also rides the diagonals. It is your strongest piece, so look after it!
topic-cannon-name = Cannon
topic-cannon =
    <b>Cannon{ $hanja } · { $value } points</b>
    { lesson-way-cannon } It must jump to capture too, and the piece that it jumps may be on either side.
    But <b>a cannon never jumps a cannon and never captures one.</b>
    From a palace corner it can also jump diagonally over a piece in the centre.
topic-horse-name = Horse
topic-horse =
    <b>Horse{ $hanja } · { $value } points</b>
    { lesson-way-horse }
    A piece on that first, straight step <b>blocks</b> it (멱, myeok).
    In a palace it moves just the same.
topic-elephant-name = Elephant
topic-elephant =
    <b>Elephant{ $hanja } · { $value } points</b>
    { lesson-way-elephant }
    A piece on either of the two points on its way <b>blocks</b> it (멱, myeok).
    It may cross the whole board, and in a palace it moves just the same.
topic-soldier-name = Soldier
topic-soldier =
    <b>Soldier{ $hanja } · { $value } points</b>
    { lesson-way-soldier } It captures the same way, and it <b>never goes back.</b>
    In the enemy palace it may also go forward along a diagonal.
topic-general-name = General
topic-general =
    <b>General{ $hanja } · your king</b>
    { lesson-way-general } It goes diagonally only where a line is drawn.
    It never leaves the palace or steps where it could be captured.
    It counts no points, but it matters most: if it is checkmated, you lose!
topic-guard-name = Guard
topic-guard =
    <b>Guard{ $hanja } · { $value } points</b>
    { lesson-way-guard } Like the general, it goes diagonally only where a line is drawn, and never leaves.
    It is the bodyguard who steps in front of a check.

## Topics

topic-topics-name = All topics
topic-topics =
    <b>What would you like to know?</b>
    Pick one below, or type it, like <code>/help bikjang</code>
topic-pieces-name = Pieces
topic-pieces =
    <b>The seven pieces</b>
    You start with one general, five soldiers, and two each of chariot, cannon, horse, elephant and guard. Land on an enemy piece to capture it.
    Tap a piece to see how it moves.
    In a game, <code>/moves horse</code> shows where yours can go right now.
topic-board-name = Board
topic-board =
    <b>The board and the palace</b>
    Pieces stand on the <b>points where lines cross</b>, not in the squares. There are 9 columns and 10 rows.
    Cho (green) is at the bottom and Han (red) at the top.
    The nine points around each big ✕ are a <b>palace</b>. The general and the guards never leave theirs.
topic-notation-name = Typing moves
topic-notation =
    <b>Reading points and making moves</b>
    A point is two digits: its row <b>from the top</b> (the bottom row is 0), then its column <b>from the left</b>. So 79 is row 7, column 9.

    To move the soldier from 79 to 78, do any of these:
    • Tap the piece and then the point, on the buttons under the board
    • Reply to the board with <code>79 78</code>
    • Send <code>/m 79 78</code>

    <code>i4h4</code> works too. So does <code>soldier 78</code>, if only one soldier can go there.
topic-setup-name = Setups
topic-setup =
    <b>Setups</b>
    Before the game, the horse and the elephant may swap places on each wing. That makes four setups.
    Han chooses first. Cho sees that choice, then chooses.
    The letters in <code>/setup heeh</code> (horse, elephant, elephant, horse) are read <b>from the left of the picture</b>. The names “left” and “right” are from the player’s own seat.
    For a first game, any of them is fine!
topic-check-name = Check
topic-check =
    <b>Check and its three answers</b>
    When a general could be captured next move, that is <b>check</b> (장군, janggun). It must be answered at once:
    ① <b>Step away</b> with the general
    ② <b>Block</b> the way with another piece
    ③ <b>Capture</b> the attacker
    Against a cannon, you can also move away your piece that it would jump. No move may leave your own general in check.
topic-checkmate-name = Checkmate
topic-checkmate =
    <b>Checkmate</b>
    A check that you cannot step away from, block or capture is <b>checkmate</b> (외통, oetong). Whoever gives it wins at once, whatever the score!
    In the picture, the general can run from one chariot. With a second one covering its way out, it is checkmate.
topic-block-name = Blocking
topic-block =
    <b>Blocking a horse or an elephant</b>
    The points that they pass through are called 멱 (myeok). A piece of either side standing there <b>blocks</b> that way.
    A horse passes one such point, and an elephant two.
    You can answer their check by putting a piece there.
topic-diagonals-name = Diagonals
topic-diagonals =
    <b>The palace diagonals</b>
    They join only the centre of a palace and its four corners.
    • <b>General, guard</b>: one step, in their own palace
    • <b>Chariot</b>: one or two steps, in either palace
    • <b>Cannon</b>: corner to corner, over a piece (not a cannon) in the centre
    • <b>Soldier</b>: one step forward, in the enemy palace
    Horses and elephants take no notice of them.
topic-pass-name = Passing
topic-pass =
    <b>Passing</b>
    To pass is to give up your turn without moving: <code>/pass</code>. It counts as a move.
    You can never pass in check or in bikjang. Otherwise the house rules decide.
topic-bikjang-name = Bikjang
topic-bikjang =
    <b>Bikjang</b>
    The two generals face each other on one column, with nothing between them. The side to move must choose:
    • <b>End it</b>: step the general aside, or put a piece between them.
    • <b>Accept it</b>: <code>/bikjang</code> ends the game with a decision. You may accept even in check.
    Families differ on when it counts.
topic-repetition-name = Repetition
topic-repetition =
    <b>Repetition</b>
    It is the <b>same position</b> when every piece is on the same point and the same side is to move. Going back and forth could last for ever!
    So with this rule on, a move that makes the same position a third time is not allowed. An answer to check or a pass is always fine, and so is the move if no other piece move is left. If checks repeat, the checking side must play something else.
topic-limit-name = Move limit
topic-limit =
    <b>The move limit</b>
    A limit keeps a game from going on too long. Both sides’ moves are counted together, and a pass is a move too.
    With ten moves left, I tell you who leads. A checkmate on the very last move still wins.
topic-score-name = Scores
topic-score =
    <b>Scores and komi</b>
    Your score is the sum of your pieces on the board.
    <b>Chariot 13 · cannon 7 · horse 5 · elephant 3 · guard 3 · soldier 2</b>
    Each side starts with 72, and Han gets <b>1.5 more, the komi</b>. So scores never tie.
    An ending such as accepted bikjang, two passes in a row or the move limit brings a <b>decision</b>. <code>/score</code> shows how things stand.
topic-advantage-name = Cho or Han?
topic-advantage =
    <b>Which side has the advantage?</b>
    Cho moves first, and chooses a setup after seeing Han’s. That is a small advantage, so Han gets <b>1.5 points of komi</b>.
    By custom the stronger or older player takes Han. If the gap is wide, try a <b>handicap</b>, where Han gives up a piece or two.
topic-rules-name = House rules
topic-rules =
    <b>House rules</b>
    Every family plays bikjang, passing and repetition a little differently. So you agree on a <b>card</b> first, and after the first move it cannot change.
    <code>/rules</code> shows the whole card. Change it like <code>/rules friendly</code> or <code>/rules bikjang=off</code>
topic-first-name = First steps
topic-first =
    <b>Learn these three first</b>
    ① { lesson-way-chariot }
    ② { lesson-way-cannon }
    ③ { lesson-way-soldier }
    That is enough to start. Ask about the rest as you play, like <code>/moves horse</code>. If a move is not allowed, I will tell you why, so don’t worry!
topic-tips-name = Tips
topic-tips =
    <b>Three tips</b>
    ① <b>Free your chariots early.</b> Move an edge soldier sideways to open the column.
    ② <b>Give your cannons something to jump.</b> They cannot move without it. Try a horse beside one.
    ③ <b>Keep your guards at home</b>, close to the general. They block checks, so don’t trade them lightly.
topic-commands-name = Commands
topic-commands =
    <b>Commands</b>
    <b>Start</b>
    /new · /join · /setup · /ai (play the computer) · /invite (by a link)
    <b>Play</b>
    /m or /move · <code>/pass</code> · <code>/bikjang</code> (accept it) · <code>/undo</code> · <code>/draw</code> · <code>/resign</code> · <code>/yes</code> · <code>/no</code>
    What they do: /help_pass · /help_bikjang · /help_ending
    <b>The table</b>
    /board · /flip · /score · /fen (the position as text) · <code>/cancel</code> · <code>/pause</code> · <code>/resume</code> · /rematch · <code>/claim</code> (if your opponent has left)
    <b>Rules</b>
    /rules · /note (add your own line) · /title · <code>/agree</code> · /share
    <b>Learn</b>
    /help · /guide · /learn · /moves (where a piece can go) · <code>/hint</code> · /why (what went wrong) · /puzzle · /report (a wrong explanation)
    <b>The club</b>
    /tables · /league · /knockout · /champions · /result · /void · <code>/decline</code> · /room · <code>/new vote</code>
    <b>Past games</b>
    /record (.gib or PGN) · /replay · /review · /games · /stats · /rank
    <b>Study</b>
    <code>/analyse</code> · /opening · /position (set one up) · <code>/pose</code> (as a puzzle) · /retry (your mistakes)
    <b>Settings</b>
    /settings · /lang · /forget (erase your name and statistics)
topic-ending-name = Stopping
topic-ending =
    <b>Stopping a game</b>
    <code>/resign</code> gives it up, and <code>/draw</code> offers a draw. <code>/cancel</code> clears the table with no result, if your opponent agrees.
    <code>/pause</code> stops the game and its clocks for up to two weeks, if your opponent agrees. <code>/resume</code> goes on.
    If your opponent does not move, I remind them after a day, and after three you can <code>/claim</code> the win.
topic-computer-name = Computer
topic-computer =
    <b>Playing the computer</b>
    <code>/ai</code> starts at level 1, and later where you left off. <code>/ai 8</code> is the strongest. It keeps to the house rules too.
    Levels 1 to 3 warn of a mate and give a <code>/hint</code>. <code>/ai 5 gwima</code> asks for a formation. /puzzle sets a mate to solve.
topic-replay-name = Past games
topic-replay =
    <b>Past games</b>
    /replay steps through a game.
    /review finds the mistakes in a whole finished game.
    <code>/analyse</code> gives the best moves in the one position that you are looking at.
    Choose an older game from /games. /record sends it as a file, and a file sent with /replay opens. /stats has your results, and /rank the chat’s table.

    If I don’t answer, send it as a reply to one of my messages, or use the buttons.

## The guide

guide-heading = <b>{ $title }</b> ({ $page }/{ $pages })
guide-previous = ◀ Back
guide-next = Next ▶
guide-1-title = Trap the general to win
guide-1 =
    Cho and Han take turns to move one piece. Land on an enemy piece to capture it.
    The biggest piece is the <b>general</b>. Attack the other general so that nothing can save it. That is <b>checkmate</b>, and you win!
    In the picture, Cho’s two chariots have trapped Han’s general.
guide-2-title = Setting up
guide-2 =
    Pieces stand where the lines cross. <b>Cho</b>, at the bottom, moves first, and <b>Han</b> is at the top. The boxes with diagonals are the <b>palaces</b>.
    You only choose where your horses and elephants start. I set up the rest.
    A point’s number is its row from the top, then its column from the left. The bottom row is 0. The generals are on 25 and 95.
guide-3-title = Chariot, cannon, soldier
guide-3 =
    • { lesson-way-chariot }
    • { lesson-way-cannon }
    • { lesson-way-soldier } It never goes back.
    In a palace, all three can also use the diagonals.
guide-4-title = Horse, elephant, general, guard
guide-4 =
    • { lesson-way-horse }
    • { lesson-way-elephant }
    • The general and the guards go one step along a line, inside their palace.
    Any piece on the way <b>blocks</b> a horse or an elephant.
guide-5-title = The cannon’s jump
guide-5 =
    To move or to capture, a cannon jumps <b>exactly one</b> piece, of either side.
    But <b>a cannon never jumps a cannon and never captures one.</b>
    At the very start the cannons cannot move at all. Give them something to jump first!
guide-6-title = Check and bikjang
guide-6 =
    An attack on the general is <b>check</b>! Answer it at once: step away, block or capture.
    Two generals facing each other with nothing between them is <b>bikjang</b>. Step aside or block to play on, or accept it to end the game.
    That is everything. Shall we play?
guide-summary =
    <b>Janggi in a minute</b>
    Take turns, Cho first. Give a check that cannot be answered (<b>checkmate</b>) to win.

    <b>Chariot</b>: straight, any distance
    <b>Cannon</b>: straight, over one piece. It never jumps or takes a cannon
    <b>Horse</b>: one straight, one diagonal
    <b>Elephant</b>: one straight, two diagonal
    <b>Soldier</b>: one forward or sideways
    <b>General, guard</b>: one along a line, in the palace

    A piece on the way blocks a horse or an elephant. Chariots, cannons and soldiers also use the palace diagonals.
    To move, tap the buttons or reply to the board like <code>79 78</code>

## Words in pictures

legend-go = can go
legend-capture = can capture
legend-barred = cannot go
legend-blocker = in the way
legend-general = general: keep it safe
legend-value = { $piece }: { $value }
legend-view-sides = Han above, Cho below. The pale squares are palaces
legend-view-advantage = Cho moves first, Han gets 1.5 points
legend-view-limit = At the limit, the game ends and is decided
legend-view-notation = Row 7, column 9 is point 79
legend-view-goal = Checkmate! Nowhere to go
legend-view-cho-to-move = You play Cho, from the bottom
legend-view-chariot = Chariot: straight
legend-view-cannon = Cannon: over one
legend-view-horse = Horse: 1 + 1 diagonal
legend-view-elephant = Elephant: 1 + 2 diagonal
legend-view-general = General: one step
legend-view-guard = Guard: the same
legend-view-chariot-lines = Rows and columns
legend-view-chariot-captures = Takes what it meets
legend-view-chariot-blocked = Never jumps
legend-view-chariot-palace = Chariot in a palace
legend-view-cannon-jump = Over one piece
legend-view-cannon-alone = Nothing to jump
legend-view-cannon-and-cannon = Cannons stop it
legend-view-cannon-over-cannon = Never over a cannon
legend-view-cannon-takes-cannon = Never takes a cannon
legend-view-cannon-palace = Cannon in a palace
legend-view-horse-leap = 1 straight, 1 diagonal
legend-view-horse-captures = Takes where it lands
legend-view-horse-leg = A horse passes 45
legend-view-elephant-legs = An elephant: 65 and 56
legend-view-horse-blocked = A blocked horse
legend-view-elephant-leap = 1 straight, 2 diagonal
legend-view-elephant-first-leg = Blocked at step 1
legend-view-elephant-second-leg = Blocked at step 2
legend-view-elephant-blocked = A blocked elephant
legend-view-same-in-palace = The same in a palace
legend-view-soldier-cho = Cho’s soldier
legend-view-soldier-han = Han’s soldier
legend-view-soldier-captures = Takes only enemies
legend-view-soldier-palace = Soldier in a palace
legend-view-palace-centre = One step on a line
legend-view-no-diagonal = No line, no step
legend-view-stays-inside = Stays in the palace
legend-view-general-danger = Never into check
legend-view-guard-captures = Takes intruders
legend-view-check = Check!
legend-view-step-away = ① Step away
legend-view-block = ② Block
legend-view-capture = ③ Capture
legend-view-only-check = Check: it can run
legend-view-checkmate = Checkmate: no way out
legend-view-stuck = No safe step
legend-view-no-pass = No pass in check
legend-view-bikjang = Bikjang!
legend-view-step-aside = Step aside
legend-view-come-between = Or block
legend-view-repeat-1 = First time. It leaves
legend-view-repeat-2 = Back: second time
legend-view-repeat-3 = It leaves again
legend-view-repeat-4 = Not a third time
legend-view-tip-chariot = ① Free the chariot
legend-view-tip-screen = ② Bring a horse
legend-view-tip-cannon = for the cannon to jump
legend-view-tip-guards = ③ Guards at home

## Exercises

exercise-heading = <b>Exercise { $number }/{ $count } · { $title }</b>
exercise-other-rules = <i>This chat plays without bikjang, but this exercise has it.</i>
exercise-well-done = Well done!
exercise-solved = 🎉 <b>That’s it!</b> { $played }
exercise-nudge = 💡 { $nudge }
exercise-miss-illegal = That move cannot be played here.
exercise-miss-pass = Passing will not solve it. Try moving a piece.
exercise-miss-accepted = Accepting bikjang ends the game. This time, keep the game going.
exercise-miss-point = That is a legal move, but it lands on { $to }, and the goal is { $goal }.
exercise-miss-piece = That is a legal move, but this one is for the { $piece }.
exercise-miss-capture = That is a legal move, but there is nothing to capture on { $to }.
exercise-miss-check = That is a legal move, but it does not attack the general, so it is not check.
exercise-miss-shield = Stepping away answers check too! But this time, leave the general where it is and block.
exercise-miss-mate = That is check, but not checkmate. Han gets out by moving from { $from } to { $to }.

exercise-chariot-title = Move the chariot
exercise-chariot-task = { lesson-way-chariot } Move the chariot from 82 to <b>42</b> (row 4, column 2).
exercise-chariot-nudge = Give the point where it stands, 82, then the point where it goes, 42.
exercise-chariot-praise = On a clear road, a chariot goes a long way in one move.
exercise-soldier-title = Capture with a soldier
exercise-soldier-task = { lesson-way-soldier } <b>Capture</b> one of Han’s pieces with your soldier on 53.
exercise-soldier-nudge = It cannot go back. Look beside it.
exercise-soldier-praise = A soldier captures sideways too.
exercise-cannon-title = Jump with the cannon
exercise-cannon-task = { lesson-way-cannon } <b>Capture Han’s chariot</b> with your cannon on 82.
exercise-cannon-nudge = Jump your soldier and keep going up.
exercise-cannon-praise = Your soldier gave the cannon something to jump.
exercise-cannons-title = Never over a cannon
exercise-cannons-task = Your cannon on 63 can capture only one piece. Find it and <b>capture</b> it.
exercise-cannons-nudge = It cannot jump a cannon. What else can it jump?
exercise-cannons-praise = The chariot was safe behind a cannon, but the horse was behind a soldier.
exercise-horse-title = Capture with a horse
exercise-horse-task = { lesson-way-horse } <b>Capture Han’s chariot</b> with your horse on 73.
exercise-horse-nudge = One step up, then one step up and to the right.
exercise-horse-praise = A 5-point horse took a 13-point chariot.
exercise-block-title = Mind the block
exercise-block-task = A piece on a horse’s first, straight step blocks that way. <b>Capture</b> what your horse on 65 can reach.
exercise-block-nudge = Your soldier blocks the way up. Start to the right.
exercise-block-praise = The way to the chariot was blocked, but the way to the soldier was open.
exercise-elephant-title = Capture with an elephant
exercise-elephant-task = { lesson-way-elephant } <b>Capture</b> one of Han’s pieces with your elephant on 73.
exercise-elephant-nudge = One step up, then two steps up and to the right.
exercise-elephant-praise = An elephant goes one diagonal step further than a horse.
exercise-diagonal-title = The palace diagonal
exercise-diagonal-task = Han’s horse is in your palace. Capture it in one move <b>with your chariot</b> on 84.
exercise-diagonal-nudge = In a palace, a chariot can ride the diagonal.
exercise-diagonal-praise = A chariot rides the diagonals of either palace.
exercise-check-title = Check!
exercise-check-task = Check is a threat to capture the general next move. <b>Give check</b> to Han’s general.
exercise-check-nudge = Put your chariot on the same row or column as Han’s general.
exercise-check-praise = Check! Now Han must save the general before anything else.
exercise-shield-title = Answer the check
exercise-shield-task = Han’s chariot gives check. Leave your general where it is and <b>block the way</b>.
exercise-shield-nudge = Find a piece that can get between the chariot and your general.
exercise-shield-praise = Safe! You answer a check by stepping away, blocking or capturing.
exercise-bikjang-title = Get out of bikjang
exercise-bikjang-task = The generals face each other. That is bikjang! <b>Get out of it</b>, so that the game goes on.
exercise-bikjang-nudge = Step your general aside, or put a piece between the two.
exercise-bikjang-praise = The generals no longer face each other, so play goes on.
exercise-mate-title = Mate in one
exercise-mate-task = Give a check that Han cannot get out of: <b>checkmate</b>.
exercise-mate-nudge = Your chariot on 28 covers row 2. Attack the top row with the other one.
exercise-mate-praise = Checkmate! That is how you win at Janggi.
