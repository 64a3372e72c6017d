# The heading of a finished game's picture.
picture-winner = { $name } wins
