-- name: AddClub :exec
INSERT INTO clubs (id, title, description, listed, join_key, created_at) VALUES (?, ?, ?, ?, ?, ?);

-- name: ClubByID :one
SELECT * FROM clubs WHERE id = ?;

-- name: DescribeClub :exec
UPDATE clubs SET title = ?, description = ?, listed = ? WHERE id = ?;

-- name: SetJoinKey :exec
UPDATE clubs SET join_key = ? WHERE id = ?;

-- name: DeleteClub :exec
DELETE FROM clubs WHERE id = ?;

-- name: DisownTournaments :exec
UPDATE tournaments SET club_id = '' WHERE club_id = ?;

-- name: ClubsOf :many
SELECT sqlc.embed(c), (SELECT count(*) FROM memberships o WHERE o.club_id = c.id AND o.role <> 'removed') AS members
FROM memberships m JOIN clubs c ON c.id = m.club_id WHERE m.player_id = ? AND m.role <> 'removed' ORDER BY m.joined_at;

-- name: ListedClubs :many
SELECT sqlc.embed(c), (SELECT count(*) FROM memberships o WHERE o.club_id = c.id AND o.role <> 'removed') AS members
FROM clubs c WHERE c.listed = 1 ORDER BY members DESC, c.created_at LIMIT ?;

-- name: Role :one
SELECT role FROM memberships WHERE club_id = ? AND player_id = ?;

-- name: SetRole :exec
INSERT INTO memberships (club_id, player_id, role, joined_at) VALUES (?, ?, ?, ?)
ON CONFLICT (club_id, player_id) DO UPDATE SET role = excluded.role;

-- name: DeleteMembership :exec
DELETE FROM memberships WHERE club_id = ? AND player_id = ?;

-- name: EraseMemberships :exec
DELETE FROM memberships WHERE player_id = ?;

-- name: Members :many
SELECT player_id, role FROM memberships WHERE club_id = ? AND role <> 'removed' ORDER BY joined_at, rowid;

-- name: Roster :many
SELECT m.role, sqlc.embed(p) FROM memberships m JOIN players p ON p.id = m.player_id WHERE m.club_id = ? ORDER BY p.plain_key;

-- name: ClubResults :many
SELECT e.player_id, count(*) AS played, CAST(total(e.won = 1 AND e.annulled = 0) AS INTEGER) AS wins, CAST(total(e.score) AS REAL) AS score
FROM tournaments t CROSS JOIN entrants e ON e.tournament_id = t.id WHERE t.club_id = ? AND e.place > 0 GROUP BY e.player_id;

-- name: AddAnnouncement :exec
INSERT INTO announcements (club_id, player_id, text, sent_at) VALUES (?, ?, ?, ?);

-- name: Announcements :many
SELECT a.id, a.text, a.sent_at, p.name FROM announcements a JOIN players p ON p.id = a.player_id WHERE a.club_id = ? ORDER BY a.id DESC;

-- name: AnnouncementsBy :many
SELECT a.text, a.sent_at, c.title FROM announcements a JOIN clubs c ON c.id = a.club_id WHERE a.player_id = ? ORDER BY a.id;

-- name: DeleteAnnouncement :exec
DELETE FROM announcements WHERE club_id = ? AND id = ?;

-- name: EraseAnnouncements :exec
DELETE FROM announcements WHERE player_id = ?;

-- name: AnnouncementAuthor :one
SELECT a.player_id, c.title FROM announcements a JOIN clubs c ON c.id = a.club_id WHERE a.club_id = ? AND a.id = ?;

-- name: ClubOwner :one
SELECT player_id FROM owners WHERE club_id = ?;

-- name: SetClubOwner :exec
INSERT INTO owners (club_id, player_id) VALUES (?, ?) ON CONFLICT (club_id) DO UPDATE SET player_id = excluded.player_id;

-- name: ClubHeir :one
-- The member who should own a club. A person goes before a bot, and a bot before anyone who is suspended.
-- Among equals the owner stays, or else it is the oldest admin, or else the oldest member.
SELECT m.player_id FROM memberships m
JOIN players p ON p.id = m.player_id
LEFT JOIN owners o ON o.club_id = m.club_id AND o.player_id = m.player_id
WHERE m.club_id = ? AND m.role <> 'removed'
ORDER BY p.suspended, p.bot, o.player_id IS NULL, m.role <> 'admin', m.joined_at, m.rowid LIMIT 1;
