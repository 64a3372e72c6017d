## Challenges

challenge-how = I cannot tell whom you mean. Send <code>/new @name</code>, or <code>/new</code> as a reply to their message.
challenge-self = You cannot challenge yourself. To play both sides, send <code>/new solo</code>.
challenge-only-new = An opponent can be named only for a new game between two people in a group: <code>/new @name</code>
challenge-declined = { $who } would rather not play this time.
challenge-lapsed = There was no answer for a day, so the challenge has lapsed.
already-waiting = You opened this table. It waits for the other side to join.
button-decline = Decline

## Side tables

table-number = Table { $number }
table-title = 🪑 Table { $number } · { $pairing }
table-elsewhere = 🪑 In another chat · { $pairing }
table-unknown = There is no table { $number } here. /tables lists them.
which-table = Which table? Tap one, or send it as a reply to that board.
tables-raise = To play several games at once, allow more tables: <code>/settings tables={ $more }</code>
tables-heading = <b>Open tables: { $count }</b>
status-setup = { $sign } { $who } is to choose a setup for { $side }.
status-free = It waits for an opponent. Anyone may /join.
status-kept = It waits for { $who }.
status-invited = It waits for whoever was invited.
status-deadline = ⏳ Time left: { $left }
status-ballot = 🗳 The ballot closes in { $left }.
setting-tables =
    { $count ->
        [1] 1 table
       *[other] { $count } tables
    }

## Everyone against one

crowd = Everyone
crowd-other = The other chat
crowd-away = The invited chat
vote-needs-group = Playing by vote takes a group, and an opponent.
vote-span = A ballot lasts from 10 seconds to a day, as in <code>vote=30s</code> or <code>vote=5m</code>.
vote-no-clock = A game by vote has no clock. Add <code>clock=none</code>.
card-vote = 🗳 This game is by vote. The move with the most votes is played { $span } after the first.
card-offered-vote = Once anyone has sent /join, everyone but the opener plays as one side.
button-join-all = ✋ Join as everyone
how-to-vote = 🗳 A move is a vote. The ballot closes { $span } after the first.
voted = You voted for: { $choice }
already-voted = That is your vote already. Choose another to change it.
not-a-voter = Only people who have used the bot in that chat may vote, and each for one side.
tally-heading = 🗳 <b>Voting</b> closes within { $left }. The earlier proposal wins a tie.
tally-line =
    <b>{ $choice }</b> { $votes ->
        [1] 1 vote
       *[other] { $votes } votes
    } · { $names }
choice-play-on = Play on
best-voters = 🌟 Most often chose the move played: <b>{ $names }</b> ({ $times }×)
invitation-group = For another group to play as one: { $link }
rematch-by-invitation = To play another chat again, send a new <code>/invite vote</code>.

## Leagues and knockouts

league = League
knockout = Knockout
contest-needs-group = A { $name } is held in a group. Add me to one.
contest-none = No { $name } is running here. <code>/{ $command } new</code> opens one.
contest-sign-up = 🏁 <b>{ $name }: sign up</b> · { $basis }
contest-entrants = Entered ({ $count }): { $names }
contest-sign-up-how = Tap, or send <code>/{ $command } join</code>. The organiser starts it.
contest-deadline = Each game is due { $span } after its players are known.
contest-deadline-how = A deadline is from 10 minutes to 365 days, as in <code>deadline=7d</code>.
contest-no-handicap = A whole contest takes no handicap. Add <code>handicaps</code> to let two players agree on one for their own game.
contest-odds = Two players may agree on a handicap for their own game.
contest-terms-agreed = People have agreed to this { $name }'s rules. To change them, send <code>/{ $command } cancel</code> and open another.
contest-joined = You are in!
contest-left = { $who } has withdrawn.
contest-started = 🏁 <b>{ $name }: play has begun!</b> · { $basis }
contest-progress = 📋 <b>{ $name }</b> · games decided: { $done } of { $count }
contest-ready = 🙋 { $who } is ready to play. Tap, or send <code>/{ $command } play</code>, and the game starts.
    Against: { $names }
contest-reminder = 🔔 The { $name }'s deadline is in { $left }. An unplayed game then goes to whoever has asked to play it.
    { $names }
contest-forfeits = ⌛ Games forfeited at the deadline: { $count }.
contest-entered = ✏️ { $who } has entered a result. { $line }
contest-forfeit-whom = Which game do you give up? Send <code>/{ $command } forfeit NAME</code>.
fixture-goes-on = The game in progress can be played out, but no longer counts here.
fixture-cleared = The table that was opened for that game is cleared.
vote-by-button = To vote for this, tap the button. Sending another move changes your vote.
answer-by-button = Please tap one of the buttons under that message.
contest-corrected = ✏️ { $who } has corrected a result. { $line }
contest-result-how = Give two players and the result of the first: <code>/{ $command } result 1 2 win</code>
    Use names, or the # numbers in the picture. A result is <code>win</code>, <code>draw</code>, <code>loss</code> or <code>none</code>, and <code>points</code> or <code>forfeit</code> may follow.
contest-name-unknown = I find no such entrant. Give a name, or the # number in the picture.
contest-organiser-only = Only the organiser or an admin can do that.
contest-cancel-ask = Cancel the { $name } of { $count } players? Its pairings and its results so far will be gone for good.
contest-cancelled = The { $name } is cancelled. Its games keep their records.
contest-champion = 🏆 <b>{ $name } champion</b>: { $names }. Congratulations!
contest-no-champion = The { $name } has ended with no champion.
button-odds = Give a handicap
button-odds-give = I do
button-odds-get = My opponent does
odds-who = Who gives up the pieces? That player takes Han.
odds-give-which = What will you give up? The giver takes Han.
odds-get-which = What will you ask your opponent to give up? The giver takes Han.
ask-odds = ⚖️ { $asker } would like to play this game as follows. { $answerer }, do you agree?
odds-sides = { $han } plays Han, and { $cho } plays Cho.
odds-counts = The game counts for the contest, but not for ratings.
odds-same = That is agreed already.
odds-only = In a fixture only the handicap can change. Send <code>/rules handicap</code> before the first move.
odds-elsewhere = That is for a game in a contest. Open any other as in <code>/new han handicap=chariot</code>.
card-of-contest-odds = Apart from its handicap, a fixture is played under the card that was agreed at the sign-up.
card-of-contest = A fixture is played under the card that was agreed at the sign-up.
scoring-plain = 1 point for a win, ½ for a draw, 0 for a loss
scoring-federation = Full win 7, win on points 4, draw 3, loss on points 2, full loss 0
tie-breaks = Ties: games between those level, then wins, then the points of those beaten
knockout-draws = A draw is replayed once with sides swapped, and then goes by that game's points
league-line = { $place }. { $name } · { $points }
league-how = Send <code>/{ $command } play</code> when you like, with or without an opponent's name.
knockout-how = A table opens once both players have sent <code>/{ $command } play</code>.
knockout-pair = • { $one } vs { $other }
knockout-playing = • { $one } vs { $other } (playing)
fixture-open = { $one } and { $other } can play their game again.
fixture-replay = { $one } and { $other } drew, and play once more with sides swapped.
fixture-won = { $one } beat { $other }.
fixture-points = { $one } beat { $other } on points.
fixture-forfeit = { $one } won by forfeit against { $other }.
fixture-drawn = { $one } and { $other } drew.
fixture-void = { $one } and { $other } both forfeit.
foul-already-in = You are in already.
foul-not-in = Only someone who has entered can do that.
foul-full = All { $most } places are taken.
foul-too-few = It takes two to start.
foul-started = It has begun already.
foul-not-started = The sign-up is still open. The organiser ends it with <code>/{ $command } start</code>.
foul-playing = Finish the fixture that you are playing first.
foul-already-ready = You have asked already. The table opens when your opponent does too.
foul-nothing-to-play = There is no game to play just now.
foul-no-such-fixture = There is no such game to play.
foul-no-draw = A knockout game needs a winner.
button-enter = ✋ Join
button-leave = Leave
button-start = Start
button-play-fixture = Ready to play
button-accept-fixture = I will play
button-refresh = Refresh
button-cancel-contest = Cancel it
button-champions = All champions
crosstable-title = Janggi league
crosstable-final = Janggi league: final table
crosstable-left = (left) { $name }
crosstable-points = Points
bracket-title = Janggi knockout
bracket-round =
    { $count ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Round of { $count }
    }
bracket-champion = Champion
bracket-bye = bye
bracket-points = points
bracket-forfeit = forfeit
bracket-playing = playing
bracket-replay = replay
champion-medal = 1st
champion-title = Our Janggi { $name }
champion-points = Points: { $points } · Games: { $games }
champion-runner-up = Runner-up: { $name }
champion-field = { $count } players · { $date }
champions-heading = 🏆 <b>Champions</b>
champions-none = There is no champion yet. Hold a /league or a /knockout.
champion-line = { $date } · { $name } of { $count } · <b>{ $names }</b>

## A contest's title, and entrants with no phone

contest-title-how = Send a title of up to { $longest } letters, as in <code>/{ $command } title The Kims at New Year</code>. To take it off, send <code>/{ $command } title remove</code>.
contest-card-entrants = Entered ({ $count })
crosstable-final-of = { $title }: final table
names-how = Enter people who have no phone by name, with commas between them: <code>/{ $command } add Grandma, Uncle Joe</code>
    They play on a wooden board, and the organiser records the results. Those games are not rated.
names-known = Tap to enter someone who has played before.
names-added = ✋ Entered by name: { $count }. To take someone out, send <code>/{ $command } leave NAME</code>.
names-has-phone = People in this chat send <code>/{ $command } join</code> themselves. Enter only those with no phone, by name and without an @.
names-bad = I have entered nobody, because this cannot be a name: <b>{ $name }</b>
    A name has up to { $longest } letters. It cannot begin with a sign, or be only a number. Put commas between names.
names-alike = I have entered nobody, because this looks like a name that I know: <b>{ $name }</b>
    For the same person, write { $known }. For someone else, choose a different name.
names-taken = I have entered nobody, because this is or looks like a name in use here: <b>{ $name }</b>
    That person can send <code>/{ $command } join</code>. For someone else, choose a different name.
names-erase-admin-only = Only an admin can erase a name.
names-erase-whom = I find nobody like that among those who were entered by name. Send <code>/{ $command } erase NAME</code>.
names-erase-ask = Erase the name of { $who } from all of this chat's contests and champions? That cannot be undone.
names-erase-contests = ⚠️ They also leave the contests that they are in ({ $contests }), and forfeit their remaining games. In a league where they have played under half of their games, their results are struck for their opponents too.
names-erased = The name is erased. Messages that were already posted still show it.
knockout-wooden = • { $one } vs { $other } (wooden board)
foul-wooden-board = Your opponent has no phone, so play on a wooden board. The organiser then records the result.
result-name-only = { $who } has no phone, and so cannot confirm that. For a game in a contest, the organiser taps “Record a wooden-board result”.
wooden-how = The organiser records games on a wooden board with <code>/{ $command } record</code>.
wooden-overdue = 🔔 The { $name }'s deadline has come, and games on a wooden board still have no result: { $count }. Nobody forfeits them.
wooden-none = No such game on a wooden board is waiting for a result. To correct one, send something like <code>/{ $command } result 1 2 win</code>.
wooden-whose = Whose game was it?
wooden-which = Which game do you want to record?
wooden-result-ask = How did the game between { $one } and { $other } end?
button-add-name = Add someone with no phone
button-record-wooden = 📝 Record a wooden-board result
button-wooden-won = { $name } won
button-wooden-points = { $name } won on points
button-wooden-drawn = A draw
button-erase-name = Erase it

## Seasons

rank-title-month = Ranking for month { $month } of { $year }
rank-title-year = Ranking for { $year }
season-none = No rated game has been played in that time yet.
season-all = All time
season-month = This month
season-year = This year

## A wooden board

counter-how =
    🧮 <b>Count a wooden board</b>
    Make each button show how many are left. A tap takes one off, and after 0 it starts again.
button-counter = 🧮 Count by tapping
count-winner = 🏆 If the game ends here, <b>{ $side } wins.</b>
count-drawn = 🤝 If the game ends here, it is <b>a draw</b>, whatever the score.
count-how = List the pieces left, as in <code>/score cho 2 chariots 3 soldiers han 1 cannon</code>, or those lost, as in <code>/score lost cho 1 horse han 2 cannons</code>.
pieces-unread = I cannot read this word: <b>{ $word }</b>
count-loose = I cannot tell which side or piece some of that belongs to.
count-side-missing = { $side }’s pieces are missing. If only the general is left, write <code>{ $side } general</code>.
count-too-many = That is too many: { $side }’s { $piece } count starts at { $most }.
count-general = A general is never taken. Checkmate ends a game with no count.
result-how = For a game played elsewhere, give your own result (win, draw or loss), as in <code>/result NAME win</code>. Add <code>points</code> if it went by points.
result-needs-group = Enter a result in a group that your opponent is in.
result-self = Name your opponent, not yourself.
result-whom = I don’t know who that is. Give their @username, or send <code>/result win</code> as a reply to one of their messages.
result-ask =
    📝 { $opponent }, is this the result of a game that you two played elsewhere? (/yes, /no)
    <b>{ $result }</b>
    If you confirm it within a day, it counts in the standings.
result-counts = It is also your fixture in the { $name }, if that is still open when you confirm. To leave that out, enter it again with <code>casual</code> at the end.
result-counts-until = ⏳ That fixture's deadline is in { $left }. Confirmed any later, this counts only in the standings.
result-replaces = This takes the place of the earlier result, which was not confirmed yet.
result-differs = Your opponent has entered another result. If that is wrong, answer it with /no first.
result-too-many = { $most } of your results are waiting already. Have those confirmed first.
result-none = No such result is waiting. It has been answered or replaced, or a day has passed.
result-which-right = Which result is right?
result-which-wrong = Which result is wrong?
result-which = Several results are waiting. Tap a button under one, or reply to it.
result-dropped = This result will not count: { $result }
result-entered =
    ✅ { $name } has confirmed it: <b>{ $result }</b>
    It is in the standings (/rank), as a game with no moves. If it was a mistake: <code>/void { $game }</code>
result-drew = A draw with { $name }
result-won = { $name } won
result-won-points = { $name } won on points
result-lost = { $name } lost
result-lost-points = { $name } lost on points
button-result-yes = That’s right

## Names

name-is-it = Do you mean { $who }?
name-which = Whom do you mean? Tap one.
name-too-many = Too many people have such a name. Please write more of it.

## Two contests of one kind

contest-which = Which one do you mean?
contest-the-running = The running { $name }
contest-the-sign-up = The sign-up for the next { $name }
contest-last-is-open = The last { $name } has a game to be played again. Play it or enter its result first. <code>/{ $command } table</code> shows it.
button-new-contest = Open a new { $name }

## Forfeits, withdrawals and corrections

asked-again = Something has changed since, so I am asking again.
forfeit-ask = Forfeit your { $name } game against { $who }? You lose it without playing.
forfeit-running-ask = Resign the { $name } game that you are playing against { $who }? It ends as your loss.
leave-own-ask = { $who }, withdraw from the { $name }?
leave-ask = Take { $who } out of the { $name }?
return-ask = Bring { $who } back?
correct-ask = { $line } Make that the result?
contest-cancel-sign-up-ask = Cancel the { $name }? Its list of entrants ({ $count }) will be gone.
loses-place = That is the end of this run: the opponent goes on by forfeit.
loses-unplayed = Games that will be lost by forfeit: { $count }.
loses-all = With under half of the games played, none of them will score for anyone.
loses-result = • This result is dropped: { $line }
loses-game = • The game that { $one } and { $other } are playing will no longer count here.
contest-return-how = To undo that: <code>/{ $command } return #{ $number }</code>
contest-returned = { $who } is back in.
fixture-interrupted = The game in progress can be played out. It counts here only if the withdrawal is undone, also after the game has ended.
fixture-counts-again = The game in progress counts here again.
fixture-counts-after-all = The game that has ended meanwhile counts. { $line }
contest-noted-struck = ✏️ { $who } has noted a result. { $line } It scores for nobody, because { $leaver } left the league with under half of their games played.
contest-erased = An entrant has erased their data, and so has left.
contest-erased-forfeits = An entrant has erased their data, and so has left. Their remaining games are forfeited.
contest-erased-struck = An entrant has erased their data, and so has left. They had played under half of their games, so none of those scores for anyone.
foul-not-withdrawn = That entrant has not withdrawn.
fixture-struck = The game between { $one } and { $other } is void, and scores nothing.
crosstable-struck = A game with a dash scores for nobody
correct-which-game = Which game was this fixture? Choose it, and the ratings are corrected too. If it is not here, leave this be.
correct-not-that-game = That game cannot be chosen for this fixture.
correct-linked = ✏️ Game { $game } now counts as this result in the ratings too. { $line }
button-take-out = Take them out
button-return = Bring them back
button-correct = Correct it

## Results that count

rating-provisional = ? marks a provisional rating, from under { $games } games
game-void = void
game-corrected = { $result } (corrected)
result-same-day = You two already have a result that day: <code>{ $game }</code> { $result }
result-second-ask = Is this another game?
result-second = They say that it is another game than the one entered today.
result-second-only = Confirm only if this is another game.
result-which-contest = Which contest was that game for?
result-casual = Neither: a casual game
result-not-owed = You two have no open game in that contest that could take this result.
result-contest-cancelled = The contest that it was entered for has been cancelled, so it counts only in the standings.
result-pairing-gone = You two are no longer paired in that contest, so this does not count for it.
result-fixture-playing = A table has been opened for that fixture since, so this does not count for it.
result-fixture-decided = That fixture has been decided since, so this does not count for it. { $line }
button-another-game = It is another game

## Voiding a game

void-how = Name the game, as in <code>/void g12</code>. /games lists their names.
void-running = That game is still being played. <code>/cancel</code> calls it off.
void-already = That game already counts for nothing.
void-not-yours = It takes both of its players, or an admin, to void a game.
void-needs-admin = Later games of the knockout depend on it, so only an admin can void it: <code>/void { $game } force</code>
void-other-topic = That game was a fixture. Send this in the topic of its contest.
void-game = <code>{ $game }</code> <b>{ $one } vs { $other } · { $result }</b> · { $date }
void-ask = Void this game?
void-ask-opponent = { $opponent }, { $who } would like to void this game. Do you agree?
void-loses = It will leave the standings for good. Its record stays.
void-loses-fixture = • It leaves the { $name } too. { $line }
void-loses-title = • That changes the champion too.
void-done = This game is void, and the standings have been worked out again.
button-void = Void it
