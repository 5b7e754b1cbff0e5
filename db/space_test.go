package db

import (
	"database/sql"
	"path/filepath"
	"testing"
)

// reviewedGames is 500 finished games of 40 turns among 50 players, each with its review.
const reviewedGames = `PRAGMA journal_mode = WAL;
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500) SELECT i FROM n;
INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at)
	SELECT 100 + i, 'p' || i, 'p' || i, 'x', 'x', 1 FROM n WHERE i <= 50;
INSERT INTO games (id, public_id, rules, position, ply, reason, created_at, updated_at)
	SELECT i, lower(hex(randomblob(8))), 'v1', '4HPwATDgc/ABMA:53', 40, 'resigned', 1, 1 FROM n;
INSERT INTO seats (game_id, seat, player_id, standing, ended_at)
	SELECT g.i, s.i - 1, 101 + (g.i + s.i) % 50, 'won', 1 FROM n g, n s WHERE s.i <= 2;
INSERT INTO turns (game_id, ply, turn, position, played_at)
	SELECT g.i, t.i - 1, '43: 24/20 6/3', hex(randomblob(7)) || ':34', 1798200000000 FROM n g, n t WHERE t.i <= 41;
INSERT INTO reviews (id, wanted, queued_at, verdicts) SELECT public_id, 0, 0,
	replace(hex(zeroblob(40)), '00', '0.408 0.095 0.004 false|63: 24/21 13/7|43: 8/5 6/2' || char(10)) FROM games;
VACUUM;`

func TestAMigrationFitsInTheSpaceThatTheDocsAskFor(t *testing.T) {
	for _, format := range []int{6, 13} {
		path := fileAt(t, format, reviewedGames)
		before := sizeOf(path)
		// While a connection is open the log stays, at the greatest size that it has reached.
		watcher := must(sql.Open("sqlite", path))
		defer watcher.Close()
		must(versionOf(t.Context(), watcher))
		must(0, upgrade(t.Context(), path, noon()))
		must(watcher.Exec("PRAGMA wal_checkpoint"))
		var peak int64
		for _, file := range must(filepath.Glob(path + "*")) {
			peak += sizeOf(file)
		}
		t.Logf("from format %d, the files reach %.1f times the database's size", format, float64(peak)/float64(before))
		if peak-before > 4*before {
			t.Error("docs/running.md asks for too little")
		}
	}
}
