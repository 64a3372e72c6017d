-- Everyone whom an open table names: its players, its inviter, its voters and whoever its seat is kept for.
CREATE TABLE table_people (
    person TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (person, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX table_people_by_table ON table_people (table_id);
INSERT OR IGNORE INTO table_people (person, table_id)
SELECT cho, id FROM tables WHERE cho IS NOT NULL
UNION SELECT han, id FROM tables WHERE han IS NOT NULL
UNION SELECT atom, readable.id FROM (SELECT id, state FROM tables WHERE json_valid(state)) AS readable, json_tree(state)
WHERE key IN ('user', 'inviter', 'kept_for') AND type = 'text';

-- Each open table with its key, and its places as JSON. SQLite before 3.44 could not open a file whose view had
-- ORDER BY inside an aggregate, so a subquery does the ordering.
CREATE VIEW open_tables AS
SELECT id, door, state, coalesce((SELECT key FROM boards WHERE table_id = id), '') AS key,
    (SELECT json_group_array(json_array(chat, topic))
        FROM (SELECT chat, topic FROM table_places WHERE table_id = id ORDER BY rowid)) AS places
FROM tables;

CREATE INDEX questions_by_username ON questions (username) WHERE username IS NOT NULL;

-- A guest whose table was cancelled had no link left by which to erase themselves.
CREATE TEMPORARY TABLE stray_guests AS
SELECT id FROM guests WHERE id NOT IN (SELECT person FROM table_people)
AND NOT EXISTS (SELECT 1 FROM games WHERE cho = guests.id OR han = guests.id);
DELETE FROM people WHERE id IN (SELECT id FROM stray_guests);
DELETE FROM guests WHERE id IN (SELECT id FROM stray_guests);
DROP TABLE stray_guests;
