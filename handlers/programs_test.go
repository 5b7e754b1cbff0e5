package handlers_test

import (
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

func TestATokenIsShownOnceStoredAsAHashAndRevoked(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	first, second := ayse.token(), ayse.token()
	secret := strings.TrimPrefix(first.header.Get("Authorization"), "Bearer ")
	page := ayse.get("/settings/programs").omits("tavla_")
	for _, file := range []string{s.path, s.path + "-wal"} {
		equal(t, "the token in "+file, strings.Contains(string(must(os.ReadFile(file))), secret), false)
	}
	equal(t, "who", first.me().Username, "ayse")
	next, id := first.listen(), page.attribute("[name=token]", "value")
	s.signUp("baris").post("/settings/programs/revoke", "token", id)
	first.get("/api/me").is(http.StatusOK)
	ayse.post("/settings/programs/revoke", "token", id).follow().says("has been revoked")
	equal(t, "its stream", next(), "")
	equal(t, "with a cookie too", ayse.with("Authorization", "Bearer "+secret).get("/").code(), "401 bad_token")
	second.get("/api/me").is(http.StatusOK)
	ayse.post("/settings/password", "current", goodPassword, "password", "another horse")
	equal(t, "after a new password", second.get("/api/me").code(), "401 bad_token")
}

func TestATokenChangesNoPreference(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	ayse.token().post("/challenges", matchTo("5")...).is(http.StatusSeeOther)
	equal(t, "the form's rules", ayse.get("/challenges/new").attribute("[name=rules][checked]", "value"), "v1")
}

func TestABotIsMarkedEverywhereAndRatedApart(t *testing.T) {
	s := newSite(t)
	robo, ayse := s.signUp("robo"), s.signUp("ayse")
	g := rated(robo, ayse)
	robo.post("/settings/programs/bot", "current", goodPassword).is(422).says("Finish your games")
	g.do(robo, "abort")
	s.signUp("100").post("/settings/programs/bot", "current", goodPassword).is(422).says("needs a letter")
	g = rated(robo.bot(), ayse).counted()
	robo.get("/analysis?position=" + url.QueryEscape(g.state().Position)).follow()
	ayse.get(ayse.get("/analysis?position=" + url.QueryEscape(g.state().Position)).location()).is(http.StatusForbidden)
	g.do(ayse, "resign")
	equal(t, "ratings", robo.rating()+" "+ayse.rating(), "1662? 1500?")
	ayse.get(g.path).says("since your opponent is a bot")
	ayse.get("/api" + g.path).says(`"bots":[true,false]`)
	listed := robo.post("/challenges", "listed", "on").location()
	for _, page := range []string{g.path, "/history", "/notifications", "/users/robo", "/users?q=r", "/lobby", listed, "/leaderboard?bots=on"} {
		ayse.get(page).says("robo (bot)")
	}
	ayse.get("/leaderboard").omits("robo")
	robo.post("/ladder/join").is(http.StatusForbidden)
}

func TestTheLobbyPairsNoPersonWithABot(t *testing.T) {
	s := newSite(t)
	robo, droid, ayse := s.signUp("robo").bot(), s.signUp("droid").bot(), s.signUp("ayse")
	for _, terms := range [][]string{{"days", "3"}, {"clock", "600+5"}} {
		seek := func(u user) string { return u.post("/lobby/seek", terms...).location() }
		seek(robo)
		hers := seek(ayse)
		robo.post(hers + "/accept").is(http.StatusForbidden)
		equal(t, "hers, and another bot's", path.Dir(hers)+path.Dir(seek(droid)), "/challenges/games")
	}
}

func TestPagesThatGoThroughALongGameHaveARateAndPlayingHasNone(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	line := game.Line{Game: game.From(engine.DefaultStart(), game.Challenger)}
	for random := rand.New(rand.NewPCG(1, 1)); line.Ply < 100; {
		legal := line.Position.AppendTurns(nil)
		if err := line.Play(legal[random.IntN(len(legal))].String()); err != nil {
			t.Fatal(err)
		}
	}
	local := "/local/65-" + string(game.Pack(line.Turns))
	replay := g.ayse.post("/imports", "record", g.ayse.get(local+"/record").body).location()
	s.behindProxy()
	for range 44 { // each is charged for its 900 turns before they are read
		g.ayse.get("/local/65-" + strings.Repeat("1", 900)).is(http.StatusNotFound)
	}
	passed, _ := untilRefused(func(i int) reply { return g.ayse.get([]string{local, replay}[i%2]) })
	equal(t, "pages", passed, 5)
	equal(t, "a replay", g.ayse.get(replay).is(http.StatusTooManyRequests).header.Get("Retry-After"), "1")
	g.play("53: 8/3 6/3").ayse.get(g.path).is(http.StatusOK)
	g.baris.get(local).is(http.StatusOK)
	s.wait(time.Second)
	g.ayse.get(replay).is(http.StatusOK)
}
