# The heading of a finished game's picture.
picture-winner = { $name } 승리
