-- A game keeps the result that it was played to. A ruling says what it counts as instead, in one chat: 'cho', 'han',
-- 'draw' or 'void'.
ALTER TABLE games ADD COLUMN ruling TEXT;
ALTER TABLE game_places ADD COLUMN ruling TEXT;

-- The order in which games were stored, and so rated. Games from before this column have none.
ALTER TABLE games ADD COLUMN sequence INTEGER;
CREATE UNIQUE INDEX games_by_sequence ON games (sequence) WHERE sequence IS NOT NULL;

-- Stands in for an erased player in a chat's rated games.
ALTER TABLE games ADD COLUMN cho_alias TEXT;
ALTER TABLE games ADD COLUMN han_alias TEXT;

-- Each finished game, once for each chat that showed it.
CREATE VIEW listed_games AS
SELECT id, chat, topic, cho, han, cho_level, han_level, cho_crowd, han_crowd, given, winner, reason, rated, ended_at,
    start, rules, notes, moves, ruling
FROM games
UNION ALL
SELECT id, game_places.chat, game_places.topic, cho, han, cho_level, han_level, cho_crowd, han_crowd, given, winner,
    reason, rated, ended_at, start, rules, notes, moves, game_places.ruling
FROM game_places JOIN games ON id = game;

-- The ratings after the games that have no sequence. Those games cannot always be rated again, because people who were
-- erased then have no alias. From here on `ratings` only caches what follows from this table and the games.
CREATE TABLE rating_baselines (
    chat TEXT NOT NULL,
    person TEXT NOT NULL, -- or an alias
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;
INSERT INTO rating_baselines (chat, person, rating, deviation, volatility, wins, losses, draws)
SELECT chat, person, rating, deviation, volatility, wins, losses, draws FROM ratings;

-- People who have used the bot in a group. They may vote there, and can be named by their username.
CREATE TABLE members (
    chat TEXT NOT NULL,
    person TEXT NOT NULL,
    username TEXT,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_person ON members (person);
INSERT OR REPLACE INTO members (chat, person, username, seen_at)
SELECT chat, person, iif(json_valid(value), value ->> '$', NULL), expires - 90 * 86400000 FROM memos WHERE name = 'member';
DELETE FROM memos WHERE name = 'member';

-- A contest's deadlines were by the wall clock. They are now in the own time of its chat's door (see `uptime`).
-- Fixtures did not note their games either, so those that were played are marked.
UPDATE contests SET
    due = max(due - shift.lost, 0),
    state = json_set(state, '$.fixtures', json((
        SELECT json_group_array(json_patch(value, json_object(
            'due', value ->> '$.due' - shift.lost,
            'is_game_unknown', json(iif(value ->> '$.verdict.way' IN ('full', 'points'), 'true', 'null'))
        )) ORDER BY key)
        FROM json_each(state, '$.fixtures')
    )))
FROM (
    SELECT id, coalesce((SELECT lost FROM uptime WHERE chat GLOB door || ':*'), 0) AS lost FROM contests
) AS shift
WHERE shift.id = contests.id AND json_valid(state);
