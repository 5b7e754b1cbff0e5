-- name: CheckIn :exec
UPDATE entrants SET checked_in_at = ? WHERE tournament_id = ? AND player_id = ?;

-- name: SetLeftOut :exec
UPDATE entrants SET left_out = ? WHERE tournament_id = ? AND player_id = ?;

-- name: AddLatecomer :exec
INSERT INTO entrants (tournament_id, player_id, seed, entry, latecomer) VALUES (?, ?, ?, 'in', 1);

-- name: ReopenPairing :exec
UPDATE pairings SET result = '', forfeit = 0, replayed = 1 WHERE tournament_id = ? AND round = ? AND board = ?;

-- name: UnplaceEntrants :exec
UPDATE entrants SET place = 0, score = 0, direct = 0, strength = 0, won = 0 WHERE tournament_id = ?;

-- name: ReleaseRound :exec
UPDATE tournaments SET held_round = 0 WHERE id = ? AND held_round <> 0;

-- name: RetireOwnCompetitionNotice :exec
DELETE FROM notices WHERE event_id = ? AND event_id <> '' AND player_id = ? AND kind = ?;

-- name: SiteOrganiser :one
SELECT id FROM players WHERE name_key = 'computer-1';

-- name: OpenSiteTournaments :many
SELECT t.* FROM players p CROSS JOIN named_tournaments t ON t.organiser_id = p.id
WHERE p.name_key = 'computer-1' AND t.stage = 'open';

-- name: JoinableSiteTournaments :many
-- Each is open to latecomers, for as long as tournament.Tournament.TakesLatecomers says.
SELECT t.* FROM players p CROSS JOIN named_tournaments t ON t.organiser_id = p.id
WHERE p.name_key = 'computer-1' AND t.stage IN ('open', 'playing')
  AND 2 * coalesce((SELECT max(r.round) FROM pairings r WHERE r.tournament_id = t.id), 0) < t.swiss_rounds
ORDER BY t.starts_at;
