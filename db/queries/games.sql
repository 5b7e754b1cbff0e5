-- name: AddGame :one
INSERT INTO games (
    public_id, rules, days, rated, points, odds, giver_seat, series_id, games_before, challenger_score, accepter_score,
    base, increment, challenger_run, accepter_run, origin, public, first_seat, secret, after_tie,
    setup, position, made_points, help, event_id, event_title, round, board, created_at, updated_at
) VALUES (
    @public_id, @rules, @days, @rated, @points, @odds, @giver_seat, @series_id, @games_before, @challenger_score, @accepter_score,
    @base, @increment, @challenger_run, @accepter_run, @origin, @public, @first_seat, @secret, @after_tie,
    @setup, @setup, @made_points, @help, @event_id, @event_title, @round, @board, @now, @now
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

-- name: GamesByID :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM games g
CROSS JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
CROSS JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE g.public_id IN (SELECT value FROM json_each(CAST(@ids AS TEXT)));

-- name: FinishedGames :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM listed_games l
CROSS JOIN games g ON g.id = l.game_id
CROSS JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
CROSS JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE l.player_id = @player_id AND l.list = @list AND l.other_id = @opponent
  AND l.ended_at >= @since AND l.ended_at <= @ended_at AND (l.ended_at < @ended_at OR l.game_id < @game_id)
  AND (l.standing = @standing OR @standing = '')
  AND (g.rated = @rated OR g.rated = @or_rated)
  AND (CAST(@pattern AS TEXT) = '' OR EXISTS (
    SELECT 1 FROM seats o JOIN players p ON p.id = o.player_id
    WHERE o.game_id = l.game_id AND o.seat = 1 - l.seat AND p.kind <> 'deleted'
      AND glob(@pattern, substr(p.plain_key, 1, instr(p.plain_key || ' ', ' ')))
  ))
ORDER BY l.ended_at DESC, l.game_id DESC
LIMIT CAST(@most AS INTEGER);

-- name: OpponentsLike :many
SELECT DISTINCT c.other_id FROM result_counts c CROSS JOIN players p ON p.id = c.other_id
WHERE c.player_id = @player_id AND p.kind <> 'deleted'
  AND glob(CAST(@pattern AS TEXT), substr(p.plain_key, 1, instr(p.plain_key || ' ', ' ')))
LIMIT CAST(@most AS INTEGER);

-- name: GamesToWatch :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM games g
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE g.public = 1 AND g.reason = '' AND g.updated_at > 0
ORDER BY g.updated_at DESC
LIMIT CAST(@most AS INTEGER);

-- name: PublicGamesOf :many
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b) FROM listed_games l
CROSS JOIN games g ON g.id = l.game_id
CROSS JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
CROSS JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
WHERE l.player_id = @player_id AND l.list = 'public' AND l.other_id = 0 AND l.ended_at >= @since AND l.ended_at <= @until
ORDER BY l.ended_at DESC, l.game_id DESC
LIMIT CAST(@most AS INTEGER);



-- name: SaveGame :exec
UPDATE games
SET rev = ?, picks = ?, secret = ?, after_tie = ?, first_seat = ?, position = ?, made_points = ?,
    ply = ?, last_off = ?, farthest = ?, repeated = ?, help = ?, by_habit = ?,
    stopped_turn = ?, unchecked = ?, turned = ?, bleak = ?, bad_news = ?,
    reason = ?, winner_seat = ?, conceded = ?, ousted = ?, absent = ?, aborted_by = ?, updated_at = ?
WHERE id = ?;
