-- Whether the transfer has given out a new secret that no request has shown yet. Until one does, it can be repeated.
ALTER TABLE guests ADD COLUMN transfer_taken INTEGER NOT NULL DEFAULT 0;

CREATE INDEX boards_by_rematch ON boards (rematch) WHERE rematch IS NOT NULL;
CREATE INDEX boards_by_wish ON boards (rematch_wanted_by) WHERE rematch_wanted_by IS NOT NULL;
