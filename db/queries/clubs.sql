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
SELECT c.* FROM memberships m JOIN clubs c ON c.id = m.club_id WHERE m.player_id = ? AND m.role <> 'removed' ORDER BY m.joined_at;

-- name: ListedClubs :many
SELECT * FROM clubs WHERE listed = 1 ORDER BY members DESC, created_at LIMIT CAST(@most AS INTEGER) OFFSET @skipped;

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
SELECT r.player_id, r.played, r.wins, r.score FROM memberships m
CROSS JOIN club_results r ON r.club_id = m.club_id AND r.player_id = m.player_id WHERE m.club_id = ?;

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

-- name: MembersBySeniority :many
-- The owner comes first, then the admins from the oldest, and then the other members from the oldest.
SELECT m.player_id, p.suspended, p.bot FROM memberships m
JOIN players p ON p.id = m.player_id
LEFT JOIN owners o ON o.club_id = m.club_id AND o.player_id = m.player_id
WHERE m.club_id = ? AND m.role <> 'removed'
ORDER BY o.player_id IS NULL, m.role <> 'admin', m.joined_at, m.rowid;

-- name: AnnouncementsPage :many
SELECT a.id, a.text, a.sent_at, p.name FROM announcements a JOIN players p ON p.id = a.player_id WHERE a.club_id = @club_id
ORDER BY a.id DESC LIMIT CAST(@most AS INTEGER) OFFSET @skipped;
