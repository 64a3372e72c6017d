## Levels

button-level = Play level { $level }
setup-against = 🤖 Your opponent: { $who }.
button-levels = Choose a level
level-harder = 🎉 Will you try level { $level }?
level-easier = Level { $level } is a little easier. Will you try it?
level-no-ranks = The levels have not been measured against ranked players, so I cannot match a dan or a geup. Try level { $level }, and go up or down from there.

## Warnings at the lowest levels

coach-mate = ⚠️ Careful! If the { $piece } comes to { $to }, it is checkmate.
coach-mate-follows = ⚠️ Careful! Checkmate may follow even after you answer this check.
coach-ending = ⚠️ This would end the game at once: { $moves }
slip-cheap = 💡 You gave away the { $piece } on { $at } too cheaply.

## Why a hint is good

purpose-mate = This is checkmate.
purpose-mate-next = Whatever the answer, you mate on your next move.
purpose-ends-won = It ends the game, and you win.
purpose-ends-drawn = It ends the game in a draw.
purpose-ends-lost = It ends the game, and you lose. I found nothing better.
purpose-answers-check = It gets out of check.
purpose-breaks-bikjang = It breaks the bikjang.
purpose-stops-mate = It stops the threatened mate.
purpose-wins = It takes the { $piece }, and gains { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
purpose-trades = It trades for the { $piece }.
purpose-sacrifices = It takes the { $piece }, but can be taken back at a loss of { $points }.
purpose-offers = The { $piece } can then be taken.
purpose-takes = It takes the { $piece }.
purpose-saves = It saves the { $piece }.
purpose-checks = It gives check.
purpose-threatens-mate = It threatens mate on the next move.
purpose-attacks = It threatens the { $piece }.
purpose-safe = It is a quiet move that loses nothing at once.
purpose-far = Its point lies several moves ahead, and I cannot put it briefly.

## Formations

formation-on-given = A formation can be chosen only for a game from the usual start.
formation-heading = 📖 <b>{ $name }</b> · move { $plies } of { $last }
formation-order = Cho's order: { $moves }
formation-next = Next: { $sign } <b>{ $next }</b>
formation-built = { $name } is complete.
practice-next = 📖 The next move of { $name }: <b>{ $next }</b>
practice-waits = 📖 Going on with { $name } now could cost you a piece. Look for the danger first.
practice-over = 📖 { $name } cannot be taken any further. Play on as you like.
formation-lacks-pieces = That handicap removes pieces that the formation needs. Play without one, or give only chariots.
practice-done = 📖 You have built { $name }. Play on as you like.
button-practise = Practise it
button-face-formation = Play against it
button-step-through = Move by move
button-openings = What people play

## What people played

opening-heading = 📖 <b>Openings in real games</b>
opening-setups = Setups: Cho { $cho }, Han { $han }
opening-reached = What { $sign } { $side } played here in { $games } games:
opening-move = • <b>{ $name }</b> · { $counts }
opening-counts = { $games ->
        [one] 1 game
       *[other] { $games } games
    } · scored { $percent }%
opening-games = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
opening-legend = A score is that of the side that made the move, with a draw as a half. Mirrored games count too.
opening-unknown = Too few real games reached this position to say what people play.
opening-illegal = Move { $number } is { $side }'s, and “{ $typed }” cannot be played there.
opening-too-long = A line may have at most { $longest } moves.
button-other-setup = Change { $side }'s setup
button-last-known = Back to the known paths
button-known-moves = 📖 What people played
review-left = 📖 The game left the known paths with <b>{ $played }</b>. The usual move is { $usual } ({ $counts }).
review-known-until = 📖 The game kept to the known paths up to <b>{ $played }</b>.
review-known-throughout = 📖 The game's last position is on the known paths.
