package handlers_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/handlers/sitetest"
)

// longPast gives ayse 55 of everything, and 110 finished games that gained her a point each.
const longPast = `BEGIN;
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 165) SELECT i FROM n;
CREATE TEMP TABLE me AS SELECT id FROM players WHERE name = 'ayse';
INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at)
	SELECT 1000 + i, 'p' || i, 'p' || i, 'x', 'x', 1 FROM n WHERE i <= 55;
INSERT INTO follows SELECT me.id, 1000 + i FROM me, n WHERE i <= 55;
INSERT INTO games (id, public_id, rules, reason, created_at, updated_at)
	SELECT i, 'g' || i, 'v1', iif(i > 55, 'resignation', ''), i, i FROM n;
INSERT INTO seats (game_id, seat, player_id, standing, ended_at, rating_after, gain)
	SELECT i, 0, me.id, iif(i > 55, 'won', 'pick'), i * (i > 55), (1445 + i) * (i > 55), i > 55 FROM me, n;
INSERT INTO seats (game_id, seat, player_id, standing, ended_at)
	SELECT i, 1, 1001, iif(i > 55, 'lost', 'pick'), i * (i > 55) FROM n;
UPDATE seats SET deadline = 9e12 WHERE game_id = 55;
UPDATE players SET rating = 1610 WHERE name = 'ayse';
INSERT INTO clubs (id, title, description, listed, join_key, created_at)
	SELECT 'c' || i, 'Club ' || i, '', 1, 'k', i FROM n WHERE i <= 55;
INSERT INTO memberships SELECT 'c1', id, 'admin', 1 FROM me;
INSERT INTO owners SELECT 'c1', id FROM me;
INSERT INTO announcements (club_id, player_id, text, sent_at) SELECT 'c1', id, 'News ' || i, i FROM me, n WHERE i <= 55;
INSERT INTO tournaments (id, title, organiser_id, club_id, format, twice, at_once, swiss_rounds, days, rated, points,
		base, increment, stage, due_at, created_at)
	SELECT 't' || i, 'Cup ' || i, id, 'c1', 'knockout', 0, 1, 0, 3, 0, 0, 0, 0, 'finished', 0, i FROM me, n WHERE i <= 55;
COMMIT;`

func TestEveryLongListIsPagedAndLosesNothing(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	file := sitetest.Must(sql.Open("sqlite", s.Path+"?_pragma=busy_timeout(5000)"))
	defer file.Close()
	sitetest.Must(file.Exec(longPast))
	for _, list := range []struct {
		path, field, entry string
		pages              int
	}{
		{"/", "page", "li .listed", 2},
		{"/following", "page", `.list a[href^="/users/"]`, 2},
		{"/tournaments", "page", "main .list .item", 3},
		{"/clubs", "page", "main .list .item", 2},
		{"/clubs/c1", "page", "#tournaments .item", 3},
		{"/clubs/c1", "news", "#announcements .typed", 3},
	} {
		seen, pages := map[string]bool{}, 0
		for path, more := list.path, true; more; pages++ {
			page := ayse.Get(path).Is(http.StatusOK)
			page.Find(list.entry).Each(func(_ int, e *goquery.Selection) { seen[e.AttrOr("href", e.Text())] = true })
			path, more = page.Find("#pager-" + list.field + " [rel=next]").Attr("href")
		}
		sitetest.Equal(t, list.path+" by "+list.field, fmt.Sprint(len(seen), pages), fmt.Sprint(55, list.pages))
		ayse.Get(list.path + "?" + list.field + "=0").Is(http.StatusNotFound)
	}
	sitetest.Equal(t, "the most urgent game", ayse.Get("/").Attribute("li .listed", "href"), "/games/g55")
	sitetest.Equal(t, "games for a program", len(ayse.Me().Waiting), 55)
	ayse.Get("/?page=3").LeadsTo("/")

	latest := ayse.Get("/users/ayse").Says("Rating over 100 games")
	earlier := ayse.Get(latest.Attribute("#pager-chart [rel=next]", "href")).Says("Rating over 10 games")
	sitetest.Equal(t, "the earlier chart's scale", earlier.Text("#chart .scale"), "15501450")
	s.CheckTotals()
}
