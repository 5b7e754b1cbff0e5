package play_test

import (
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/search"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestAVisitorPlaysTheComputerToTheEndWithOneTap(t *testing.T) {
	s := sitetest.New(t)
	guest := s.Visitor()
	sitetest.Equal(t, "on the front page", guest.Get("/").Attribute("#first-game", "value"), "1")
	sitetest.Equal(t, "levels", guest.Get("/new/computer").Find("[name=bot]").Length(), len(game.Levels()))
	g := guest.Against(3)
	for g.HandOver().State().Status == "playing" {
		s.Computer()
	}
	sitetest.Equal(t, "winner", g.State().Winner, "computer-3")
	sitetest.Equal(
		t,
		"again",
		guest.Get(g.Path).Says("Computer (Strong) bore off").Attribute(".result [name=bot]", "value"),
		"3",
	)
	guest.With("Accept-Language", "tr").Get(g.Path).Says("Bilgisayar (Kalfa)").Says("Misafir")
	guest.Get("/history").Says("Computer (Strong)")
	sitetest.Equal(t, "thought once it is over", s.Computer(), 0)
}

func TestTheComputersPickIsLockedFromTheStartAndSecret(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	pages := map[string]bool{}
	for range 12 {
		game := ayse.Post("/challenges", "bot", "5").Location()
		state := sitetest.Decode[sitetest.GameState](ayse.Get("/api" + game))
		sitetest.Equal(
			t,
			"players, locked",
			strings.Join(slices.Concat(state.Players, state.Locked), " "),
			"ayse computer-5 computer-5",
		)
		html, _ := ayse.Get(game).Find("main").Html()
		pages[strings.ReplaceAll(html, path.Base(game), "")+ayse.Get(game+"/record").Body] = true
	}
	sitetest.Equal(t, "different pages", len(pages), 1)
}

func TestTheComputersTurnSurvivesARestartAndWakesItsOpponent(t *testing.T) {
	s := sitetest.New(t)
	g := s.SignUp("ayse").Against(5).HandOver()
	before := g.State().Ply
	g.Ayse.Get("/") // A page that shows her recovery code would not reload.
	sitetest.Equal(
		t,
		"reloads without script",
		strings.Contains(g.Ayse.Get(g.Path).Says("The computer is thinking").Body, `http-equiv="refresh"`),
		true,
	)
	s.Restart(handlers.Config{})
	next := g.Ayse.Listen()
	s.Computer()
	sitetest.Equal(t, "event", next(), "changed")
	sitetest.Equal(t, "ply", g.State().Ply, before+1)
	sitetest.Equal(t, "waiting", strings.Join(g.Ayse.Me().Waiting, " "), g.ID)
	sitetest.Equal(t, "thought with nothing to do", s.Computer(), 0)
}

func TestResigningTakesTheComputersJobAway(t *testing.T) {
	s := sitetest.New(t)
	g := s.SignUp("ayse").Against(5).HandOver()
	g.Ayse.Post(g.Path + "/resign").LeadsTo(g.Path)
	sitetest.Equal(t, "thought", s.Computer(), 0)
}

func TestTheComputerDeclinesADrawWhenAheadAndTakesOneWhenBehind(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	losing, winning := ayse.Against(4), ayse.Against(1)
	adviser := search.New(search.Config{})
	for range 14 {
		losing.HandOver()
		winning.Answer(func(p engine.Position) engine.Turn {
			best, _ := adviser.Best(t.Context(), []engine.Position{p}, search.Limits{Nodes: 3000})
			return best.Turn
		})
		s.Computer()
	}
	for _, g := range []sitetest.Game{losing, winning} {
		ayse.Post(g.Path + "/offer-draw").LeadsTo(g.Path)
	}
	s.Computer()
	sitetest.Equal(t, "ahead", losing.State().Status, "playing")
	ayse.Get(losing.Path).Says("Computer (Expert) declined")
	sitetest.Equal(t, "behind", winning.State().Reason, "agreement")
}

func TestADrawOfferedWhileTheComputerThinksIsJudgedBeforeItPlays(t *testing.T) {
	s := sitetest.New(t)
	g := s.SignUp("ayse").Against(4).HandOver()
	before, worker := g.State().Ply, s.Hire()
	var thinking sync.WaitGroup
	thinking.Go(func() { s.Computer() })
	job := <-worker
	g.Ayse.Post(g.Path + "/offer-draw").LeadsTo(g.Path)
	job.Answer()
	thinking.Wait()
	sitetest.Equal(t, "ply", g.State().Ply, before)
	g.Ayse.Get(g.Path).Says("You have offered a draw")
	s.Restart(handlers.Config{})
	s.Computer()
	g.Ayse.Get(g.Path).Omits("You have offered a draw")
}

func TestAGuestsGamesGoWithThemIntoAnAccount(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("baris")
	for route, name := range map[string]string{"/signup": "ayse", "/login": "baris"} {
		guest := s.Visitor()
		first, second := guest.Against(1).HandOver(), guest.Against(2).HandOver()
		s.Computer()
		guest.Get(route).Is(http.StatusOK)
		guest.Post(route, "username", name, "password", sitetest.GoodPassword).LeadsTo("/")
		me := s.SignIn(name, sitetest.GoodPassword).By.Me()
		if len(me.Waiting) != 2 || me.Unread != 2 || !slices.Contains(first.State().Players, name) {
			t.Errorf("%s: got %+v", route, me)
		}
		sitetest.Equal(t, "plays on", second.HandOver().State().ToMove, "computer-2")
	}
}

func TestAGuestCannotDoWhatNeedsAnAccountOrPlayAnothersGame(t *testing.T) {
	s := sitetest.New(t)
	link, guest, other := s.SignUp("ayse").Post("/challenges").Location(), s.Visitor(), s.Visitor()
	g := guest.Against(1)
	for _, route := range []string{"/challenges", link + "/accept", "/settings/password", "/settings/recovery"} {
		if to := guest.Post(route).Location(); !strings.HasPrefix(to, "/login?next=") {
			t.Errorf("%s leads to %s", route, to)
		}
	}
	other.Against(1)
	other.Post(g.Path + "/resign").Is(http.StatusForbidden)
	guest.Get("/users/(guest)").Is(http.StatusNotFound)
	s.SignIn("computer-1", "").Is(http.StatusUnprocessableEntity)
}

func TestTheComputerIsPlayedOnlyByLevel(t *testing.T) {
	s := sitetest.New(t)
	for _, level := range []string{"0", "6", "-1", "easy", "257", "33", "3.1"} {
		s.Visitor().Post("/challenges", "bot", level).Is(http.StatusUnprocessableEntity).Says("level is from 1 to 5")
	}
	s.Visitor().Post("/challenges", "bot", "1", "rated", "on").Is(http.StatusUnprocessableEntity)
	s.SignUp("ayse").
		Post("/challenges", "opponent", "Computer-2").
		Is(http.StatusUnprocessableEntity).
		Says("choose it under New game")
	sitetest.Equal(t, "on its profile", s.Visitor().Get("/users/computer-2").Attribute("[name=bot]", "value"), "2")
}

func TestTwoPeopleAgreeADraw(t *testing.T) {
	g := sitetest.New(t).Playing()
	seen, rev := g.Baris.Get(g.Path).Attribute("#seen", "value"), strconv.Itoa(g.State().Rev)
	g.Baris.Post(g.Path + "/accept-draw").Is(http.StatusConflict).Says("no longer stands")
	g.Ayse.Post(g.Path + "/offer-draw").Follow().Says("You have offered a draw")
	g.Baris.HTMX().Get(g.Path + "?seen=" + seen).Says("ayse offers a draw")
	g.Baris.Post(g.Path + "/decline-draw").Follow().Omits("offers a draw")
	g.Ayse.Post(g.Path + "/offer-draw").Is(http.StatusConflict).Says("once in five")
	g.Baris.Post(g.Path + "/offer-draw").LeadsTo(g.Path)
	g.Ayse.Post(g.Path+"/accept-draw", "rev", rev).Follow().Says("agreed to a draw")
	g.Ayse.Get(g.Path + "/record").Says(`[Result "1/2-1/2"]`).Says(`[Reason "agreement"]`)
}
