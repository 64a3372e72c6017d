-- Every question that the bot asks. A closed one is kept for a while, so that a late answer reaches no earlier one.
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat TEXT NOT NULL,
    topic INTEGER NOT NULL,
    -- Who must answer. With neither a person nor a username, it is anyone who votes at the table.
    person TEXT,
    username TEXT,
    asker TEXT, -- who may withdraw it
    raised_by INTEGER, -- the person's message that led to it
    table_id INTEGER,
    effect TEXT, -- JSON: what a yes does. Null once it is closed
    asked_at INTEGER NOT NULL,
    lapses INTEGER, -- null for one that lasts as long as its table has it open
    closed_at INTEGER,
    is_sent INTEGER NOT NULL DEFAULT 0 -- whether its message has been handed to the chat service
) STRICT;
CREATE INDEX questions_by_place ON questions (chat, topic);
CREATE INDEX questions_by_table ON questions (table_id) WHERE table_id IS NOT NULL;

-- What the bot's messages are about. A row outlives its message and its table.
CREATE TABLE messages (
    chat TEXT NOT NULL,
    id INTEGER NOT NULL,
    table_id INTEGER,
    board INTEGER, -- the version of that table's board
    question INTEGER,
    at INTEGER NOT NULL,
    PRIMARY KEY (chat, id)
) STRICT, WITHOUT ROWID;

-- The questions that are open now were kept in memos, and in their tables alone.
WITH
offers AS (
    -- The value is a button's data: `[=]command[^subject][|owner.version]`.
    SELECT chat, topic, person, expires, ltrim(value ->> '$', '=') AS data FROM memos
    WHERE name = 'offered' AND json_valid(value)
),
stamped AS (
    SELECT *, substr(data, 1, min(instr(data || '^', '^'), instr(data || '|', '|')) - 1) AS command,
        nullif(substr(data, instr(data || '|', '|') + 1), '') AS stamp
    FROM offers
),
shown AS (
    SELECT id, chat, topic, cho, han, state, state ->> '$.question.asker' AS asker,
        state ->> '$.question.matter' IN ('resign', 'pass') AS is_own
    FROM tables JOIN table_places ON table_id = id WHERE json_valid(state)
),
asking AS (
    SELECT *, iif((asker = 'cho') = is_own, cho, han) AS answerer FROM shown WHERE asker IS NOT NULL
),
open (chat, topic, person, username, asker, table_id, effect, asked_at, lapses) AS (
    SELECT chat, topic, claim.value ->> '$.against.user', claim.value ->> '$.against.username', person, NULL,
        json_object('result', json_remove(claim.value, '$.number', '$.made_at', '$.by', '$.against')),
        claim.value ->> '$.number', (claim.value ->> '$.made_at') + 86400000
    FROM (SELECT * FROM memos WHERE name = 'results' AND json_valid(value)) AS memo, json_each(memo.value) AS claim
    UNION ALL
    -- An open question of `/forget` is left out. It did not name all that is now erased, so a yes is asked again.
    SELECT chat, topic, person, NULL, NULL, iif(command LIKE 'm %', CAST(stamp AS INTEGER), NULL),
        json_object(iif(command LIKE '% cancel yes', 'confirm', 'move'), json_object(
            'command', replace(command, ' cancel yes', ' cancel'),
            'table', iif(command LIKE 'm %', CAST(stamp AS INTEGER), NULL),
            'stamp', json(iif(stamp IS NULL, NULL, json_object(
                'owner', CAST(stamp AS INTEGER), 'version', CAST(substr(stamp, instr(stamp, '.') + 1) AS INTEGER))))
        )),
        expires - 300000, expires
    FROM stamped
    UNION ALL
    SELECT chat, topic, answerer, NULL, iif(asker = 'cho', cho, han), id,
        json_object('table', state ->> '$.versions.question'),
        coalesce((SELECT expires - 180000 FROM memos
            WHERE (memos.chat, memos.topic, person, name) = (asking.chat, asking.topic, answerer, 'asked')),
            state ->> '$.waiting_since'),
        NULL
    FROM asking
    UNION ALL
    SELECT chat, topic, state ->> '$.stage.waiting.kept_for', state ->> '$.kind.challenge', NULL, id, '"seat"',
        state ->> '$.waiting_since', NULL
    FROM shown WHERE coalesce(state ->> '$.stage.waiting.kept_for', state ->> '$.kind.challenge') IS NOT NULL
),
numbered AS (SELECT *, row_number() OVER (ORDER BY asked_at) AS number FROM open)
-- The ids rise in the order of asking. A result's is the number that its buttons hold, unless that is taken.
INSERT INTO questions (id, chat, topic, person, username, asker, table_id, effect, asked_at, lapses, is_sent)
SELECT number + max(asked_at - number) OVER (ORDER BY number), chat, topic, person, username, asker, table_id, effect,
    asked_at, lapses, 1
FROM numbered;

DELETE FROM memos WHERE name IN ('results', 'forget', 'offered', 'asked', 'viewed', 'plies', 'listed')
    OR name LIKE 'chosen-%';

-- Who asked for a job, so that its result counts as what they last looked at.
ALTER TABLE jobs ADD COLUMN person TEXT;
