-- A side that a chat played: 0 for the one that opened the table, 1 for the one that took its invitation.
ALTER TABLE games ADD COLUMN cho_crowd INTEGER;
ALTER TABLE games ADD COLUMN han_crowd INTEGER;

DROP VIEW listed_games;
CREATE VIEW listed_games AS
SELECT id, chat, topic, cho, han, cho_level, han_level, cho_crowd, han_crowd, given, winner, reason, rated, ended_at,
    start, rules, notes, moves
FROM games
UNION ALL
SELECT id, game_places.chat, game_places.topic, cho, han, cho_level, han_level, cho_crowd, han_crowd, given, winner,
    reason, rated, ended_at, start, rules, notes, moves
FROM game_places JOIN games ON id = game;

-- Leagues and knockouts, from their sign-up on. Those that are over make the list of champions.
CREATE TABLE contests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    format TEXT NOT NULL,
    due INTEGER, -- by the wall clock
    ended_at INTEGER,
    state TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX contests_by_chat ON contests (chat, topic, format);
CREATE INDEX contests_by_due ON contests (due) WHERE due IS NOT NULL;

-- Everyone whom a contest's state names, so that they can be forgotten.
CREATE TABLE contest_people (
    contest INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (contest, person)
) STRICT, WITHOUT ROWID;
