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
contest-none = No { $name } is running here. <code>/{ $command }</code> opens one.
contest-sign-up = 🏁 <b>{ $name }: sign up</b> · { $basis }
contest-entrants = Entered ({ $count }): { $names }
contest-sign-up-how = Tap, or send <code>/{ $command } join</code>. The organiser starts it.
contest-deadline = Each game is due { $span } after its players are known.
contest-deadline-how = A deadline is from 10 minutes to 365 days, as in <code>deadline=7d</code>.
contest-no-handicap = A league or a knockout takes no handicap.
contest-terms-agreed = People have agreed to this { $name }'s rules. To change them, send <code>/{ $command } cancel</code> and open another.
contest-joined = You are in!
contest-left = { $who } has withdrawn.
contest-started = 🏁 <b>The { $name } has begun!</b> · { $basis }
contest-progress = 📋 <b>{ $name }</b> · games decided: { $done } of { $count }
contest-ready = 🙋 { $who } is ready to play. Tap, or send <code>/{ $command } play</code>, and the game starts.
    Against: { $names }
contest-reminder = 🔔 The { $name }'s deadline is in { $left }. An unplayed game then goes to whoever has asked to play it.
    { $names }
contest-forfeits = ⌛ Games forfeited at the deadline: { $count }.
contest-entered = ✏️ { $who } has entered a result. { $line }
contest-forfeit-whom = Which game do you give up? Send <code>{ $command } forfeit NAME</code>.
fixture-goes-on = The game in progress can be played out, but no longer counts here.
fixture-cleared = The table that was opened for that game is cleared.
vote-by-button = To vote for this, tap the button. Sending another move changes your vote.
answer-by-button = Please tap one of the buttons under that message.
contest-corrected = ✏️ { $who } has corrected a result. { $line }
contest-result-how = Give two players and the result of the first: <code>/{ $command } result 1 2 win</code>
    Use names, or the # numbers in the picture. A result is <code>win</code>, <code>draw</code>, <code>loss</code> or <code>none</code>, and <code>points</code> or <code>forfeit</code> may follow.
contest-name-unknown =
    { $matches ->
        [0] I find no such entrant. Give a name, or the # number in the picture.
       *[other] { $matches } entrants have such a name. Give the # number in the picture.
    }
contest-organiser-only = Only the organiser or an admin can do that.
contest-cancel-ask = Cancel the { $name }? Its results so far will be gone.
contest-cancelled = The { $name } is cancelled. Its games keep their records.
contest-champion = 🏆 <b>{ $name } champion</b>: { $names }. Congratulations!
contest-no-champion = The { $name } has ended with no champion.
card-of-contest = A fixture is played under the card that was agreed at the sign-up.
scoring-plain = 1 point for a win, ½ for a draw, 0 for a loss
scoring-federation = Full win 7, win on points 4, draw 3, loss on points 2, full loss 0
tie-breaks = Ties: games between those level, then wins, then Sonneborn-Berger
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
foul-settled = A game that depends on this result has begun, so it stands.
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
count-winner = 🏆 If it is decided here, <b>{ $side } wins.</b>
count-drawn = 🤝 If it is decided here, it is <b>a draw</b>, whatever the score.
count-how = List the pieces left, as in <code>/score cho 2 chariots 3 soldiers han 1 cannon</code>, or those lost, as in <code>/score lost cho 1 horse han 2 cannons</code>.
pieces-unread = I cannot read this word: <b>{ $word }</b>
count-loose = I cannot tell which side or piece some of that belongs to.
count-side-missing = { $side }’s pieces are missing. If only the general is left, write <code>{ $side } general</code>.
count-too-many = That is too many: { $side }’s { $piece } count starts at { $most }.
count-general = A general is never taken. Checkmate ends a game with no count.
result-how = For a game played elsewhere, give your own result (win, draw or loss), as in <code>/result NAME win</code>. Add <code>points</code> if it went by points.
result-needs-group = Enter a result in a group that your opponent is in.
result-self = Name your opponent, not yourself.
result-whom =
    { $matches ->
        [0] I don’t know who that is. Give their @username, or send <code>/result win</code> as a reply to one of their messages.
       *[other] { $matches } people have such a name. Please write more of it.
    }
result-ask =
    📝 { $opponent }, is this the result of a game that you two played elsewhere? (/yes, /no)
    <b>{ $result }</b>
    If you confirm it within a day, it counts in the standings.
result-counts = It is also your fixture in the { $name }. To leave that out, enter it again with <code>casual</code> at the end.
result-replaces = This takes the place of the earlier result, which was not confirmed yet.
result-differs = Your opponent has entered another result. If that is wrong, answer it with /no first.
result-too-many = { $most } of your results are waiting already. Have those confirmed first.
result-none = No such result is waiting. It has been answered or replaced, or a day has passed.
result-which = Several results are waiting. Tap a button under one, or reply to it.
result-dropped = This result will not count: { $result }
result-entered =
    ✅ { $name } has confirmed it: <b>{ $result }</b>
    It is in the standings (/rank), as a game with no moves.
result-drew = A draw with { $name }
result-won = { $name } won
result-won-points = { $name } won on points
result-lost = { $name } lost
result-lost-points = { $name } lost on points
button-result-yes = That’s right
