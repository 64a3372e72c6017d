# Why a move is refused. A cause is one line, short enough to show alone.
# $piece is the moving piece with its point, and $other the piece that causes the trouble.

refusal-game-over = The game is over, so no piece can move.
refusal-empty = There is no piece on { $point }. The first digit is the row from the top, and the second the column from the left.
refusal-opponents = The { $piece } is { $owner }’s, and it is { $turn }’s turn.
refusal-stands-still = The { $piece } would stay where it is. Write two different points.
refusal-shape = The { $piece } cannot go to { $to }. { $way }
refusal-leaves-palace = The { $piece } may not leave its palace, and { $to } is outside it.
refusal-no-diagonal = No diagonal line joins { $from } and { $to }. The { $piece } goes diagonally only on the lines drawn in a palace.
refusal-backward = The { $piece } cannot go back to { $to }. It only goes forward or sideways.
refusal-leg = The { $other } blocks the way, so the { $piece } cannot reach { $to }.
refusal-path = The { $other } is in the way, so the { $piece } cannot reach { $to }. A chariot never jumps.
refusal-no-screen = The { $piece } has nothing to jump on the way to { $to }. A cannon must jump exactly one piece.
refusal-screen-is-cannon = A cannon cannot jump a cannon. The { $other } keeps the { $piece } from { $to }.
refusal-two-screens = A cannon jumps only one piece. To reach { $to }, the { $piece } would have to jump the { $other } as well.
refusal-cannon-takes-cannon = A cannon cannot capture a cannon, so the { $piece } cannot take the { $other }.
refusal-own-piece = The { $other } is on the same side, so the { $piece } cannot land there.
refusal-into-check = If the { $piece } goes to { $to }, the { $other } captures it.
refusal-still-check = That is still check! If the { $piece } goes to { $to }, the { $other } captures the general.
refusal-pinned = The { $piece } is shielding its general. If it goes to { $to }, the { $other } captures the general.
refusal-becomes-screen = If the { $piece } goes to { $to }, the { $other } jumps over it and captures the general.
refusal-bikjang-stands = That is still bikjang! If the { $piece } goes to { $to }, the generals still face each other.
refusal-shuttle = If the { $piece } goes to { $to }, that is its fifth trip between the same two points. Please play something else.
refusal-repetition = If the { $piece } goes to { $to }, the same position comes up a third time. Please play something else.

## Passing and bikjang

refusal-pass-in-check = You cannot pass in check. The { $other } is attacking your general.
refusal-pass-in-bikjang = You cannot pass in bikjang. Step your general aside, or put a piece between the two.
refusal-pass-barred = This game’s rules do not let you pass now. Please move a piece.
refusal-no-bikjang = There is no bikjang to accept. It is bikjang when the generals face each other with nothing between them.
refusal-facing-only = The generals face each other, but under this game’s rules that is not bikjang now.
refusal-answers = Pieces that can move now: { $pieces }
refusal-may-accept = To accept bikjang and end the game, reply with <code>bikjang</code>

## Text that names no one move

refusal-not-a-move = I cannot read that as a move. Write where the piece is, then where it goes, like <code>79 78</code>
refusal-one-point = { $point } is only one point. Write where the piece is, then where it goes.
refusal-off-board = There is no point { $point }. The first digit is the row (1 to 9, then 0), and the second the column (1 to 9).
refusal-wrong-piece = The piece on { $point } is { $side }’s { $piece }, not the one you named, so nothing was played.
refusal-none-left = { $side } has no { $piece } left.
refusal-none-fits = No { $piece } of yours can go to { $to }. { $way }
refusal-several =
    More than one { $piece } can go to { $to }: those on { $points }. Say which one.
    { $moves }

## Where a piece can go

moves-reach = The { $piece } can go to: <b>{ $targets }</b>
moves-reach-waiting = If it were its turn, the { $piece } could go to: <b>{ $targets }</b>
moves-capture = { $point } (takes the { $victim })
moves-none = The { $piece } has nowhere to go now.
moves-no-screen = The { $piece } has no jump to make, so it cannot move now.
moves-barred = ✕ { $cause }
moves-empty = There is no piece on { $point }. Give a piece’s point or its name, like <code>/moves horse</code>
moves-usage = Which piece? Give its point or its name, like <code>/moves 82</code> or <code>/moves horse</code>
spoken-none = No legal move fits that just now.
