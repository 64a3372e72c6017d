-- How the touch board finds a table, and the game that it became.
CREATE TABLE boards (
    table_id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE, -- for watching
    invitation TEXT UNIQUE, -- the key that can also take the free seat
    version INTEGER NOT NULL DEFAULT 0, -- of the last position, once the game is over
    rematch INTEGER, -- the table of the rematch
    rematch_wanted_by INTEGER -- a player who may open no table, and has asked for one
) STRICT;
INSERT INTO boards (table_id, key) SELECT id, lower(hex(randomblob(16))) FROM tables;

CREATE INDEX game_places_by_game ON game_places (game);

-- People who play in a browser. Of their secrets only SHA-256 digests are kept.
CREATE TABLE guests (
    id INTEGER PRIMARY KEY, -- as in `people`
    secret TEXT NOT NULL,
    transfer TEXT, -- what moves the seat to another browser, once
    transfer_expires INTEGER NOT NULL DEFAULT 0
) STRICT;
