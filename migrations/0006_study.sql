-- How the analysis board finds a game or a position of a chat.
CREATE TABLE study_keys (
    key TEXT PRIMARY KEY,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    game TEXT NOT NULL, -- as commands name it
    UNIQUE (chat, topic, game)
) STRICT, WITHOUT ROWID;

-- The groups in which a person may vote.
CREATE INDEX members_by_person ON memos (person) WHERE name = 'member';
