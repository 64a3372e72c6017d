# The second course.

tactics-heading = <b>Tactics, exercise { $number } · { $title }</b>
tactics-nudge = Try moving the { $piece }.
exercise-miss-double = That is legal, but it does not give check with two pieces.
exercise-miss-loss = Then Han plays <b>{ $reply }</b>, and you lose out.
exercise-miss-gain = Then Han plays <b>{ $reply }</b>, and you gain too little. There is better.
exercise-miss-slow = Then Han plays <b>{ $reply }</b>, and there is no mate next move.

tactics-defend-task = Han is attacking one of your pieces. Find a move that <b>loses nothing</b>.
tactics-defend-praise = Well defended. Before each move, look at what your opponent attacks.
tactics-flee = Run away
tactics-protect = Protect it
tactics-leg = Block the leg

tactics-take-task = There is more than one capture. Count the recaptures, and find <b>the one that gains most</b>.
tactics-take-praise = Right. Before you capture, count who protects the piece.
tactics-free = The free piece
tactics-cheap = Take with the cheaper

tactics-fork-task = <b>Attack two at once</b> with one move.
tactics-fork-praise = A fork! Han can save only one.
tactics-fork-general = Horse fork with check
tactics-fork-horse = Horse against two chariots
tactics-fork-soldier = Soldier fork
tactics-fork-chariot = Chariot fork
tactics-fork-elephant = Elephant fork

tactics-pin-task = Han’s general and another piece stand <b>on one line</b>. Use that to win something.
tactics-pin-praise = A piece on its general’s line is a weakness.
tactics-pin-attack = The pinned horse
tactics-pin-guard = The pinned guardian
tactics-skewer = Behind the general

tactics-screen-task = A cannon needs exactly one screen. Win a piece by giving <b>check with the cannon</b>.
tactics-screen-praise = While Han answers the check, you take the piece.
tactics-screen-horse = A horse as the screen
tactics-screen-soldier = A soldier as the screen
tactics-screen-remove = One screen too many
tactics-screen-fork = Cannon fork

tactics-uncover-task = When the piece in front of the chariot <b>moves, it is check</b>. Attack something as you move.
tactics-uncover-praise = The chariot gives check, and the soldier takes the piece.
tactics-uncover = Discovered check

tactics-double-task = Give check with <b>two pieces at once</b>.
tactics-double-praise = Double check! Taking one leaves the other, so the general must move.
tactics-double = Double check

tactics-mate-task = Give <b>checkmate</b> in one move.
tactics-mate-praise = This mate comes up often in real games.
tactics-mate-double = Double-check mate
tactics-mate-centre = Chariot in the centre
tactics-mate-cannon = Cannon mate
tactics-mate-horse = Horse mate
tactics-mate-soldiers = Two soldiers

tactics-two-task = Find the first move of a <b>mate in two</b>.
tactics-two-praise = Wherever the general goes, the other chariot mates on the top row.
tactics-mate-ladder = The ladder
