-- The messages of rooms and of the practice chat. Each change gives a message a new `id`, and `first` is the one that it
-- began with. Ids follow the clock, in milliseconds. An erased message keeps its row, so that open pages hear of it.
CREATE TABLE room_messages (
    first INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    chat TEXT NOT NULL,
    at INTEGER NOT NULL,
    author TEXT, -- null for the bot, and once the message is erased
    is_pinned INTEGER NOT NULL,
    is_erased INTEGER NOT NULL,
    content TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX room_messages_by_chat ON room_messages (chat, id, is_pinned);
CREATE INDEX room_messages_by_author ON room_messages (author) WHERE author IS NOT NULL;

-- The ids that a message has had before its present one.
CREATE TABLE former_message_ids (
    id INTEGER PRIMARY KEY,
    message INTEGER NOT NULL REFERENCES room_messages ON DELETE CASCADE
) STRICT;
CREATE INDEX former_message_ids_by_message ON former_message_ids (message);

-- The document or the animation of a message.
CREATE TABLE room_files (
    message INTEGER PRIMARY KEY REFERENCES room_messages ON DELETE CASCADE,
    chat TEXT NOT NULL,
    bytes BLOB NOT NULL
) STRICT;
CREATE INDEX room_files_by_chat ON room_files (chat);

-- The answer to each recent message and tap, by the digest of the request's id, so that a repeat counts once.
CREATE TABLE room_requests (
    digest TEXT PRIMARY KEY,
    chat TEXT NOT NULL,
    at INTEGER NOT NULL,
    message INTEGER NOT NULL,
    toast TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX room_requests_by_age ON room_requests (at);
CREATE INDEX room_requests_with_toasts ON room_requests (chat) WHERE toast IS NOT NULL;

-- The address at which rooms were last served, for commands that print a link. It has one row at most.
CREATE TABLE room_address (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    address TEXT NOT NULL
) STRICT;
