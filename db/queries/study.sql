-- name: AddContinuation :exec
INSERT INTO continuations (rules, position, turn, wins, draws, losses) VALUES (?, ?, ?, ?, ?, ?)
ON CONFLICT (rules, position, turn) DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws, losses = losses + excluded.losses;

-- name: Continuations :many
SELECT turn, wins, draws, losses FROM continuations WHERE rules = ? AND position = ? ORDER BY wins + draws + losses DESC, turn LIMIT ?;

-- name: FirstTurns :many
SELECT turn, position FROM turns WHERE game_id = ? AND ply <= ? ORDER BY ply;

-- name: Solver :one
SELECT * FROM solvers WHERE player_id = ?;

-- name: SaveSolver :exec
INSERT OR REPLACE INTO solvers (player_id, rating, deviation, volatility, streak, best_streak) VALUES (?, ?, ?, ?, ?, ?);

-- name: PuzzleRating :one
SELECT * FROM puzzle_ratings WHERE position = ?;

-- name: PuzzleRatings :many
SELECT position, rating FROM puzzle_ratings;

-- name: SavePuzzleRating :exec
INSERT OR REPLACE INTO puzzle_ratings (position, rating, deviation, volatility) VALUES (?, ?, ?, ?);

-- name: Try :one
SELECT gain FROM tries WHERE player_id = ? AND exercise = ?;

-- name: TriesOf :many
SELECT exercise FROM tries WHERE player_id = ?;

-- name: AddTry :exec
INSERT INTO tries (player_id, exercise, gain) VALUES (?, ?, ?) ON CONFLICT DO NOTHING;

-- name: MoveTries :exec
UPDATE OR IGNORE tries SET player_id = @heir WHERE player_id = @guest;

-- name: MoveSolver :exec
UPDATE OR IGNORE solvers SET player_id = @heir WHERE player_id = @guest;

-- name: EraseTries :exec
DELETE FROM tries WHERE player_id = ?;

-- name: EraseSolver :exec
DELETE FROM solvers WHERE player_id = ?;

-- name: LatestReviews :many
SELECT g.public_id, g.first_seat, g.ply, s.seat, r.verdicts, r.earlier FROM seats s
CROSS JOIN games g ON g.id = s.game_id CROSS JOIN reviews r ON r.id = g.public_id
WHERE s.player_id = ? AND s.ended_at > 0 ORDER BY s.ended_at DESC LIMIT ?;

-- name: BeatenLevels :many
SELECT p.level FROM players p
WHERE p.name_key >= 'computer-' AND p.name_key < 'computer.' AND p.kind = 'computer'
  AND EXISTS (SELECT 1 FROM listed_games l WHERE l.player_id = @player_id AND l.list = 'beaten' AND l.other_id = p.id);
