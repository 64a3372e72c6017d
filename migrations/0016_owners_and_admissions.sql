-- Who decides which chats the bot serves. Each door has at most one owner.
CREATE TABLE owners (
    door TEXT PRIMARY KEY,
    person TEXT NOT NULL,
    is_reachable INTEGER NOT NULL -- whether they have started their private chat, so that the bot may write there
) STRICT, WITHOUT ROWID;

-- The keys of the owner's links that have not been used. Only digests are kept.
CREATE TABLE owner_keys (
    digest TEXT PRIMARY KEY,
    made_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The chats that are served, that wait for the owner's answer, or that the owner has dropped.
CREATE TABLE admissions (
    number INTEGER PRIMARY KEY AUTOINCREMENT, -- by which the owner names it
    chat TEXT NOT NULL UNIQUE,
    standing TEXT NOT NULL CHECK (standing IN ('served', 'member', 'asked', 'dropped')),
    title TEXT, -- a group's title, or the name of a private chat's person
    through TEXT, -- for the private chat of a member: their group
    added_by TEXT, -- who added the bot to a group that is not served
    asker TEXT, -- who asked for that group, and under what name
    asker_name TEXT,
    topic INTEGER NOT NULL DEFAULT 0, -- where they asked
    card TEXT, -- the key of a shared card that is offered there once the chat is served
    asked_at INTEGER,
    told_at INTEGER -- when the chat was last told that it is not served
) STRICT;
CREATE INDEX admissions_by_standing ON admissions (standing, asked_at);

-- Every Telegram chat that has used the bot so far stays served. Number 0 is no chat.
INSERT INTO admissions (chat, standing)
SELECT chat, 'served' FROM (
    SELECT id AS chat FROM chats
    UNION SELECT new FROM migrated_chats
    UNION SELECT chat FROM table_places
    UNION SELECT chat FROM games
    UNION SELECT chat FROM game_places
    UNION SELECT chat FROM ratings
    UNION SELECT chat FROM contests
    UNION SELECT chat FROM members
    UNION SELECT chat FROM daily_puzzles
    UNION SELECT chat FROM memos
    UNION SELECT chat FROM questions
    UNION SELECT chat FROM files
    UNION SELECT chat FROM study_keys
    UNION SELECT chat FROM outbox
    UNION SELECT chat FROM inbox
    UNION SELECT chat FROM jobs
)
WHERE chat GLOB 'telegram:*' AND chat != 'telegram:0' AND chat NOT IN (SELECT old FROM migrated_chats)
ORDER BY chat;

UPDATE inbox SET payload = replace(payload, '"what":"added_or_migrated"', '"what":{"brought":{"may_have_migrated":true}}');

-- What the owner's list shows. It leaves out the owner's own chat, a chat that has asked for nothing, and the private
-- chats that are tied to a group which is not served.
CREATE VIEW listed_chats AS
SELECT number, chat, topic, standing, title, asker_name, asked_at, told_at FROM admissions AS own
WHERE chat NOT IN (SELECT person FROM owners) AND CASE standing
    WHEN 'asked' THEN asked_at IS NOT NULL
    WHEN 'member' THEN (SELECT standing FROM admissions WHERE chat = own.through) = 'served'
    ELSE true
END;
