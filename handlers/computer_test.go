package handlers_test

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
	"zarsiztavla/handlers/jobs"
)

// computer lets the computer act once in each game that waits for it, and counts those.
func (s *site) computer() int {
	s.t.Helper()
	waiting := must(s.db.Games.ComputerJobs(s.t.Context()))
	if err := jobs.NewComputer(s.db, s.thread, s.now).Round(s.t.Context()); err != nil {
		s.t.Fatal(err)
	}
	return len(waiting)
}

// against starts a game with the computer, and picks until it is under way.
func (u user) against(level int) table {
	u.site.t.Helper()
	game := u.post("/challenges", "bot", strconv.Itoa(level)).location()
	g := table{ayse: u, id: path.Base(game), path: game}
	for number := 6; g.state().Status == "picking"; number-- {
		u.post(game+"/pick", "number", strconv.Itoa(number)).leadsTo(game)
	}
	return g
}

// handOver plays a poor turn, if the game waits for the person.
func (g table) handOver() table {
	return g.answer(func(p engine.Position) engine.Turn { return p.AppendTurns(nil)[0] })
}

func (g table) answer(choose func(engine.Position) engine.Turn) table {
	g.ayse.site.t.Helper()
	if state := g.state(); state.Status == "playing" && !strings.HasPrefix(state.ToMove, "computer-") {
		p, _ := engine.ParsePosition(state.Position)
		g.turn(g.ayse, state.Ply, choose(p).String()).leadsTo(g.path)
	}
	return g
}

func TestAVisitorPlaysTheComputerToTheEndWithOneTap(t *testing.T) {
	s := newSite(t)
	guest := s.visitor()
	equal(t, "levels on the home page", guest.get("/").find("#computer [name=bot]").Length(), len(game.Levels()))
	g := guest.against(3)
	computer := jobs.NewComputer(s.db, s.thread, s.now)
	for g.handOver().state().Status == "playing" {
		if err := computer.Round(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	equal(t, "winner", g.state().Winner, "computer-3")
	equal(t, "again", guest.get(g.path).says("Computer (Strong) bore off").attribute(".result [name=bot]", "value"), "3")
	guest.with("Accept-Language", "tr").get(g.path).says("Bilgisayar (Kalfa)").says("Misafir")
	guest.get("/history").says("Computer (Strong)")
	equal(t, "thought once it is over", s.computer(), 0)
}

func TestTheComputersPickIsLockedFromTheStartAndSecret(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	pages := map[string]bool{}
	for range 12 {
		game := ayse.post("/challenges", "bot", "5").location()
		state := decode[gameState](ayse.get("/api" + game))
		equal(t, "players, locked", strings.Join(slices.Concat(state.Players, state.Locked), " "), "ayse computer-5 computer-5")
		html, _ := ayse.get(game).find("main").Html()
		pages[strings.ReplaceAll(html, path.Base(game), "")+ayse.get(game+"/record").body] = true
	}
	equal(t, "different pages", len(pages), 1)
}

func TestTheComputersTurnSurvivesARestartAndWakesItsOpponent(t *testing.T) {
	s := newSite(t)
	g := s.signUp("ayse").against(5).handOver()
	before := g.state().Ply
	equal(t, "reloads without script", strings.Contains(g.ayse.get(g.path).says("The computer is thinking").body, `http-equiv="refresh"`), true)
	s.restart(handlers.Config{})
	next := g.ayse.listen()
	s.computer()
	equal(t, "event", next(), "changed")
	equal(t, "ply", g.state().Ply, before+1)
	equal(t, "waiting", strings.Join(g.ayse.me().Waiting, " "), g.id)
	equal(t, "thought with nothing to do", s.computer(), 0)
}

func TestResigningTakesTheComputersJobAway(t *testing.T) {
	s := newSite(t)
	g := s.signUp("ayse").against(5).handOver()
	g.ayse.post(g.path + "/resign").leadsTo(g.path)
	equal(t, "thought", s.computer(), 0)
}

func TestTheComputerDeclinesADrawWhenAheadAndTakesOneWhenBehind(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	losing, winning := ayse.against(4), ayse.against(1)
	adviser := search.New(search.Config{})
	for range 14 {
		losing.handOver()
		winning.answer(func(p engine.Position) engine.Turn {
			best, _ := adviser.Best(t.Context(), []engine.Position{p}, search.Limits{Nodes: 3000})
			return best.Turn
		})
		s.computer()
	}
	for _, g := range []table{losing, winning} {
		ayse.post(g.path + "/offer-draw").leadsTo(g.path)
	}
	s.computer()
	equal(t, "ahead", losing.state().Status, "playing")
	ayse.get(losing.path).says("Computer (Expert) declined")
	equal(t, "behind", winning.state().Reason, "agreement")
}

func TestADrawOfferedWhileTheComputerThinksIsJudgedBeforeItPlays(t *testing.T) {
	s := newSite(t)
	g := s.signUp("ayse").against(4).handOver()
	before, worker := g.state().Ply, s.hire()
	var thinking sync.WaitGroup
	thinking.Go(func() { s.computer() })
	job := <-worker
	g.ayse.post(g.path + "/offer-draw").leadsTo(g.path)
	job.answer()
	thinking.Wait()
	equal(t, "ply", g.state().Ply, before)
	g.ayse.get(g.path).says("You have offered a draw")
	s.restart(handlers.Config{})
	s.computer()
	g.ayse.get(g.path).omits("You have offered a draw")
}

func TestAGuestsGamesGoWithThemIntoAnAccount(t *testing.T) {
	s := newSite(t)
	s.signUp("baris")
	for route, name := range map[string]string{"/signup": "ayse", "/login": "baris"} {
		guest := s.visitor()
		first, second := guest.against(1).handOver(), guest.against(2).handOver()
		s.computer()
		guest.get(route).is(http.StatusOK)
		guest.post(route, "username", name, "password", goodPassword).leadsTo("/")
		me := s.signIn(name, goodPassword).by.me()
		if len(me.Waiting) != 2 || me.Unread != 2 || !slices.Contains(first.state().Players, name) {
			t.Errorf("%s: got %+v", route, me)
		}
		equal(t, "plays on", second.handOver().state().ToMove, "computer-2")
	}
}

func TestAGuestCannotDoWhatNeedsAnAccountOrPlayAnothersGame(t *testing.T) {
	s := newSite(t)
	link, guest, other := s.signUp("ayse").post("/challenges").location(), s.visitor(), s.visitor()
	g := guest.against(1)
	for _, route := range []string{"/challenges", link + "/accept", "/settings/password", "/settings/recovery"} {
		if to := guest.post(route).location(); !strings.HasPrefix(to, "/login?next=") {
			t.Errorf("%s leads to %s", route, to)
		}
	}
	other.against(1)
	other.post(g.path + "/resign").is(http.StatusForbidden)
	guest.get("/users/(guest)").is(http.StatusNotFound)
	s.signIn("computer-1", "").is(http.StatusUnprocessableEntity)
}

func TestTheComputerIsPlayedOnlyByLevel(t *testing.T) {
	s := newSite(t)
	for _, level := range []string{"0", "6", "-1", "easy", "257", "33", "3.1"} {
		s.visitor().post("/challenges", "bot", level).is(http.StatusUnprocessableEntity).says("level is from 1 to 5")
	}
	s.visitor().post("/challenges", "bot", "1", "rated", "on").is(http.StatusUnprocessableEntity)
	s.signUp("ayse").post("/challenges", "opponent", "Computer-2").is(http.StatusUnprocessableEntity).says("choose one of its levels")
	equal(t, "on its profile", s.visitor().get("/users/computer-2").attribute("[name=bot]", "value"), "2")
}

func TestTwoPeopleAgreeADraw(t *testing.T) {
	g := newSite(t).playing()
	seen, rev := g.baris.get(g.path).attribute("#seen", "value"), strconv.Itoa(g.state().Rev)
	g.baris.post(g.path + "/accept-draw").is(http.StatusConflict).says("no longer stands")
	g.ayse.post(g.path + "/offer-draw").follow().says("You have offered a draw")
	g.baris.htmx().get(g.path + "?seen=" + seen).says("ayse offers a draw")
	g.baris.post(g.path + "/decline-draw").follow().omits("offers a draw")
	g.ayse.post(g.path + "/offer-draw").is(http.StatusConflict).says("once in five")
	g.baris.post(g.path + "/offer-draw").leadsTo(g.path)
	g.ayse.post(g.path+"/accept-draw", "rev", rev).follow().says("agreed to a draw")
	g.ayse.get(g.path + "/record").says(`[Result "1/2-1/2"]`).says(`[Reason "agreement"]`)
}
