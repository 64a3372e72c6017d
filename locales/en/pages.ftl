# More pages of help: the bot's own commands, formations and tactics.

topic-new-name = New game
topic-new =
    <b>Starting a game</b>
    Send /new, and a card of house rules comes up. A friend taps <b>Agree and join</b>, you each choose a setup, and play begins.
    <code>/new han</code> makes you Han, and <code>/new solo</code> lets you play both sides. After a game, <code>/rematch</code> starts another.
topic-kakao-name = Kakao’s rules
topic-kakao =
    <b>Kakao Janggi’s rules</b>
    Open a table with <code>/new kakao</code> to play as Kakao Janggi does. The rules were inferred from public records.
    • There is no bikjang: the generals may face each other.
    • A score of <b>10 or less</b>, or move 200, brings a decision on points. It waits while captures and checks go on.
    • With no capture or check, a piece may not go between two points <b>five times</b> in a row. Generals and guards may.
topic-club-name = Club play
topic-club =
    <b>Playing as a club</b>
    • <code>/new @name</code> challenges that person.
    • <code>/new vote</code> lets the whole chat play one side by voting.
    • In a /league everyone plays everyone, and in a /knockout a loss puts you out.
    • <code>/knockout add Grandma, Uncle Joe</code> enters people with no phone, and <code>/knockout record</code> records their results.
    • <code>/knockout title New Year Cup</code> names the event. A league takes the same words.
    • /tables shows what is open and who is awaited.
    • <code>/result @name win</code> enters a game played on a wooden board.
topic-study-name = Studying
topic-study =
    <b>Setting up and studying a position</b>
    • <code>/position cho general 95 chariot 22 38 han general 14</code> sets one up, such as a newspaper’s puzzle. Have it solved, pose it, or play it against the computer.
    • <code>/analyse</code> gives the three best moves and who stands better, there or where a replay stands.
    • <code>/retry</code> turns your mistakes in a reviewed game into puzzles.
    A game without hints is analysed once it is over.
topic-invite-name = Invite
topic-invite =
    <b>Invitations and the touch board</b>
    To play someone who is not in this chat, get a link with /invite and send it. Whoever opens it first is your opponent.
    If the board has a <b>Play by hand</b> button, you can drag the pieces there, and a guest can play in any browser with only a name.
topic-undo-name = Undo
topic-undo =
    <b>Taking a move back</b>
    After a slip, send <code>/undo</code>, or reply “<code>take it back</code>” to the board. If your opponent agrees, the game goes back to before your last move.
    With <code>undo=1</code> or <code>undo=3</code>, each player has that many, and need not ask.
    The computer always agrees, unless the card forbids it.
topic-hint-name = Hints
topic-hint =
    <b>Hints</b>
    On your turn, <code>/hint</code> shows a good move and says why. Your opponent sees it too, and the game is then unrated.
    Games against levels 1 to 3 allow hints, and so does <code>/new friendly</code>. <code>/why</code> tells you why you lost a piece.
topic-draw-name = Draws
topic-draw =
    <b>Draws</b>
    <code>/draw</code> offers one, and the game is drawn if your opponent agrees. The offer stands until they answer or move.
    An accepted bikjang or two passes in a row bring a decision, and your house rules say whether that is a draw.
topic-clock-name = Clocks
topic-clock =
    <b>Clocks and byoyomi</b>
    Your clock runs only on your turn, and you lose when it runs out. With <b>byoyomi</b>, once your main time is gone you get some seconds for each move. Move in time and they come back; go over and you use up one period.
    Before the first move, set it with <code>/rules clock=10m+3x30s</code>, or turn it off with <code>/rules clock=none</code>.
topic-handicap-name = Handicaps
topic-handicap =
    <b>Handicaps</b>
    When one player is much stronger, they take Han and give up pieces. In return Han moves first.
    Open it with <code>/new han handicap=chariot</code>, or choose under <code>/rules handicap</code> before the first move: a soldier, a horse, a cannon, a chariot, a chariot and a cannon, both cannons or both chariots. The game is unrated.
topic-faces-name = Faces
topic-faces =
    <b>The pieces' faces</b>
    If the Hanja are hard to read, choose <b>Hangul faces</b> under /settings.
    楚 and 漢 are the generals, 車 the chariot, 包 the cannon, 馬 the horse, 象 the elephant, 士 the guard, and 卒 and 兵 the soldiers.
topic-flip-name = Flipping
topic-flip =
    <b>Flipping the board</b>
    /flip turns this chat's board round, so that Han is at the bottom. Send it again to turn it back.
    The points keep their numbers. In your own chat with me, and on the touch board, your side is at the bottom from the start.
topic-marks-name = The marks
topic-marks =
    <b>The marks in the pictures</b>
    • <b>Green dot</b>: the piece can go here
    • <b>Red ring</b>: it can capture this
    • <b>Grey ✕</b>: it cannot go here. A <b>yellow square</b> is what blocks it
    • <b>Blue line</b>: the last move
    • <b>Red line and burst</b>: check
    • <b>Violet line</b>: bikjang
    • <b>Green arrow</b>: a suggested move. A <b>violet arrow</b> is a next best one
topic-stats-name = Standings
topic-stats =
    <b>Standings</b>
    /stats shows your wins and losses, and /rank this chat's table. For someone else's, send <code>/stats NAME</code>.
    A rating starts at 1500, and rises more for beating a stronger player. Games against the computer, with a handicap or with hints do not count.
topic-formations-name = Formations
topic-formations =
    <b>Formations</b>
    A formation is how you arrange your pieces in the first ten moves or so. They are named for what stands on the palace's <b>face</b> (myeon, 85) and its <b>ears</b> (gwi, 84 and 86).
    Start with <b>Gwima</b>, the most played.
topic-gwima-name = Gwima
topic-gwima =
    <b>Gwima (귀마): one horse on the ear</b>
    One horse stands on a front corner of the palace, and the other is the screen that brings a cannon to the face, 85. It is balanced, and the most played formation.
    It comes from the left or the right setup.
topic-wonangma-name = Wonangma
topic-wonangma =
    <b>Wonangma (원앙마): paired horses</b>
    The horses protect each other, like a pair of mandarin ducks: one in the centre on 75, the other on 87 or 83. It is solid, and pushes slowly behind its soldiers.
    It comes from the inner setup.
topic-myeonsang-name = Myeonsang
topic-myeonsang =
    <b>Myeonsang (면상): an elephant on the face</b>
    An elephant takes the cannon's place on 85, which frees both cannons to attack. You must look after that elephant and the soldier in front of it.
    An outer elephant, on 02 or 08, gets there in one move.
topic-yanggwima-name = Yanggwima
topic-yanggwima =
    <b>Yanggwima (양귀마): horses on both ears</b>
    The horses stand on 84 and 86, with a cannon between them. The centre is thick, which suits sending the elephants and soldiers up the middle.
    It comes from the outer setup.
topic-yanggwisang-name = Yanggwisang
topic-yanggwisang =
    <b>Yanggwisang (양귀상): elephants on both ears</b>
    The elephants stand on 84 and 86. The general must first step back to let them cross the palace, so it takes many moves, and is rare.
    It comes from the inner setup.
topic-myeonpo-name = Myeonpo
topic-myeonpo =
    <b>Myeonpo (면포): the cannon on the face</b>
    It is a cannon on 85, in front of the general. No cannon can jump it, so it shields the general, and it also eyes the centre file. Nearly every formation has one.
    Bring a horse to 83 or 87 as a screen, and jump over it.
topic-double-check-name = Double check
topic-double-check =
    <b>Double check (양수겸장)</b>
    One move gives check with two pieces. The piece in front moves away with check, and so opens the line of a chariot or a cannon behind it.
    Capturing or blocking one leaves the other, so the general nearly always has to move.
topic-fork-name = Forks
topic-fork =
    <b>Forks</b>
    One piece attacks two at once, and your opponent can seldom save both in one move.
    It is best when one of them is the general: the check must be answered, so the other usually falls, unless your piece can be taken. Horses and elephants are especially good at it.
topic-pin-name = Pins
topic-pin =
    <b>Pins</b>
    A piece is pinned when moving it would lose the general or a chariot behind it.
    In front of the general, it may make no move that uncovers the check. In front of a chariot it may, at the cost of the chariot. So attack it once more, with something cheap such as a soldier.

## Words in their pictures

legend-view-handicap = Han gives up a chariot, and moves first
legend-view-handicap-marked = Han leaves the marked points empty, and moves first
legend-view-marks-moves = Moves and captures
legend-view-marks-blocked = Blocked points
legend-view-face-and-ears = 85 is the face; 84 and 86 are the ears
legend-view-gwima = A horse on an ear, a cannon on the face
legend-view-wonangma = The horses protect each other
legend-view-myeonsang = An elephant on the face
legend-view-yanggwima = Horses on both ears
legend-view-yanggwisang = Elephants on both ears
legend-view-myeonpo = Over the horse, to the face
legend-view-double-before = The horse moves
legend-view-double-after = Both give check
legend-view-fork-before = The horse leaps
legend-view-fork-after = General and chariot
legend-view-pinned = The horse cannot move
legend-view-pin-attacked = Attack it again
