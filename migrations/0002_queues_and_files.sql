-- A chat's queue has lanes that do not wait for each other. For replies: 0 messages, 1 animations, 2 pins and deletions.
ALTER TABLE outbox ADD COLUMN lane INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET lane = 1 WHERE json_valid(payload) AND json_type(payload, '$.what.post.post.media.animation') = 'array';
UPDATE outbox SET lane = 2 WHERE json_valid(payload) AND json_type(payload, '$.what.delete') = 'integer';

-- For jobs: 0 what a game or a puzzle waits for, 1 reviews and imports.
ALTER TABLE jobs ADD COLUMN lane INTEGER NOT NULL DEFAULT 0;

-- Events that are confirmed to the chat service, and wait for an answer from it before they are decided.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    payload TEXT NOT NULL, -- JSON
    lane INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Queued rows that could not be read, for the operator to look at.
CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    queue TEXT NOT NULL,
    chat INTEGER NOT NULL,
    payload TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- A file is written and erased a little at a time, and is seen only while it is 'kept'. Earlier files count as empty:
-- measuring them would read every page, and one damaged page would then stop the upgrade.
ALTER TABLE files ADD COLUMN state TEXT NOT NULL DEFAULT 'kept'; -- or 'filling', or 'dropped'
ALTER TABLE files ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;

ALTER TABLE moved_chats ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
