## Questions, and the tables that replies belong to

question-gone = That question is over, so I have done nothing.
question-not-yours = That question is for someone else.
nothing-done = All right. Nothing has changed.
answer-by-choice = That question has several answers. Please tap one.
answer-which = I cannot tell which question you are answering, so I have done nothing. Please tap its button.
answer-earlier = Your last question is over, so there is no question to answer. For an earlier one, tap its button.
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
