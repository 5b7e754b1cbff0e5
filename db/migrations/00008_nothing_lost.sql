-- +goose Up

-- Set for a turn that the site played for its player.
ALTER TABLE turns ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;

-- The lessons and the puzzle that a player has solved, as account.Progress writes them.
ALTER TABLE players ADD COLUMN progress TEXT NOT NULL DEFAULT '';

-- What the site signs its cookies with.
ALTER TABLE site ADD COLUMN secret BLOB NOT NULL DEFAULT x'';
UPDATE site SET secret = randomblob(32);
