-- The private key with which the bot signs its requests to push services. There is at most one row.
CREATE TABLE push_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret BLOB NOT NULL
) STRICT;

-- The browsers in which someone wants notifications. One browser can serve several people, such as a guest at two tables.
CREATE TABLE push_subscriptions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    public_key BLOB NOT NULL,
    auth BLOB NOT NULL,
    lang TEXT NOT NULL,
    UNIQUE (person, endpoint)
) STRICT;
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);

-- Notifications that no push service has taken yet. A newer one on the same topic replaces the row, under a higher id.
CREATE TABLE pushes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subscription INTEGER NOT NULL REFERENCES push_subscriptions ON DELETE CASCADE,
    topic TEXT NOT NULL,
    payload TEXT NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (subscription, topic)
) STRICT;
