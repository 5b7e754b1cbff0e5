-- name: AddGame :one
INSERT INTO games (
    public_id, rules, days, rated, points, series_id, games_before, challenger_score, accepter_score,
    base, increment, challenger_run, accepter_run, origin, public, first_seat, secret, after_tie,
    event_id, event_title, round, board, created_at, updated_at
) VALUES (
    @public_id, @rules, @days, @rated, @points, @series_id, @games_before, @challenger_score, @accepter_score,
    @base, @increment, @challenger_run, @accepter_run, @origin, @public, @first_seat, @secret, @after_tie,
    @event_id, @event_title, @round, @board, @now, @now
)
RETURNING id;

-- name: GameByID :one
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM games g
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE g.public_id = ?;

-- name: MatchGames :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM games g
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE g.series_id = ? AND g.series_id <> ''
ORDER BY g.games_before;

-- name: OpenGames :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM seats s
JOIN games g ON g.id = s.game_id
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE s.player_id = ? AND s.ended_at = 0;

-- name: FinishedGames :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM seats s
JOIN games g ON g.id = s.game_id
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE s.player_id = @player_id AND s.ended_at >= @since AND s.ended_at <= @ended_at
  AND (s.ended_at < @ended_at OR s.game_id < @game_id)
  AND s.continued = 0
  AND (s.standing = @standing OR @standing = '')
  AND (g.rated = @rated OR g.rated = @or_rated)
  AND (CAST(@computer AS INTEGER) = 0 OR EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id))
  AND ((s.seat = 0 AND b.player_id = @opponent) OR (s.seat = 1 AND a.player_id = @opponent) OR @opponent = 0)
  AND (CAST(@pattern AS TEXT) = '' OR EXISTS (
    SELECT 1 FROM seats o JOIN players p ON p.id = o.player_id
    WHERE o.game_id = s.game_id AND o.seat = 1 - s.seat AND p.kind <> 'deleted'
      AND glob(@pattern, substr(p.plain_key, 1, instr(p.plain_key || ' ', ' ')))
  ))
ORDER BY s.ended_at DESC, s.game_id DESC
LIMIT @most;

-- name: GamesToWatch :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM games g
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE g.public = 1 AND g.reason = '' AND g.updated_at > 0
ORDER BY g.updated_at DESC
LIMIT @most;

-- name: PublicGamesOf :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM seats s
JOIN games g ON g.id = s.game_id
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE s.player_id = @player_id AND s.ended_at >= @since AND s.ended_at <= @until AND s.continued = 0 AND g.public = 1 AND g.reason <> 'aborted'
ORDER BY s.ended_at DESC, s.game_id DESC
LIMIT @most;



-- name: SaveGame :exec
UPDATE games
SET rev = ?, picks = ?, secret = ?, after_tie = ?, first_seat = ?, position = ?, ply = ?, last_off = ?, farthest = ?, repeated = ?,
    reason = ?, winner_seat = ?, conceded = ?, ousted = ?, absent = ?, aborted_by = ?, updated_at = ?
WHERE id = ?;
