package handlers_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
)

// Pitfall 52.
func TestAnInvitationWaitsWhileEitherPlayerIsInALiveGame(t *testing.T) {
	s := newSite(t)
	g, cem := s.live(), s.signUp("cem")
	fromAyse := g.ayse.post("/challenges", "clock", "600+5").location()
	toBaris := cem.post("/challenges", "clock", "600+5", "opponent", "baris").location()
	cem.post(fromAyse + "/accept").is(409).says("The other player is in a live game").says("Accept")
	s.visitor().post(fromAyse+"/accept", "nickname", "Deniz").is(409).says("The other player is in a live game")
	g.baris.post(toBaris + "/accept").is(409).says("You are in a live game")
	seat(cem, g.ayse, "days", "3")
	g.ayse.post("/challenges", "bot", "1", "clock", "600+5").is(303)

	g.do(g.baris, "resign")
	both := together(
		func() reply { return cem.post(fromAyse + "/accept") },
		func() reply { return g.baris.post(toBaris + "/accept") },
	)
	equal(t, "games that cem is put in", count(both, http.StatusSeeOther), 1)
}

// Pitfall 52.
func TestNeitherASeekNorARematchMakesASecondLiveGame(t *testing.T) {
	s := newSite(t)
	g, cem := s.live(), s.signUp("cem")
	seek := cem.seekLive("600+5")
	g.ayse.post("/lobby/seek", "clock", "600+5").is(409).says("You are in a live game")
	g.ayse.post(seek + "/accept").is(409)
	g.do(g.baris, "resign").do(g.ayse, "rematch")
	g.ayse.post(seek + "/accept").is(303)
	g.baris.get(g.path).omits("offers a rematch")
	g.do(g.baris, "rematch").ayse.post(g.path + "/rematch").is(409)
}

// Pitfall 52.
func TestARoundEndsASeek(t *testing.T) {
	s := newSite(t)
	c := organise(s.field(2), "days", "", "clock", "180+3")
	seek := c.players[1].seekLive("600+5")
	c.start()
	equal(t, "what another seeker gets", path.Dir(s.signUp("cem").seekLive("600+5")), "/challenges")
	c.players[1].post(seek + "/wait").is(409)
	c.players[1].get(seek).says("The search has stopped")
}

// Pitfall 52.
func TestARoundWaitsTwoMinutesForAPlayerInAnotherLiveGame(t *testing.T) {
	for format, rounds := range map[string]string{"round-robin": "", "knockout": "", "swiss": "2"} {
		t.Run(format, func(t *testing.T) {
			s := newSite(t)
			c := organise(s.field(4), "format", format, "rounds", rounds, "days", "", "clock", "180+3")
			g := seat(c.players[0], s.signUp("cem"), "clock", "600+5").pick(5, 3).rush(2)
			c.start()
			g.ayse.get(g.path).says("Your tournament round is waiting")
			c.players[1].get(c.path).says("Round 1 begins in 2:00").says("in another live game")
			s.tick(time.Minute)
			g.do(g.ayse, "resign")
			s.tick(time.Minute)
			equal(t, "games of the round", len(c.open()), 2)
		})
	}
}

// Pitfall 52.
func TestAPlayerWhoStaysInAnotherLiveGameForfeitsTheRound(t *testing.T) {
	s := newSite(t)
	c := organise(s.field(2), "days", "", "clock", "180+3")
	g := seat(c.players[0], s.signUp("cem"), "clock", "600+5").pick(5, 3).rush(2)
	c.start()
	s.tick(2 * time.Minute)
	equal(t, "table", c.state().Status+": "+c.table(), "finished: 1 pl1 1, 2 pl0 0")
	equal(t, "the other game", g.state().Status, "playing")
	g.ayse.get("/notifications").says("You forfeited a round")
}

// Pitfalls 52 and 53.
func TestSigningInBringsNoSecondLiveGame(t *testing.T) {
	s := newSite(t)
	g, guest := s.live(), s.visitor()
	guest.post(s.signUp("cem").post("/challenges", "clock", "600+5").location()+"/accept", "nickname", "Ayşe").is(303)
	guest.post("/login", "username", "ayse", "password", goodPassword).is(303)
	equal(t, "games", strings.Join(guest.me().Waiting, " "), g.id)
	guest.get(g.path).says("Your live game as a guest was not moved to this account, which is already playing baris")
}

// Pitfall 21.
func TestDowntimeIsNotTakenFromTheWaitForABusyPlayer(t *testing.T) {
	s := newSite(t)
	c := organise(s.field(2), "days", "", "clock", "180+3")
	seat(c.players[0], s.signUp("cem"), "clock", "600+5").pick(5, 3).rush(2)
	c.start()
	s.pass(5 * time.Minute)
	s.restart(handlers.Config{NoRateLimit: true})
	c.players[1].get(c.path).says("Round 1 begins in 2:00")
}

func TestALiveInvitationTellsABusyReaderBeforeTheyTap(t *testing.T) {
	s := newSite(t)
	g, cem := s.live(), s.signUp("cem")
	invitation := cem.post("/challenges", "clock", "600+5", "opponent", "baris").location()
	cem.seekLive("600+5")
	const accept = `[action$="/accept"]`
	for _, page := range []string{invitation, "/", "/lobby"} {
		for _, reader := range []user{g.baris, g.baris.htmx()} {
			equal(t, "ways to accept on "+page, reader.get(page).says("You are in a live game").find(accept).Length(), 0)
		}
	}
	news := invitation + "?seen=" + g.baris.get(invitation).attribute("#seen", "value")
	g.baris.htmx().get(news).is(204)
	g.do(g.ayse, "resign")
	equal(t, "once the game is over", g.baris.htmx().get(news).omits("You are in a live game").find(accept).Length(), 1)
}
