-- +goose Up

-- An admin is always a moderator too.
ALTER TABLE players ADD COLUMN admin INTEGER NOT NULL DEFAULT 0;

-- The hash of the key that makes its holder the first admin, and when it expires. Both are cleared once there is one.
ALTER TABLE site ADD COLUMN claim_hash TEXT NOT NULL DEFAULT '';
ALTER TABLE site ADD COLUMN claim_expires_at INTEGER NOT NULL DEFAULT 0;

-- These are for the admins' charts.
CREATE INDEX games_by_start ON games (created_at);
CREATE INDEX members_by_joining ON players (created_at) WHERE kind = 'member';
