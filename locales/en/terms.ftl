# Words that every message shares.

itself = { $it }
side-cho = Cho
side-han = Han
piece-general = general
piece-guard = guard
piece-chariot = chariot
piece-cannon = cannon
piece-horse = horse
piece-elephant = elephant
piece-soldier = soldier
piece-soldier-han = soldier
move-pass = pass
move-bikjang = accept bikjang

## House rules, a sentence each

card-quote = <blockquote>📜 House rule · <b>{ $name }</b>: { $sentence }</blockquote>
rule-pass = Passing
rule-pass-free = You may pass unless in check or bikjang, and two passes in a row bring a decision.
rule-pass-stuck = You may pass only if no piece can move, and two passes in a row bring a decision.
rule-pass-off = Nobody may pass, and having no move brings a decision.
rule-bikjang = Bikjang
rule-bikjang-always = Generals facing each other is bikjang, and accepting it brings a decision.
rule-bikjang-after-capture = After any capture, generals facing each other is bikjang, and accepting it brings a decision.
rule-bikjang-under-30 = With both scores under 30, generals facing each other is bikjang, and accepting it brings a decision.
rule-bikjang-off = The generals may face each other, and play goes on.
rule-finish = Decision
rule-finish-points = A game that ends without checkmate goes to a decision: the higher score wins.
rule-finish-draw = A game that ends without checkmate goes to a decision: it is a draw.
rule-repetition = Repetition
rule-repetition-on = Only an answer to check may make a position a third time; with both scores under 30 the third brings a decision.
rule-repetition-off = A position may come back any number of times.
rule-repetition-shuttle = A position may come back, within the shuttling rule.
rule-shuttle = Shuttling
rule-shuttle-free = A piece may go back and forth any number of times.
rule-shuttle-barred = With no capture or check, only a general or guard may go between two points five times in a row.
rule-floor = Low score
rule-floor-points = A score of { $floor } or less, komi included, brings a decision.
rule-floor-none = Play goes on however low a score is.
rule-settle = Settling
rule-settle-now = A low score or the move limit brings its decision at once.
rule-settle-quiet = At a low score or the move limit, the decision waits for a move with no capture or check.
rule-limit = Move limit
rule-limit-plies = { $plies } moves by both sides together bring a decision.
rule-limit-none = There is no move limit.
rule-undo = Undo
rule-undo-ask = You may take a move back if your opponent agrees.
rule-undo-counted = Each player may take back { $count ->
        [1] one move
       *[other] { $count } moves
    } in a game, without asking.
rule-undo-off = A move that is played stays played.
rule-hints = Hints
rule-hints-on = You may ask the bot for a hint, and your opponent sees it too.
rule-hints-off = The bot gives no hints.
rule-clock = Clock
rule-clock-none = There is no clock, so take your time.
rule-clock-main = Each player has { $minutes } min, and loses when it runs out.
rule-clock-byoyomi = { $minutes ->
        [0] Each
       *[other] After your { $minutes } min, each
    } move has { $seconds } seconds, and going over { $periods ->
        [1] once
        [2] twice
       *[other] { $periods } times
    } loses.
rule-clock-increment = Each player has { $minutes } min plus { $seconds } s for each move made, and loses when it runs out.
rule-clock-hours = Make each move within { $hours ->
        [1] an hour
       *[other] { $hours } hours
    }, or lose.
rule-clock-days = Make each move within { $days ->
        [1] a day
       *[other] { $days } days
    }, or lose.
rule-handicap = Handicap
rule-handicap-none = Both sides have all their pieces, and Cho moves first.
rule-handicap-given = Han gives up the rightmost { $pieces }, counted as captured, but keeps the komi and moves first.
rule-handicap-both = Han gives up { $pieces }, counted as captured, but keeps the komi and moves first.
handicap-soldier = soldier
handicap-horse = horse
handicap-cannon = cannon
handicap-chariot = chariot
handicap-chariot-cannon = chariot and cannon
handicap-two-cannons = both cannons
handicap-two-chariots = both chariots
