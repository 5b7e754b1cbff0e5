-- +goose Up

-- Where a player who has left a ladder in mid-game would stand, for their opponent to take by winning.
-- It lies just above the rung that has the same place, and goes when the game ends.
CREATE TABLE vacated_places (
    game_id   INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players (id),
    club_id   TEXT    NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX vacated_places_by_place ON vacated_places (club_id, place);
