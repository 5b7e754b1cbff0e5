package handlers_test

import (
	"database/sql"
	"net/http"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestWhatChangesNothingNeedsNoWriterAndStoresNothing(t *testing.T) {
	s := sitetest.New(t)
	players := s.Field(3)
	c, stranger := sitetest.Organise(players[:2]).Start(), players[2]
	g := c.Game(0, 1)
	forAnother := stranger.Post("/challenges", "opponent", players[0].Name).Location()
	file := sitetest.Must(sql.Open("sqlite", "file:"+s.Path))
	defer file.Close()
	conn := sitetest.Must(file.Conn(t.Context()))
	defer conn.Close()

	sitetest.Must(conn.ExecContext(t.Context(), "BEGIN IMMEDIATE")) // A request that needs the writer now gets 503.
	stranger.Post(c.Path + "/leave").Is(http.StatusSeeOther)
	stranger.Post(c.Path + "/start").Is(http.StatusForbidden)
	stranger.Post(c.Path + "/cancel").Is(http.StatusForbidden)
	stranger.Post(g.Path + "/resign").Is(http.StatusForbidden)
	s.Visitor().Post(forAnother+"/accept", "nickname", "Ayşe").Is(http.StatusForbidden)
	g.Turn(g.Ayse, 7, "53: 8/3 6/3").Is(http.StatusConflict)
	sitetest.Must(conn.ExecContext(t.Context(), "ROLLBACK"))

	version := func() (n int) {
		sitetest.Equal(t, "the error", conn.QueryRowContext(t.Context(), "PRAGMA data_version").Scan(&n), nil)
		return n
	}
	g.Ayse.Post(g.Path + "/later").Is(http.StatusSeeOther)
	before := version()
	g.Ayse.Post(g.Path + "/later").Is(http.StatusSeeOther) // It stores the same again, in a row that has a trigger.
	for _, path := range []string{"/settings/return", "/users/" + players[0].Name + "/unfollow", "/ladder/leave"} {
		stranger.Post(path).Is(http.StatusSeeOther)
	}
	sitetest.Equal(t, "the file's version", version(), before)
}

func TestADownloadIsChargedByItsSize(t *testing.T) {
	s := sitetest.New(t)
	g := s.Picking().Won()
	file := sitetest.Must(sql.Open("sqlite", "file:"+s.Path))
	defer file.Close()
	note := strings.Repeat("x", 9<<20)
	sitetest.Must(file.Exec("INSERT INTO notes (game_id, seat, text) SELECT id, 0, ? FROM games", note))
	s.BehindProxy()
	for range 5 {
		g.Baris.From("192.0.2.1").Get("/settings/data").Is(http.StatusOK)
	}
	whole := g.Ayse.From("192.0.2.2").Get("/settings/data").Is(http.StatusOK)
	sitetest.Equal(t, "the file is whole", len(whole.Body) > 9<<20 && strings.HasSuffix(whole.Body, "}"), true)
	refusal := g.Ayse.From("192.0.2.3").Get("/history/records").Is(http.StatusTooManyRequests)
	wait := sitetest.Must(time.ParseDuration(refusal.Header.Get("Retry-After") + "s"))
	sitetest.Equal(t, "a megabyte too many costs about a minute", wait.Round(time.Minute), time.Minute)
	s.Wait(wait)
	g.Ayse.From("192.0.2.3").Get("/history/records").Is(http.StatusOK)
}
