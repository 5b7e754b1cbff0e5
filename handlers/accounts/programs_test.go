package accounts_test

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
	"zarsiztavla/handlers/sitetest"
)

func TestATokenIsShownOnceStoredAsAHashAndRevoked(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	first, second := ayse.Token(), ayse.Token()
	secret := strings.TrimPrefix(first.Header.Get("Authorization"), "Bearer ")
	page := ayse.Get("/settings/programs").Omits("tavla_")
	for _, file := range []string{s.Path, s.Path + "-wal"} {
		sitetest.Equal(t, "the token in "+file, strings.Contains(string(sitetest.Must(os.ReadFile(file))), secret), false)
	}
	sitetest.Equal(t, "who", first.Me().Username, "ayse")
	next, id := first.Listen(), page.Attribute("[name=token]", "value")
	s.SignUp("baris").Post("/settings/programs/revoke", "token", id)
	first.Get("/api/me").Is(http.StatusOK)
	ayse.Post("/settings/programs/revoke", "token", id).Follow().Says("has been revoked")
	sitetest.Equal(t, "its stream", next(), "")
	sitetest.Equal(t, "with a cookie too", ayse.With("Authorization", "Bearer "+secret).Get("/").Code(), "401 bad_token")
	second.Get("/api/me").Is(http.StatusOK)
	ayse.Post("/settings/password", "current", sitetest.GoodPassword, "password", "another horse")
	sitetest.Equal(t, "after a new password", second.Get("/api/me").Code(), "401 bad_token")
}

func TestATokenChangesNoPreference(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	ayse.Token().Post("/challenges", sitetest.MatchTo("5")...).Is(http.StatusSeeOther)
	sitetest.Equal(t, "the form's rules", ayse.Get("/challenges/new").Attribute("[name=rules][checked]", "value"), "v1")
}

func TestABotIsMarkedEverywhereAndRatedApart(t *testing.T) {
	s := sitetest.New(t)
	robo, ayse := s.SignUp("robo"), s.SignUp("ayse")
	g := sitetest.Rated(robo, ayse)
	robo.Post("/settings/programs/bot", "current", sitetest.GoodPassword).Is(422).Says("Finish your games")
	g.Do(robo, "abort")
	s.SignUp("100").Post("/settings/programs/bot", "current", sitetest.GoodPassword).Is(422).Says("needs a letter")
	g = sitetest.Rated(robo.Bot(), ayse).Counted()
	robo.Get("/analysis?position=" + url.QueryEscape(g.State().Position)).Follow()
	ayse.Get(ayse.Get("/analysis?position=" + url.QueryEscape(g.State().Position)).Location()).Is(http.StatusForbidden)
	g.Do(ayse, "resign")
	sitetest.Equal(t, "ratings", robo.Rating()+" "+ayse.Rating(), "1662? 1500?")
	ayse.Get(g.Path).Says("since your opponent is a bot")
	ayse.Get("/api" + g.Path).Says(`"bots":[true,false]`)
	listed := robo.Post("/challenges", "listed", "on").Location()
	for _, page := range []string{
		g.Path, "/history", "/notifications", "/users/robo", "/users?q=r", "/lobby", listed, "/leaderboard?bots=on",
	} {
		ayse.Get(page).Says("robo (bot)")
	}
	ayse.Get("/leaderboard").Omits("robo")
	robo.Post("/ladder/join").Is(http.StatusForbidden)
}

func TestTheLobbyPairsNoPersonWithABot(t *testing.T) {
	s := sitetest.New(t)
	robo, droid, ayse := s.SignUp("robo").Bot(), s.SignUp("droid").Bot(), s.SignUp("ayse")
	for _, terms := range [][]string{{"days", "3"}, {"clock", "600+5"}} {
		seek := func(u sitetest.User) string { return u.Post("/lobby/seek", terms...).Location() }
		seek(robo)
		hers := seek(ayse)
		robo.Post(hers + "/accept").Is(http.StatusForbidden)
		sitetest.Equal(t, "hers, and another bot's", path.Dir(hers)+path.Dir(seek(droid)), "/challenges/games")
	}
}

func TestPagesThatGoThroughALongGameHaveARateAndPlayingHasNone(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	line := game.Line{Game: game.From(engine.DefaultStart(), game.Challenger)}
	for random := rand.New(rand.NewPCG(1, 1)); line.Ply < 100; {
		legal := line.Position.AppendTurns(nil)
		if err := line.Play(legal[random.IntN(len(legal))].String()); err != nil {
			t.Fatal(err)
		}
	}
	local := "/local/65-" + string(game.Pack(line.Turns))
	replay := g.Ayse.Post("/imports", "record", g.Ayse.Get(local+"/record").Body).Location()
	s.BehindProxy()
	for range 44 { // each is charged for its 900 turns before they are read
		g.Ayse.Get("/local/65-" + strings.Repeat("1", 900)).Is(http.StatusNotFound)
	}
	passed, _ := sitetest.UntilRefused(func(i int) sitetest.Reply { return g.Ayse.Get([]string{local, replay}[i%2]) })
	sitetest.Equal(t, "pages", passed, 5)
	sitetest.Equal(t, "a replay", g.Ayse.Get(replay).Is(http.StatusTooManyRequests).Header.Get("Retry-After"), "1")
	g.Play("53: 8/3 6/3").Ayse.Get(g.Path).Is(http.StatusOK)
	g.Baris.Get(local).Is(http.StatusOK)
	s.Wait(time.Second)
	g.Ayse.Get(replay).Is(http.StatusOK)
}
