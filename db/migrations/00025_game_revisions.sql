-- +goose Up

-- Any change to a row of these tables raises its revision, whichever column it is in and whoever makes it.
-- A game's page is loaded again only when one of its rows has a new revision. No reply shows these numbers,
-- since a player's secret orders raise them too.
ALTER TABLE games ADD COLUMN row_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN row_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN row_revision INTEGER NOT NULL DEFAULT 0;

-- +goose StatementBegin
CREATE TRIGGER game_row_changes AFTER UPDATE ON games WHEN new.row_revision = old.row_revision
BEGIN UPDATE games SET row_revision = row_revision + 1 WHERE id = new.id; END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER seat_row_changes AFTER UPDATE ON seats WHEN new.row_revision = old.row_revision
BEGIN UPDATE seats SET row_revision = row_revision + 1 WHERE game_id = new.game_id AND seat = new.seat; END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER player_row_changes AFTER UPDATE ON players WHEN new.row_revision = old.row_revision
BEGIN UPDATE players SET row_revision = row_revision + 1 WHERE id = new.id; END;
-- +goose StatementEnd
