-- A digest of what a member's name looks like, so that nobody can join the group's room under that name.
ALTER TABLE members ADD COLUMN likeness TEXT;
