## Notifications in a browser

alert-turn = 🔴 Your move
alert-check = 🔴 Check! Your move
alert-setup = 🔴 Choose your setup
alert-reminder = 🔔 It has been your move for a day
alert-clock = ⏳ You have { $left } left
alert-resuming = ▶️ Play goes on in { $left }
alert-asked = { $who } is waiting for your answer
alert-answer-in-room = Tap to answer in the room.
alert-challenge = { $who } challenges you to a game
alert-see-rules = Tap to see the rules and answer.
alert-over = Your game is over
alert-cancelled = Your game was cancelled
alert-fixture = 🏁 Your game with { $who } can be played
alert-fixtures = 🏁 You have { $count } games to play
alert-ready = 🙋 { $who } is ready to play you
alert-deadline = 🔔 Your game's deadline is in { $left }
alert-unrecorded = 🔔 Wooden-board results are due
push-has-chat = Your chat app notifies you, so there is nothing to turn on here.
push-unknown-service = I cannot send notifications to this browser. Turn them on in Chrome, Samsung Internet, Safari, Firefox or Edge.
push-app-name = Janggi

## The preview of a link that says whose move it is

turn-preview-move = Your move
turn-preview-check = Check! Your move
turn-preview-setup = Choose a setup
turn-preview-open = Tap to open the board
turn-preview-over = The game is over
