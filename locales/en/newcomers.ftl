# Pages for what newcomers ask. A title names its subject and never answers, since the question may have been another.

## Coming from other games

topic-chess-name = Janggi and chess
topic-chess =
    <b>Janggi and chess</b>
    • Pieces stand <b>where the lines cross</b>, not in the squares.
    • The chariot is like a rook and the horse like a knight, but a horse can be blocked. In place of the queen and bishops there are <b>cannons, elephants and guards</b>.
    • The general (king) stays in its palace.
    • A soldier (pawn) goes one step forward or sideways, and captures the same way.
    • There is no double step, en passant, promotion or castling.
    • In place of stalemate there is a rule for passing.
topic-xiangqi-name = Xiangqi
topic-xiangqi =
    <b>Janggi and xiangqi (Chinese chess)</b>
    • The board has no <b>river</b>, and the general starts in the centre of its palace.
    • A <b>cannon</b> jumps to move as well as to capture, and never jumps or takes a cannon.
    • An <b>elephant</b> goes one step straight and two diagonally, anywhere on the board.
    • A <b>soldier</b> goes sideways from the start.
    • <b>Generals and guards</b> move alike, and chariots, cannons and soldiers also use the palace's diagonals.
    • The generals may face each other (<b>bikjang</b>), you may <b>pass</b>, and you choose the <b>setup</b> of your horses and elephants.
topic-river-name = The river
topic-river =
    <b>The river and the middle of the board</b>
    The river belongs to Chinese chess (xiangqi). On a Janggi board the middle rows are like any others.
    Elephants go all the way to the far side, and soldiers go forward or sideways wherever they stand. Only the general and guards are confined, to their palace.
topic-promotion-name = Promotion
topic-promotion =
    <b>Promotion, and a soldier on the last row</b>
    Promotion belongs to chess and shogi. In Janggi every piece stays what it is.
    A soldier that reaches the last row moves <b>only sideways</b>, so it is usually better kept near the enemy palace than pushed to the end.
topic-castling-name = Castling
topic-castling =
    <b>Castling, and sheltering the general</b>
    Castling belongs to chess. In Janggi one piece moves at a time, and the general never leaves its palace.
    Instead, players spend a few moves stepping the general back and covering it with a guard and a cannon. That is called <b>angung</b> (안궁).
topic-drops-name = Captured pieces
topic-drops =
    <b>Captured pieces</b>
    A captured piece stays off the board until the game is over. Janggi has no rule by which its captor reuses it or its owner gets it back.
    Dropping captured pieces belongs to Japanese chess (shogi). In Janggi a capture lowers your opponent's score.

## At the board

topic-capturing-name = Capturing
topic-capturing =
    <b>Capturing</b>
    If an enemy piece stands where yours can go, you may take it off and stand in its place.
    • Capturing is your choice, unless it is the only way out of check.
    • You take one piece in a move, and then it is your opponent's turn.
    • Size does not matter: a soldier can take a chariot. Only cannons cannot take each other.
    • You never take your own piece, and two pieces never share a point.
topic-layout-name = Starting places
topic-layout =
    <b>Starting places</b>
    Count the rows from your own side, and put the pieces where the lines cross.
    • <b>First row</b>: chariots in the corners, then a horse and an elephant, then the guards. The middle stays empty.
    • <b>Second row</b>: the general, in the centre of the palace
    • <b>Third row</b>: the cannons, one point in from each edge
    • <b>Fourth row</b>: five soldiers, on every other point from the edge
    On each wing the horse and elephant may swap places (the setup).
topic-touch-move-name = Touch-move
topic-touch-move =
    <b>Touch-move</b>
    The custom that a move once made stands is called <b>ilsu-bultoe</b> (일수불퇴). Whether a touched piece must move differs between clubs and tournaments, so at a wooden board agree on it before you start.
    Here you may pick another piece until you have chosen where it goes. For a move that is already made, your house rules decide.
topic-calling-name = Calling check
topic-calling =
    <b>Calling check</b>
    It is an old custom to say “Janggun!” when you give check, and “Meonggun!” when you answer it. A check counts even if nobody says so, and must still be answered.
    Here I call it for you, and refuse a move that overlooks it. At a wooden board, agree beforehand whether such a move is taken back.
topic-manners-name = Manners
topic-manners =
    <b>Manners at the board</b>
    • Greet each other before and after the game.
    • Offer Han (red) to the elder or the stronger player.
    • Decide before you pick a piece up, and put it down quietly. Do not hurry or tease your opponent.
    • Onlookers keep their advice until the game is over.
    • When you have lost, say so, and thank your opponent.
topic-history-name = History
topic-history =
    <b>The history of Janggi</b>
    It is thought to come from the old Indian game chaturanga, by way of China, and to have taken its own form in Korea. Chess, xiangqi and shogi share that root. Nobody knows just who made it, or when.
    <b>Cho</b> and <b>Han</b> are Xiang Yu's Chu and Liu Bang's Han, which fought over China some 2,200 years ago.

## Playing better

topic-exchanges-name = Exchanges
topic-exchanges =
    <b>Which exchanges pay</b>
    From the value of what you take, subtract the value of what will be taken back.
    <b>Chariot 13 · cannon 7 · horse 5 · elephant 3 · guard 3 · soldier 2</b>
    • A horse for a cannon gains 2, and an elephant for two soldiers gains 1.
    • A chariot is worth more than a cannon and a horse together (12).
    • Even trades suit the side that is ahead. Avoid them when you are behind.
    • Guards protect your general, so value them above their points.
topic-endgame-name = The endgame
topic-endgame =
    <b>The endgame</b>
    • One piece seldom mates. Cut off the general with one, and give check with another.
    • Push soldiers towards the enemy palace in pairs.
    • As the board empties, cannons run short of screens, while horses and elephants gain room.
    • When ahead, trade pieces to keep it simple. If your rules make bikjang a draw, watch out for it.
topic-yeonjanggun-name = Yeonjanggun
topic-yeonjanggun =
    <b>Yeonjanggun (연장군): a run of checks</b>
    You give check with every move until it is mate. Your opponent must answer each one, and has no time to strike back.
    If the checks run out you lose the initiative, so see the end before you begin. Merely giving the same checks again is <b>repetition</b>.
topic-nongpo-name = Nongpo
topic-nongpo =
    <b>Nongpo (농포): harassing with cannons</b>
    You swing a cannon from side to side, attacking one piece after another. While your opponent dodges and blocks, their formation comes loose.
    It is common in <b>Myeonsang</b>, where both cannons are free. A cannon can neither jump nor take a cannon, so defend by putting yours on its line.
topic-terms-name = Players’ words
topic-terms =
    <b>Players’ words</b>
    • <b>Matsang, eotsang</b> (맞상, 엇상): setups with the outer elephants on the same wing, or on opposite wings
    • <b>Sweeping</b> (졸 쓸기): moving a soldier sideways
    • <b>Hapjol</b> (합졸): joining soldiers so that they protect each other
    • <b>Angung</b> (안궁): tidying the general and guards into safety
    • <b>Ipgung</b> (입궁): entering the enemy palace
    • <b>Godeungma</b> (고등마): a horse just ahead of the middle soldier's starting point
    • <b>Gwipo</b> (귀포): a cannon on a front corner of the palace
    • <b>Daecha</b> (대차): trading chariots

## The bot

topic-puzzles-name = Puzzles
topic-puzzles =
    <b>Puzzles (박보)</b>
    In each one you must give mate within so many moves.
    • /puzzle sets one. <code>/puzzle 1</code> is the easiest kind, and <code>/puzzle 4</code> the hardest.
    • <code>/puzzle solution</code> shows the answer.
    • <code>/puzzle daily</code> brings one every day, and <code>/puzzle daily off</code> stops that.
topic-wooden-name = A wooden board
topic-wooden =
    <b>Playing on a wooden board</b>
    • <code>/score count</code> gives you buttons for the pieces left, and adds them up with the komi.
    • <code>/score cho 2 chariots han 1 cannon</code> does the same from a list.
    • <code>/result @name win</code> enters the game in the standings, once your opponent confirms it.
topic-language-name = Language
topic-language =
    <b>Changing the language</b>
    I speak Korean and English. <code>/lang ko</code> or <code>/lang en</code> sets the language of this chat.
    I understand moves and questions in either.
topic-privacy-name = Your data
topic-privacy =
    <b>Your data, and erasing it</b>
    Your name and account number, your games, your standings and your progress in the exercises are stored on the server of this bot's operator. I never get your phone number.
    <code>/forget</code> asks once, and then erases your name and records from every chat. It resigns your running games. Those that you played with others stay, with no name on them.
topic-groups-name = In a group
topic-groups =
    <b>Using me in a group</b>
    Add me as you would any member. I need no admin rights.
    Telegram often keeps a group's ordinary messages from bots. If I do not answer, <b>reply to one of my messages</b> or tap a <b>button</b>. A command that you pick from the / menu always reaches me.
    When many messages come at once, my answer may be a few seconds late.

## Words in their pictures

legend-view-crosses-middle = Elephants cross the middle
legend-view-sideways-at-home = Sideways from the start
legend-view-last-row = Only sideways at the end
legend-view-general-down = The general steps back
legend-view-general-sheltered = Guard and cannon cover it
legend-view-takes-horse = The chariot takes
legend-view-horse-is-gone = The horse is gone
legend-view-soldier-takes-chariot = A soldier takes a chariot
legend-view-good-trade = Horse for chariot: +8
legend-view-bad-trade = Chariot for soldier: -11
legend-view-soldier-supports = The soldier supports
legend-view-chariot-mates = The chariot mates
legend-view-first-check = ① Check!
legend-view-general-flees = ② The general flees
legend-view-second-check = ③ Check again!
legend-view-run-ends = ④ Checkmate
legend-view-cannon-swings = Over, to attack the chariot
legend-view-cannon-swings-back = And back, to follow it
legend-view-joined-soldiers = Sweeping, to join soldiers
legend-view-high-horse = Godeungma
legend-view-corner-cannon = Gwipo
legend-view-enters-palace = Ipgung
