## The card

card-title = Our Janggi rules
card-heading = 📜 <b>{ $title }</b> · { $basis }
card-untitled = Our house rules
card-basis =
    { $changes ->
        [0] { $preset } rules
        [1] { $preset } rules with one change
       *[other] { $preset } rules with { $changes } changes
    }
card-agreed = { $basis } · agreed
card-line = { $mark } <b>{ $name }</b>: { $words }
card-changed = Differs from { $preset } rules
card-values = Piece values
card-komi = Han gets a komi of { $komi } points.
card-notes = Our extra rules
card-free-seat = Free seat
card-given = The game starts from a given position with { $side } to move, and is unrated.
card-standing = Every new table here starts from these rules.
card-offered = Who will play? To /join is to agree to this card.
card-kept = { $who }, /join to start under these rules.
card-offered-alone = Here you can play both sides, or the computer. To play a friend, add me to a group.
card-settled-alone = These are the rules. You can change them until the first move.
card-settled = These are the rules. Until the first move they can change if both agree.
card-frozen = These rules hold until the game ends.
preset-standard = Standard
preset-friendly = Friendly
preset-tournament = Tournament
preset-kakao = Kakao
button-join = ✋ Agree and join
button-edit = Change the rules
button-share = 🔗 Share

## Changing it

card-pick-key = Choose a rule to change. Standard, Friendly, Tournament and Kakao set them all at once.
card-pick-value = 📜 <b>{ $name }</b>: choose one.
button-note = Extra rules
button-done = Done
button-back = ↩ Back
button-more-rules = More
button-title = Title
button-full-text = Full text
card-changed-meanwhile = The card has changed since. Read the new one, and tap again.
card-is-frozen = The card is frozen after the first move. Change it when the game is over.
rules-locked = This chat's standing rules are locked, so only an admin can change them. For one game, open it like this: <code>/new friendly</code>.
rules-unknown-word =
    { $word } is not a rule, so I have done nothing.
    Write rules as in “<code>friendly limit=100</code>”, or choose them by buttons under <code>/rules edit</code>.
rules-bad-value =
    “{ $typed }” is not a choice, so I have done nothing.
    The choices: { $values }
rules-clock-forms = You can also type your own, as in <code>/rules clock=15m+5x30s</code>: up to 180 minutes, up to 10 periods of 10 to 300 seconds, or 1 hour to 14 days a move. To add time for each move, write <code>5m+3s</code>, or from 10 seconds on <code>5m+inc10s</code>.

## The group's own lines

note-how = Reply with a rule of your own, or send <code>/note the loser buys coffee</code>: up to { $most } lines of { $longest } characters. Remove one by its number, as in <code>/note -1</code>.
note-too-long = A line has at most { $longest } characters, and that one has { $length }.
note-too-many = The card holds { $most } lines of your own. Remove one first, as in <code>/note -1</code>.
note-missing = There is no line { $number }. /note lists them.
note-gone = That line has been removed already.
note-added = ✍️ Add: { $note }
note-removed = ✂️ Remove: { $note }
button-remove = Remove { $number }
button-list-notes = Refresh the list

## The title

title-how = Send a title of up to { $longest } letters, as in <code>/title The Kims at New Year</code>. To take it off, send <code>/title remove</code>.
title-too-long = A title can have { $longest } letters. This one has { $length }, so please shorten it.
title-changed = 🏷 Title: { $title }
title-removed = ✂️ No title

## Signing

button-agree = ✍️ I agree
card-signers = Agreed by
card-signers-line = 🤝 <b>Agreed by</b>: { $names }
card-signers-count = { $count ->
    [one] 1 person
   *[other] { $count } people
}
card-signers-more = { $names } and { $count } more
card-sign-how = If you agree, your name goes on the card, and is shared with it.
signed = Your name is on the card, and is shared with it. To take it off, send /agree no.
signed-already = You have agreed already. To take your name off, send <code>/agree no</code>.
signed-off-shared = Your name is off every card that this chat has shared.
signed-not = Your name is not on this card.
sign-changed = The rules have changed since. Please read the new card, and agree again.
sign-ask = { $who }, do you agree to this chat's rules? Your name goes on the card, and is shared with it.
signatures-cleared = The card has changed, so its names were cleared. Please agree to the new one.
usage-agree = <code>/agree</code> puts your name under this chat's rules, and <code>/agree no</code> takes it off.

## Rules in everyday words

words-understood = This is what I understood.
words-preset = 📜 { $basis }
words-ask = Shall I set this?
words-which = Which do you mean?
words-unfit = <b>{ $name }</b>: I cannot enforce that. What shall it be?
words-partly = I understood only this, so I have changed nothing yet. What shall I do?
words-note = I could not read that as a rule that I can enforce. Shall I keep it as a line of your own?
words-no-note = I could not read that as a rule, nor keep it as a line of your own: the card holds { $most } lines of { $longest } characters.
button-set-so = Yes, set it
button-reading = Option { $number }
button-only-these = Change only this
button-keep-as-note = ✍️ Keep as a note
