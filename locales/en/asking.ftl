## Questions, and the tables that replies belong to

question-gone = That question is over, so I have done nothing.
question-not-yours = That question is for someone else.
nothing-done = All right. Nothing has changed.
answer-by-choice = That question has several answers. Please tap one.
answer-which = I cannot tell which question you are answering, so I have done nothing. Please tap its button.
answer-earlier = Your last question is over, so there is no question to answer. For an earlier one, tap its button.
withdraw-by-button = The last question is over. To withdraw your earlier offer, tap the button under it.
table-over = That game is over, so I have done nothing.
ballot-over = That ballot is over. Look at the new board and choose again.
which-table-now = One of your games has just ended. If you meant this other one, tap it.
cancel-confirm =
    Cancel the game of { $pairing }? { $plies ->
        [0] It has no moves yet, but its seats and its card will be lost.
       *[other] It ends at move { $plies } with no result, and that cannot be undone.
    }

## A player who has left the group

player-left = 🚪 { $who } has left the group. { $waiting }, you can claim the win without waiting.

## A draft of the card

card-draft = { $basis } · still a draft
card-draft-how = The changes are gathering in a draft. Make more if you like: they all take effect when the opponent agrees.
draft-has-it = The draft already has that. It takes effect as a whole when the opponent agrees.
draft-open = Changes to the rules are waiting for an answer. Answer those first.
draft-drop-confirm = A first move now drops the draft of the rules below. Play it anyway?
agree-drop-draft = Play without it
tally-majority = A choice that ends the game, such as resigning or a draw, needs over half the votes.

## A pause

ask-pause = ⏸ { $asker } would like to pause the game. { $answerer }, do you agree?
agree-pause = Pause
matter-pause = the pause
paused = ⏸ The game is paused, and no time runs. Either player can /resume, and after { $longest } it goes on by itself.
status-paused = ⏸ The game is paused. It goes on in { $left } at the latest.
resuming = ⏯ { $cho } and { $han }: the game goes on in { $left }.
resuming-already = The game goes on in { $left }, or at once if your opponent sends /resume too.
resumed = ▶️ The game goes on.
is-paused = The game is paused. Send /resume to go on.
not-paused = The game is not paused. Just play on.
pause-on-vote = A game by vote cannot be paused. No time runs in it until someone votes.
button-resume = Resume
