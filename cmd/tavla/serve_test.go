package main

import (
	"errors"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

func TestTheServerStopsCleanlyAndLeavesOneFileAndItsBackups(t *testing.T) {
	t.Parallel()
	s := startServerIn(t, t.TempDir())
	client := http.Client{Jar: must(cookiejar.New(nil))}
	must(client.PostForm(s.url+"/signup", url.Values{"username": {"ayse"}, "password": {"correct horse"}})).Body.Close()
	stream := must(client.Get(s.url + "/events"))
	defer stream.Body.Close()

	s.stop(t)
	if _, err := io.ReadAll(stream.Body); err != nil {
		t.Errorf("the stream was cut rather than ended: %v", err)
	}
	if files := s.files(); files != "backups tavla.db" {
		t.Errorf("left behind: %s", files)
	}

	s.start(t, strings.TrimPrefix(s.url, "http://"))
	me := must(client.Get(s.url + "/api/me"))
	defer me.Body.Close()
	if me.StatusCode != http.StatusOK {
		t.Errorf("after a restart, /api/me is %s", me.Status)
	}
}

// Pitfalls 20 and 21: the site went down a month ago, just after one deadline and
// a day before another.
func TestTheServerEndsLateGamesAndGivesItsDowntimeBack(t *testing.T) {
	t.Parallel()
	s, ctx, then := &server{dir: t.TempDir()}, t.Context(), time.Now().Add(-31*game.Day)
	store := must(db.Open(ctx, s.database(), func() time.Time { return then }, func(model.Topic) {}))
	ayse, _, _ := store.Accounts.SignUp(ctx, "ayse", "correct horse")
	baris, _, _ := store.Accounts.SignUp(ctx, "baris", "correct horse")
	begin := func(days game.Days) game.ID {
		challenge := must(store.Challenges.Invite(ctx, ayse, game.Terms{Days: days}, false))
		return must(store.Challenges.Accept(ctx, challenge, baris))
	}
	late, safe := begin(1), begin(2)
	then = then.Add(game.Day)
	if err := errors.Join(store.Alive(ctx, 0, 0), store.Close()); err != nil {
		t.Fatal(err)
	}
	s.start(t, "127.0.0.1:0")
	defer s.stop(t)
	b := newBrowser(t, s)
	b.visit("/games/" + string(safe))
	same(t, "time left", strings.Fields(b.text(".clock"))[2], "1")
	until[bool](b, `(fetch("/api/games/`+string(late)+`").then(r => r.json())
		.then(g => window.reason = g.reason, () => {}), window.reason == "aborted" || null)`)
}
