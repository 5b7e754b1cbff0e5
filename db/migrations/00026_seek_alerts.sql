-- +goose Up

-- The members who have asked to be told when someone wants a live game.
CREATE TABLE seek_alerts (
    player_id INTEGER PRIMARY KEY REFERENCES players (id),
    -- When they were last told, or 0.
    told_at   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX seek_alerts_by_told_at ON seek_alerts (told_at);

-- When they were told of a live seek, or 0.
ALTER TABLE challenges ADD COLUMN announced_at INTEGER NOT NULL DEFAULT 0;
