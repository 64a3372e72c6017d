-- The cards that `/share` has made links for. `content` is JSON: the card, its language and its faces.
CREATE TABLE shared_cards (
    key TEXT PRIMARY KEY,
    chat TEXT NOT NULL,
    content TEXT NOT NULL,
    shared_at INTEGER NOT NULL
) STRICT;
CREATE INDEX shared_cards_by_chat ON shared_cards (chat, shared_at);

-- Who had agreed to such a card, in the order of signing. Their names are only in `people`.
CREATE TABLE shared_signatures (
    key TEXT NOT NULL REFERENCES shared_cards ON DELETE CASCADE,
    person TEXT NOT NULL,
    UNIQUE (key, person)
) STRICT;
CREATE INDEX shared_signatures_by_person ON shared_signatures (person);
