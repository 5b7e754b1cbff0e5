-- name: AddTournament :exec
-- SaveSetup gives it the rest.
INSERT INTO tournaments (
    id, organiser_id, club_id, private, lapses, last_at, created_at,
    title, format, twice, at_once, swiss_rounds, days, rated, points, base, increment, stage, due_at
) VALUES (?, ?, ?, ?, ?, ?, ?, '', '', 0, 0, 0, 0, 0, 0, 0, 0, 'open', 0);

-- name: SaveSetup :exec
UPDATE tournaments
SET title = ?, format = ?, twice = ?, at_once = ?, swiss_rounds = ?, late = ?, third_place = ?,
    days = ?, rated = ?, points = ?, base = ?, increment = ?, bots = ?, at_odds = ?,
    break_seconds = ?, min_rating = ?, max_rating = ?, repeats = ?, starts_at = ?, zone = ?, due_at = ?
WHERE id = ?;

-- name: TournamentLastDay :one
SELECT last_at FROM tournaments WHERE id = ?;

-- name: TournamentByID :one
SELECT * FROM named_tournaments WHERE id = ?;

-- name: TournamentAudience :one
SELECT t.private, t.organiser_id, t.club_id,
    CAST(EXISTS (SELECT 1 FROM entrants e WHERE e.tournament_id = t.id AND e.player_id = @player_id) AS BOOLEAN) AS entered,
    CAST(EXISTS (
        SELECT 1 FROM memberships m WHERE m.club_id = t.club_id AND m.player_id = @player_id AND m.role <> 'removed'
    ) AS BOOLEAN) AS inside
FROM tournaments t WHERE t.id = @id;

-- name: SaveTournament :exec
UPDATE tournaments
SET stage = ?, due_at = ?, starts_at = ?, last_at = ?, closed = ?, paused = ?, break_seconds = ?, reopens_until = ?,
    sequel_id = ?
WHERE id = ?;

-- name: DueTournaments :many
SELECT a.id FROM tournaments a WHERE a.due_at > 0 AND a.due_at <= @now
UNION ALL
SELECT b.id FROM tournaments b WHERE b.last_at > 0 AND b.last_at <= @now;

-- name: TournamentsOf :many
SELECT t.* FROM player_tournaments l CROSS JOIN named_tournaments t ON t.id = l.tournament_id WHERE l.player_id = @player_id
ORDER BY l.unfinished DESC, l.created_at DESC LIMIT CAST(@most AS INTEGER) OFFSET @skipped;

-- name: TournamentsOpenTo :many
SELECT t.* FROM memberships m CROSS JOIN named_tournaments t ON t.club_id = m.club_id
WHERE m.player_id = @player_id AND m.role <> 'removed' AND t.stage = 'open' AND t.organiser_id <> @player_id
  AND NOT EXISTS (SELECT 1 FROM entrants e WHERE e.tournament_id = t.id AND e.player_id = @player_id)
ORDER BY t.created_at DESC LIMIT CAST(@most AS INTEGER);

-- name: ClubTournaments :many
SELECT * FROM named_tournaments WHERE club_id = @club_id AND stage <> 'cancelled'
ORDER BY stage = 'finished', created_at DESC LIMIT CAST(@most AS INTEGER) OFFSET @skipped;

-- name: TournamentsWon :many
-- It leaves out those that the viewer certainly may not see. A moderator may still be refused some of the rest.
SELECT sqlc.embed(t), e.annulled FROM player_tournaments l
CROSS JOIN named_tournaments t ON t.id = l.tournament_id
CROSS JOIN entrants e ON e.tournament_id = l.tournament_id AND e.player_id = l.player_id
WHERE l.player_id = @player_id AND l.won = 1 AND (t.private = 0 OR t.organiser_id = @viewer
  OR EXISTS (SELECT 1 FROM entrants v WHERE v.tournament_id = t.id AND v.player_id = @viewer)
  OR EXISTS (SELECT 1 FROM memberships m WHERE m.club_id = t.club_id AND m.player_id = @viewer AND m.role <> 'removed')
  OR EXISTS (SELECT 1 FROM players p WHERE p.id = @viewer AND p.moderator = 1))
ORDER BY l.created_at DESC LIMIT CAST(@most AS INTEGER) OFFSET @skipped;

-- name: UnfinishedOrganised :many
SELECT id FROM tournaments WHERE organiser_id = ? AND stage IN ('open', 'playing');

-- name: UnfinishedInClub :many
SELECT id FROM tournaments WHERE club_id = ? AND stage IN ('open', 'playing');

-- name: UnfinishedAttended :many
-- Those that a player has made, or runs as an admin of their club.
SELECT a.id FROM tournaments a WHERE a.organiser_id = @player_id AND a.stage IN ('open', 'playing')
UNION
SELECT b.id FROM memberships m CROSS JOIN tournaments b ON b.club_id = m.club_id
WHERE m.player_id = @player_id AND m.role = 'admin' AND b.stage IN ('open', 'playing');

-- name: UnfinishedEntered :many
SELECT e.tournament_id FROM player_tournaments l
CROSS JOIN entrants e ON e.tournament_id = l.tournament_id AND e.player_id = l.player_id
WHERE l.player_id = ? AND l.unfinished = 1 AND e.entry = 'in';

-- name: Entrants :many
SELECT e.entry, e.seed, e.place, e.score, e.direct, e.strength, e.won, e.annulled,
    e.checked_in_at, e.left_out, e.latecomer, sqlc.embed(p)
FROM entrants e JOIN players p ON p.id = e.player_id WHERE e.tournament_id = ? ORDER BY e.rowid;

-- name: SetEntry :exec
INSERT INTO entrants (tournament_id, player_id, entry) VALUES (?, ?, ?)
ON CONFLICT (tournament_id, player_id) DO UPDATE SET entry = excluded.entry;

-- name: DeleteEntrant :exec
DELETE FROM entrants WHERE tournament_id = ? AND player_id = ?;

-- name: SeedEntrant :exec
UPDATE entrants SET seed = ? WHERE tournament_id = ? AND player_id = ?;

-- name: PlaceEntrant :exec
UPDATE entrants SET place = ?, score = ?, direct = ?, strength = ?, won = ? WHERE tournament_id = ? AND player_id = ?;

-- name: AnnulEntrant :many
UPDATE entrants SET annulled = 1
WHERE entrants.player_id = @player_id AND tournament_id IN (
    SELECT g.event_id FROM seats s CROSS JOIN games g ON g.id = s.game_id
    WHERE s.player_id = @player_id AND s.ended_at > @since
) RETURNING tournament_id;

-- name: AddPairing :exec
INSERT INTO pairings (tournament_id, round, board, first_seed, second_seed, result, forfeit) VALUES (?, ?, ?, ?, ?, ?, ?);

-- name: Pairings :many
SELECT * FROM pairings WHERE tournament_id = ? ORDER BY round, board;

-- name: DecidePairing :exec
UPDATE pairings SET result = ?, forfeit = ?, draws = ? WHERE tournament_id = ? AND round = ? AND board = ?;

-- name: CompetitionGames :many
SELECT public_id, round, board FROM games WHERE event_id = ? AND event_id <> '' ORDER BY id;

-- name: PairingGame :one
SELECT public_id FROM games WHERE event_id = ? AND event_id <> '' AND round = ? AND board = ? LIMIT 1;

-- name: CompetitionGamesInPlay :many
SELECT public_id FROM games WHERE event_id = ? AND event_id <> '' AND reason = '';
