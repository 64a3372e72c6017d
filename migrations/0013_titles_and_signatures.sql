-- The title of a game's card, if it had one.
ALTER TABLE games ADD COLUMN title TEXT;
DROP VIEW listed_games;
CREATE VIEW listed_games AS
SELECT id, chat, topic, cho, han, cho_level, han_level, cho_crowd, han_crowd, given, winner, reason, rated, ended_at,
    start, rules, notes, title, moves, ruling
FROM games
UNION ALL
SELECT id, game_places.chat, game_places.topic, cho, han, cho_level, han_level, cho_crowd, han_crowd, given, winner,
    reason, rated, ended_at, start, rules, notes, title, moves, game_places.ruling
FROM game_places JOIN games ON id = game;

-- Who has agreed to a chat's standing card, in the order of signing. A row counts only while the card has this version.
CREATE TABLE signatures (
    chat TEXT NOT NULL,
    person TEXT NOT NULL,
    version INTEGER NOT NULL,
    UNIQUE (chat, person)
) STRICT;
CREATE INDEX signatures_by_person ON signatures (person);
