//go:build unix

package benchmarks_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/sitetest"
)

// storedPast is ayse's, at SIZE times the usual. What a filter looks for is in her oldest 60 games.
const storedPast = `BEGIN;
CREATE TEMP TABLE n AS
	WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500 * SIZE) SELECT i FROM n;
INSERT INTO games (id, public_id, rules, position, reason, rated, public, created_at, updated_at)
	SELECT 1000 + i, 'g' || i, 'v1', '4HPwATDgc/ABMA:53', 'resignation', i > 60, i <= 60, i, i FROM n;
INSERT INTO seats (game_id, seat, player_id, standing, ended_at, rating_after, gain)
	SELECT 1000 + i, 0, AYSE, iif(i > 60, 'won', 'lost'), i, 1500 * (i > 60), i % 3 - 1 FROM n;
INSERT INTO seats (game_id, seat, player_id, standing, ended_at)
	SELECT 1000 + i, 1, iif(i > 60, 1001, 1002), iif(i > 60, 'lost', 'won'), i FROM n;
INSERT INTO notices (player_id, kind, other_id, game_id, created_at) SELECT AYSE, 'chat', 1001, 1000 + i, i FROM n;
INSERT INTO follows SELECT AYSE, 1000 + i FROM n WHERE i <= 50 * SIZE;
INSERT INTO rungs SELECT 'site', 1000 + i, i, 9e12, 0 FROM n WHERE i <= 200 * SIZE;
INSERT INTO clubs (id, title, description, listed, join_key, created_at)
	SELECT 'c' || i, 'Club ' || i, '', 1, 'k', i FROM n WHERE i <= 50 * SIZE;
INSERT INTO memberships SELECT c.id, 1000 + i, 'member', 1 FROM clubs c, n WHERE i <= 15;
INSERT INTO memberships VALUES ('c1', AYSE, 'admin', 1);
INSERT INTO owners VALUES ('c1', AYSE);
INSERT INTO announcements (club_id, player_id, text, sent_at) SELECT 'c1', AYSE, 'News', i FROM n WHERE i <= 20 * SIZE;
INSERT INTO tournaments (id, title, organiser_id, club_id, format, twice, at_once, swiss_rounds, days, rated, points,
		base, increment, stage, due_at, created_at)
	SELECT 't' || i, 'Cup', AYSE, 'c1', 'knockout', 0, 1, 0, 3, 0, 0, 0, 0, 'finished', 0, i FROM n WHERE i <= 20 * SIZE;
INSERT INTO entrants (tournament_id, player_id, entry, seed)
	SELECT t.id, m.player_id, 'in', 0 FROM tournaments t JOIN memberships m USING (club_id);
UPDATE entrants SET place = 2 - (player_id = AYSE), score = 2, won = player_id = AYSE;
COMMIT;`

type page struct{ name, path string }

// withPast makes a site where everything that can grow is so many times its usual size, and lists the pages to time.
func withPast(b *testing.B, size int) (*site, []page) {
	s, random := newSite(b), rand.New(rand.NewPCG(1, 2))
	s.addPlayers(200 * size)
	over := s.play(s.ayse, 1001, game.Terms{}, 40, random)
	sitetest.Must(0, s.db.Act(b.Context(), over, s.ayse, game.Resign{}))
	var inPlay game.ID
	for i := range 50*size - 1 {
		inPlay = s.play(s.ayse, account.ID(1001+i), game.Terms{Days: 3, Rated: true}, 20+i%2, random)
	}
	fill := strings.NewReplacer("SIZE", strconv.Itoa(size), "AYSE", fmt.Sprint(s.ayse))
	sitetest.Must(s.file.Exec(fill.Replace(storedPast)))
	return s, []page{
		{"replay", "/games/" + string(over) + "/replay/20"},
		{"analysis", s.get("/analysis").Header.Get("Location")},
		{"home", "/"},
		{"club", "/clubs/c1"},
		{"profile", "/users/ayse"},
		{"head-to-head", "/users/player1"},
		{"history", "/history"},
		{"history-by-opponent", "/history?opponent=%22player2%22"},
		{"history-by-result", "/history?result=lost"},
		{"history-by-terms", "/history?rated=off"},
		{"history-by-part-of-name", "/history?opponent=yer2"},
		{"header", "/about"},
		{"game", "/games/" + string(inPlay)},
		{"notices", "/notifications"},
		{"community", "/community"},
		{"following", "/following"},
		{"leaderboard", "/leaderboard"},
		{"ladder", "/ladder"},
		{"clubs", "/clubs"},
		{"tournaments", "/tournaments"},
		{"api-me", "/api/me"},
	}
}

// BenchmarkPast asks for each page on a site of the usual size and on one of ten times that, by turns.
// It reports the median processor times and their ratio.
func BenchmarkPast(b *testing.B) {
	usual, usualPages := withPast(b, 1)
	large, largePages := withPast(b, 10)
	for i, p := range usualPages {
		b.Run(p.name, func(b *testing.B) {
			var usualTimes, largeTimes []float64
			for b.Loop() {
				usualTimes = append(usualTimes, usual.millisFor(b, p.path))
				largeTimes = append(largeTimes, large.millisFor(b, largePages[i].path))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(usualTimes), "usual-ms")
			b.ReportMetric(median(largeTimes), "tenfold-ms")
			b.ReportMetric(median(largeTimes)/median(usualTimes), "ratio")
		})
	}
}

func (s *site) millisFor(b *testing.B, path string) float64 {
	start := processorMillis()
	if status := s.get(path).StatusCode; status != http.StatusOK {
		b.Fatalf("%s: status %d", path, status)
	}
	return processorMillis() - start
}

// processorMillis is the time that this process has run for, which other programs hardly change.
func processorMillis() float64 {
	var used syscall.Rusage
	sitetest.Must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return float64(used.Utime.Nano()+used.Stime.Nano()) / 1e6
}
