-- +goose Up

-- The games whose present position fair play withholds from everyone.
CREATE INDEX games_guarded ON games (ply, position) WHERE reason = '' AND (rated = 1 OR event_id <> '');

-- What a member's name has in common with those that look like it, as account.Name.Skeleton has it.
-- It is empty until the next name is checked, and is emptied again when the name changes.
ALTER TABLE players ADD COLUMN skeleton TEXT NOT NULL DEFAULT '';
CREATE INDEX members_by_skeleton ON players (skeleton) WHERE kind = 'member';

-- +goose StatementBegin
CREATE TRIGGER skeleton_goes_with_name AFTER UPDATE OF name ON players
BEGIN UPDATE players SET skeleton = '' WHERE id = new.id; END;
-- +goose StatementEnd
