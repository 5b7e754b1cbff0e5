-- +goose Up

-- Set if the game ended because a moderator or an organiser took one of its players out.
ALTER TABLE games ADD COLUMN ousted INTEGER NOT NULL DEFAULT 0;

-- A suspension ended its player's games in the commit that logged it.
UPDATE games SET ousted = 1
WHERE reason IN ('forfeit', 'aborted') AND id IN (
    SELECT s.game_id FROM acts a JOIN seats s ON s.player_id = a.player_id AND s.ended_at = a.created_at
    WHERE a.deed = 'suspend'
);
