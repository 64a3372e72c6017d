-- Group chats in the browser. `key` is that of the present link, and is null while the room is closed.
-- A group's room has the place of that group in `chat` and `topic`. A room that stands alone has no `chat`.
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT UNIQUE,
    title TEXT NOT NULL,
    chat TEXT UNIQUE,
    topic INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The keys of links that have been replaced. They admit nobody, but still lead a member to their room.
CREATE TABLE former_room_keys (
    key TEXT PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE
) STRICT;
CREATE INDEX former_room_keys_by_room ON former_room_keys (room);

-- In the order of joining. Their names are only in `people`.
-- Someone who was removed keeps a row, so that an admin can let them back in or erase them.
CREATE TABLE room_members (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    person TEXT NOT NULL,
    is_admin INTEGER NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (room, person)
) STRICT;
CREATE INDEX room_members_by_person ON room_members (person);

-- What proves that a browser is a member's: a cookie, or the token of a link that gives one. Only digests are kept.
-- A token has `expires`. A cookie has in `token` the digest of the token that gave it, until the cookie has been used.
CREATE TABLE room_passes (
    digest TEXT PRIMARY KEY,
    room INTEGER NOT NULL,
    person TEXT NOT NULL,
    expires INTEGER,
    token TEXT,
    FOREIGN KEY (room, person) REFERENCES room_members (room, person) ON DELETE CASCADE
) STRICT;
CREATE INDEX room_passes_by_member ON room_passes (room, person);
