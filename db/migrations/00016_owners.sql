-- +goose Up

-- Each club has one owner, who is one of its admins.
CREATE TABLE owners (
    club_id   TEXT    NOT NULL PRIMARY KEY,
    player_id INTEGER NOT NULL,
    FOREIGN KEY (club_id, player_id) REFERENCES memberships (club_id, player_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A stored club goes to its oldest admin who can run it, or else to its oldest member who can.
INSERT INTO owners (club_id, player_id)
SELECT m.club_id, m.player_id FROM memberships m
WHERE m.player_id = (
    SELECT o.player_id FROM memberships o JOIN players p ON p.id = o.player_id
    WHERE o.club_id = m.club_id AND o.role <> 'removed'
    ORDER BY p.suspended, p.bot, o.role <> 'admin', o.joined_at, o.rowid LIMIT 1
);
UPDATE memberships SET role = 'admin' WHERE (club_id, player_id) IN (SELECT club_id, player_id FROM owners);

-- A moderator can enter a club that has been reported.
CREATE INDEX reports_by_target ON reports (target);
