-- +goose Up

-- The revision grows with every change to what a tournament's page shows. Only the triggers below raise it, so no
-- write can forget to, and neither can one of the host's commands.
ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- Ratings are shown, and give the order, only until the seeding.
CREATE INDEX entrants_unseeded ON entrants (player_id) WHERE seed < 0;

-- +goose StatementBegin
CREATE TRIGGER tournament_changes AFTER UPDATE ON tournaments WHEN new.revision = old.revision
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = new.id; END;

CREATE TRIGGER entrant_comes AFTER INSERT ON entrants
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = new.tournament_id; END;

CREATE TRIGGER entrant_changes AFTER UPDATE ON entrants
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = new.tournament_id; END;

CREATE TRIGGER entrant_goes AFTER DELETE ON entrants
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = old.tournament_id; END;

CREATE TRIGGER pairing_comes AFTER INSERT ON pairings
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = new.tournament_id; END;

CREATE TRIGGER pairing_changes AFTER UPDATE ON pairings
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = new.tournament_id; END;

CREATE TRIGGER tournament_game_comes AFTER INSERT ON games WHEN new.round > 0
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = new.event_id; END;

CREATE TRIGGER tournament_game_changes AFTER UPDATE OF reason, event_title ON games
WHEN new.round > 0 AND (new.reason <> old.reason OR new.event_title <> old.event_title)
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = new.event_id; END;

CREATE TRIGGER tournament_game_goes AFTER DELETE ON games WHEN old.round > 0
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE id = old.event_id; END;

CREATE TRIGGER tournament_club_changes AFTER UPDATE OF title ON clubs WHEN new.title <> old.title
BEGIN UPDATE tournaments SET revision = revision + 1 WHERE club_id = new.id; END;

CREATE TRIGGER tournament_name_changes AFTER UPDATE OF name, bot, moderator ON players
BEGIN
    UPDATE tournaments SET revision = revision + 1
    WHERE organiser_id = new.id OR id IN (SELECT tournament_id FROM entrants WHERE player_id = new.id);
END;

CREATE TRIGGER tournament_rating_changes
AFTER UPDATE OF rating, deviation, volatility, rated_at, live_rating, live_deviation, live_volatility, live_rated_at
ON players
BEGIN
    UPDATE tournaments SET revision = revision + 1
    WHERE id IN (SELECT tournament_id FROM entrants WHERE player_id = new.id AND seed < 0);
END;
-- +goose StatementEnd

-- The revisions of the list of public games and of the lobby. They grow when an entry comes or goes, or a name in
-- one changes. A turn raises neither, or the list of a busy site could never be used twice.
CREATE TABLE list_revisions (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    games INTEGER NOT NULL,
    lobby INTEGER NOT NULL
) STRICT;
INSERT INTO list_revisions (id, games, lobby) VALUES (1, 0, 0);

-- +goose StatementBegin
CREATE TRIGGER listed_game_comes AFTER INSERT ON games WHEN new.public
BEGIN UPDATE list_revisions SET games = games + 1; END;

CREATE TRIGGER listed_game_changes AFTER UPDATE OF public, reason, updated_at, event_title ON games
WHEN (old.public OR new.public) AND (
    new.public <> old.public OR new.reason <> old.reason OR (new.updated_at > 0) <> (old.updated_at > 0)
    OR new.event_title <> old.event_title)
BEGIN UPDATE list_revisions SET games = games + 1; END;

CREATE TRIGGER listed_game_goes AFTER DELETE ON games WHEN old.public
BEGIN UPDATE list_revisions SET games = games + 1; END;

CREATE TRIGGER listed_seat_changes_hands AFTER UPDATE OF player_id ON seats WHEN new.ended_at = 0
BEGIN UPDATE list_revisions SET games = games + 1; END;

CREATE TRIGGER listed_name_changes AFTER UPDATE OF name, bot, moderator ON players
BEGIN UPDATE list_revisions SET games = games + 1, lobby = lobby + 1; END;

CREATE TRIGGER listed_challenge_comes AFTER INSERT ON challenges WHEN new.listed
BEGIN UPDATE list_revisions SET lobby = lobby + 1; END;

CREATE TRIGGER listed_challenge_changes AFTER UPDATE ON challenges WHEN old.listed OR new.listed
BEGIN UPDATE list_revisions SET lobby = lobby + 1; END;

CREATE TRIGGER listed_challenge_goes AFTER DELETE ON challenges WHEN old.listed
BEGIN UPDATE list_revisions SET lobby = lobby + 1; END;

CREATE TRIGGER listed_challenger_changes
AFTER UPDATE OF away_until, rating, deviation, rated_at, live_rating, live_deviation, live_rated_at ON players
WHEN EXISTS (SELECT 1 FROM challenges WHERE challenger_id = new.id AND status = 'open' AND listed = 1)
BEGIN UPDATE list_revisions SET lobby = lobby + 1; END;
-- +goose StatementEnd
