## The answer to a yes-or-no question about a move. Only a verdict begins with ⭕ or ❌.

case-yes = ⭕ <b>That is allowed.</b>
case-no = ❌ <b>That is not allowed.</b>
case-understood = You asked about: <i>{ $question }</i>
case-example = The picture is an example. { $text }
case-when-allowed = Allowed, for example: { $text }
case-when-refused = Not allowed, for example: { $text }
case-depends-palace = <b>It depends on the place.</b>
case-depends-piece = <b>It depends on the piece.</b>
case-depends-screen = <b>It depends on whether there is a piece to jump.</b>
case-depends-check = <b>It depends on whether the move ends the check.</b>
case-depends-way = <b>It depends on the direction.</b>
case-depends-setup = <b>It depends on the setup.</b>
case-never-captured = <b>A general is never actually captured.</b> To threaten it is check, and a check with no answer wins the game.
case-title-check = Check
case-title-yes = Allowed
case-title-no = Not allowed
case-title-depends = It depends
case-label-example = An example
case-label-allowed = Example: allowed
case-label-refused = Example: not allowed
case-goes = The { $piece } can go to { $to }.
case-captures = The { $piece } can capture the { $other }.
case-checks = The { $piece } gives check to the { $other }.
case-only-on-lines = It goes diagonally only along the lines that are drawn in a palace.
case-on-board = This is about the board as it stands now.
case-later = That piece’s side is not on turn, and the move that comes first may change this.
case-not-on-turn = You can pass only on your own turn.
case-task-turn = { $side } is to move, and that is your side here.
case-elsewhere = The rules do allow such a move from the right point.
case-foreign-move-two = A turn is one move of one piece.
case-foreign-capture-two = A move captures only the one piece on the point where it ends.
case-foreign-reuse = A captured piece leaves the board, and is never put back.
case-foreign-promote = Janggi has no promotion. A soldier on the last row stays a soldier, and moves sideways.
case-foreign-swap = No move swaps two pieces. Horses and elephants are arranged only before the game.

## The question as it was understood. Any of $when and $manner may be empty.

asked-go-and-capture = { $piece } moves { $manner } and captures { $other } { $when }
asked-move = { $piece } moves { $manner } { $when }
asked-capture = { $piece } captures { $other } { $manner } { $when }
asked-check = { $piece } gives check { $manner } { $when }
asked-pass = passing { $when }
asked-first-move = on the first move
asked-bikjang = so that the generals face each other
asked-in-check = while in check
asked-ignores-check = without answering a check
asked-blocks-check = to block a check
asked-takes-checker = to end a check
asked-exposed = and so leaves its own general in check
asked-beside = with { $other } on its { $side } side
asked-piece = piece
asked-own = own
asked-enemy = enemy
asked-mine = my { $other }
asked-sides = { $side }’s
asked-middle = middle
asked-and = { $one } and { $two }
asked-away = { $other } { $far } away
asked-standing = { $other } at { $place }
asked-over = over { $others }
asked-past-leg = past { $others } in its way
asked-clear = with nothing in between
asked-from = from { $place }
asked-to = to { $place }
asked-to-front = to the point in front of { $other }
asked-to-flank = to a point beside { $other }
asked-with-check = with check
asked-vacant = to an empty point
asked-guarded = on a point that the enemy guards
asked-unguarded = on a point that the enemy does not guard
asked-on-line = along a line
asked-off-line = where there is no line
asked-steps = { $steps ->
        [one] 1 point
       *[other] { $steps } points
    }
asked-steps-or-more = { $steps } or more points
asked-leap = { $straight } straight and { $slanted } diagonally
asked-bent = round a corner
asked-way-left = left
asked-way-right = right
asked-way-forward = forward
asked-way-back = backward
asked-way-sideways = sideways
asked-way-lengthways = along a column
asked-way-straight = straight
asked-way-diagonal = diagonally
asked-side-left = left
asked-side-right = right
asked-side-front = front
asked-side-rear = rear
asked-side-flank = left or right
asked-own-half = its own half
asked-enemy-half = the enemy’s half
asked-board-middle = the middle of the board
asked-board-edge = the edge of the board
asked-last-rank = the last row
asked-outside = outside the palace
asked-palace = a palace
asked-own-palace = its own palace
asked-enemy-palace = the enemy’s palace
asked-palace-any = inside { $palace }
asked-palace-centre = the centre of { $palace }
asked-palace-corner = a corner of { $palace }
asked-palace-flank = the middle of a side of { $palace }
asked-palace-diagonal = a diagonal of { $palace }
asked-palace-front = the front row of { $palace }
asked-palace-rear = the back row of { $palace }

## Other words that the bot has read.

moves-other-piece = The piece on { $point } is { $side }’s { $piece }.
talk-ask-undo = Do you want to ask for an undo?
talk-ask-draw = Do you want to offer a draw?
talk-no-note = No line was added to the card.
talk-question-no-note = That looks like a question, so it was not added to the card. If it is a rule, send it again without the question mark.
