-- name: TournamentViewer :one
SELECT t.revision, t.stage, t.private, t.organiser_id, t.club_id,
    CAST(coalesce((SELECT c.join_key FROM clubs c WHERE c.id = t.club_id), '') AS TEXT) AS join_key,
    CAST(coalesce((
        SELECT round(iif(t.base > 0, p.live_rating, p.rating)) FROM players p WHERE p.id = @player_id
    ), 0) AS INTEGER) AS whole_rating,
    CAST(EXISTS (SELECT 1 FROM players p WHERE p.id = @player_id AND p.suspended = 1) AS BOOLEAN) AS is_suspended,
    CAST(coalesce((
        SELECT m.role FROM memberships m WHERE m.club_id = t.club_id AND m.player_id = @player_id
    ), '') AS TEXT) AS role,
    CAST(EXISTS (
        SELECT 1 FROM notices n
        WHERE n.event_id = t.id AND n.event_id <> '' AND n.player_id = @player_id AND n.unread = 1
    ) AS BOOLEAN) AS unread
FROM tournaments t WHERE t.id = @id;

-- name: WatchListRevision :one
SELECT games FROM list_revisions WHERE id = 1;

-- name: LobbyRevision :one
-- The lobby is set apart for a player who is away, or who has a block with someone in it.
SELECT r.lobby, CAST(
    EXISTS (SELECT 1 FROM players p WHERE p.id = @player_id AND p.away_until > @now)
    OR EXISTS (
        SELECT 1 FROM blocks b CROSS JOIN challenges c ON c.challenger_id = b.other_id
        WHERE b.player_id = @player_id AND c.status = 'open' AND c.listed = 1)
    OR EXISTS (
        SELECT 1 FROM blocks b CROSS JOIN challenges c ON c.challenger_id = b.player_id
        WHERE b.other_id = @player_id AND c.status = 'open' AND c.listed = 1)
AS BOOLEAN) AS apart
FROM list_revisions r WHERE r.id = 1;
