package challenges_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// Pitfall 52.
func TestAnInvitationWaitsWhileEitherPlayerIsInALiveGame(t *testing.T) {
	s := sitetest.New(t)
	g, cem := s.Live(), s.SignUp("cem")
	fromAyse := g.Ayse.Post("/challenges", "clock", "600+5").Location()
	toBaris := cem.Post("/challenges", "clock", "600+5", "opponent", "baris").Location()
	cem.Post(fromAyse + "/accept").Is(409).Says("The other player is in a live game").Says("Accept")
	s.Visitor().Post(fromAyse+"/accept", "nickname", "Deniz").Is(409).Says("The other player is in a live game")
	g.Baris.Post(toBaris + "/accept").Is(409).Says("You are in a live game")
	sitetest.Seat(cem, g.Ayse, "days", "3")
	g.Ayse.Post("/challenges", "bot", "1", "clock", "600+5").Is(303)

	g.Do(g.Baris, "resign")
	both := sitetest.Together(
		func() sitetest.Reply { return cem.Post(fromAyse + "/accept") },
		func() sitetest.Reply { return g.Baris.Post(toBaris + "/accept") },
	)
	sitetest.Equal(t, "games that cem is put in", sitetest.Count(both, http.StatusSeeOther), 1)
}

// Pitfall 52.
func TestNeitherASeekNorARematchMakesASecondLiveGame(t *testing.T) {
	s := sitetest.New(t)
	g, cem := s.Live(), s.SignUp("cem")
	seek := cem.SeekLive("600+5")
	g.Ayse.Post("/lobby/seek", "clock", "600+5").Is(409).Says("You are in a live game")
	g.Ayse.Post(seek + "/accept").Is(409)
	g.Do(g.Baris, "resign").Do(g.Ayse, "rematch")
	g.Ayse.Post(seek + "/accept").Is(303)
	g.Baris.Get(g.Path).Omits("offers a rematch")
	g.Do(g.Baris, "rematch").Ayse.Post(g.Path + "/rematch").Is(409)
}

// Pitfall 52.
func TestARoundEndsASeek(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise(s.Field(2), "days", "", "clock", "180+3")
	seek := c.Players[1].SeekLive("600+5")
	c.Start()
	sitetest.Equal(t, "what another seeker gets", path.Dir(s.SignUp("cem").SeekLive("600+5")), "/challenges")
	c.Players[1].Post(seek + "/wait").Is(409)
	c.Players[1].Get(seek).Says("The search has stopped")
}

// Pitfall 52.
func TestARoundWaitsTwoMinutesForAPlayerInAnotherLiveGame(t *testing.T) {
	for format, rounds := range map[string]string{"round-robin": "", "knockout": "", "swiss": "2"} {
		t.Run(format, func(t *testing.T) {
			s := sitetest.New(t)
			c := sitetest.Organise(s.Field(4), "format", format, "rounds", rounds, "days", "", "clock", "180+3")
			g := sitetest.Seat(c.Players[0], s.SignUp("cem"), "clock", "600+5").Pick(5, 3).Rush(2)
			c.Start()
			g.Ayse.Get(g.Path).Says("Your tournament round is waiting")
			c.Players[1].Get(c.Path).Says("Round 1 begins in 2:00").Says("in another live game")
			s.Tick(time.Minute)
			g.Do(g.Ayse, "resign")
			s.Tick(time.Minute)
			sitetest.Equal(t, "games of the round", len(c.Open()), 2)
		})
	}
}

// Pitfall 52.
func TestAPlayerWhoStaysInAnotherLiveGameForfeitsTheRound(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise(s.Field(2), "days", "", "clock", "180+3")
	g := sitetest.Seat(c.Players[0], s.SignUp("cem"), "clock", "600+5").Pick(5, 3).Rush(2)
	c.Start()
	s.Tick(2 * time.Minute)
	sitetest.Equal(t, "table", c.State().Status+": "+c.Table(), "finished: 1 pl1 1, 2 pl0 0")
	sitetest.Equal(t, "the other game", g.State().Status, "playing")
	g.Ayse.Get("/notifications").Says("You forfeited a round")
}

// Pitfalls 52 and 53.
func TestSigningInBringsNoSecondLiveGame(t *testing.T) {
	s := sitetest.New(t)
	g, guest := s.Live(), s.Visitor()
	guest.Post(s.SignUp("cem").Post("/challenges", "clock", "600+5").Location()+"/accept", "nickname", "Ayşe").Is(303)
	guest.Post("/login", "username", "ayse", "password", sitetest.GoodPassword).Is(303)
	sitetest.Equal(t, "games", strings.Join(guest.Me().Waiting, " "), g.ID)
	guest.Get(g.Path).Says("This account is already playing baris, so your live game as a guest was not moved to it")
}

func TestALiveGameThatComesWithSigningInEndsASeek(t *testing.T) {
	s := sitetest.New(t)
	ayse, guest := s.SignUp("ayse"), s.Visitor()
	seek := ayse.SeekLive("180+3")
	guest.Post(s.SignUp("cem").Post("/challenges", "clock", "600+5").Location()+"/accept", "nickname", "Ayşe").Is(303)
	guest.Post("/login", "username", "ayse", "password", sitetest.GoodPassword).Is(303)
	ayse.Get(seek).Says("The search has stopped")
	sitetest.Equal(t, "what another seeker gets", path.Dir(s.SignUp("deniz").SeekLive("180+3")), "/challenges")
}

func TestAPlayerInALiveGameCannotListALiveChallenge(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	g.Ayse.Post("/challenges", "clock", "180+3", "listed", "on").Is(409)
	sitetest.Equal(t, "what another seeker gets", path.Dir(s.SignUp("cem").SeekLive("180+3")), "/challenges")
}

// Pitfall 21.
func TestDowntimeIsNotTakenFromTheWaitForABusyPlayer(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise(s.Field(2), "days", "", "clock", "180+3")
	sitetest.Seat(c.Players[0], s.SignUp("cem"), "clock", "600+5").Pick(5, 3).Rush(2)
	c.Start()
	s.Pass(5 * time.Minute)
	s.Restart(handlers.Config{NoRateLimit: true})
	c.Players[1].Get(c.Path).Says("Round 1 begins in 2:00")
}

func TestALiveInvitationTellsABusyReaderBeforeTheyTap(t *testing.T) {
	s := sitetest.New(t)
	g, cem := s.Live(), s.SignUp("cem")
	invitation := cem.Post("/challenges", "clock", "600+5", "opponent", "baris").Location()
	cem.SeekLive("600+5")
	const accept = `[action$="/accept"]`
	for _, page := range []string{invitation, "/", "/lobby"} {
		for _, reader := range []sitetest.User{g.Baris, g.Baris.HTMX()} {
			sitetest.Equal(
				t,
				"ways to accept on "+page,
				reader.Get(page).Says("You are in a live game").Find(accept).Length(),
				0,
			)
		}
	}
	news := invitation + "?seen=" + g.Baris.Get(invitation).Attribute("#seen", "value")
	g.Baris.HTMX().Get(news).Is(204)
	g.Do(g.Ayse, "resign")
	sitetest.Equal(
		t,
		"once the game is over",
		g.Baris.HTMX().Get(news).Omits("You are in a live game").Find(accept).Length(),
		1,
	)
}
