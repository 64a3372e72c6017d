## Joining a room

joining-title = Our Janggi room
joining-description = Type your name to come in and play Janggi with us.
joining-no-room = This room is closed or does not exist. Ask whoever invited you for a new link.
joining-no-member = Type your name and join the room first.
joining-old-link = This link is no longer in use. Ask someone in the room for the new one.
joining-full = The room is full. It holds { $most } people.
joining-name-taken = Someone here has this name, or one that looks like it. Choose another. If you joined under it before, ask an admin for a personal link.
joining-name-sign = A name cannot begin with /, @ or #.
joining-link-spent = This personal link has been used or has expired. Make a new one where you are signed in, or ask an admin.

## Writing in a room

saying-empty = Type something to send.
saying-long = That is too long. A message holds { $most } characters.
saying-file-large = The file is too large. It may have { $most } MB.
saying-file-gone = This file was erased, or is too old to be kept.
saying-message-gone = That message is already gone.
saying-not-yours = You can erase only your own messages.

## What waits for a member

waits-move = Your move against { $other }
waits-setup = Choose your setup against { $other }
waits-theirs = Waiting for { $other }
waits-vote = Your side is to move. Cast your vote
waits-question = A question waits for your answer
waits-league = League games left: { $games }. Next is { $other }
waits-knockout = Your knockout game against { $other } is due
