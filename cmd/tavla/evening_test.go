package main

import (
	"strings"
	"testing"
)

// getUnderWay makes the picks and the first turns of a live game that both browsers have been taken to.
func getUnderWay(first, second browser) {
	first.t.Helper()
	second.pick(3, `[data-standing="idle"]`)
	first.await("#other-locked")
	first.pick(5, `[data-standing="turn"]`)
	race([2]browser{first, second}, 2)
}

// resignTo ends a game, and leads its players back to its tournament.
func (b browser) resignTo(winner browser) {
	b.t.Helper()
	b.resign()
	backToTheTable(winner, b)
}

// callOff forfeits the live game that a browser has been taken to.
func (b browser) callOff() {
	b.t.Helper()
	b.await("#lock")
	b.post(eval[string](b, "location.pathname")+"/abort", "")
}

// backToTheTable saves the seconds for which the end of a live game stays on the screen.
func backToTheTable(players ...browser) {
	for _, b := range players {
		b.t.Helper()
		b.await(".result #event, #results")
		eval[bool](b, `document.querySelector(".result #event")?.click(), true`)
		b.await("#results")
	}
}

func TestAnEveningOfFiveHasALatecomerAPauseAndAForfeitPlayedAgain(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris, can, deniz := newPlayer(t, s, "ayse"), newPlayer(t, s, "baris"), newPlayer(t, s, "can"),
		newPlayer(t, s, "deniz")
	efe, television := newBrowser(t, s), newBrowser(t, s)
	reduceMotion(ayse, baris, can, deniz, efe)
	club := ayse.post("/clubs", "name=Moda")
	ayse.visit("/tournaments/new?club=" + strings.TrimPrefix(club, "/clubs/"))
	ayse.fill("#name", "Salı")
	ayse.click(`label:has([value="swiss"])`, `[value="swiss"]:checked`)
	ayse.click("#choose-terms > summary", "#choose-terms[open]")
	ayse.click(`label:has([value="600+5"])`, `[value="600+5"]:checked`)
	ayse.click("#more-options > summary", "#more-options[open]")
	ayse.click(`[name="late"]`, `[name="late"]:checked`)
	eval[string](ayse, `document.querySelector("#rounds").value = "3"`)
	ayse.click("#create", "#join")
	ayse.click("#join", "#entry")
	cup, link := eval[string](ayse, "location.pathname"), strings.TrimPrefix(ayse.text("#invite .copyable"), s.url)
	ayse.post(cup+"/break", "break=5") // The form offers none so short.
	television.wear(looks["desktop"])
	television.visit(eval[string](ayse, `document.querySelector("#tv").getAttribute("href")`))
	television.await("#join-code .qr")

	for _, b := range []browser{baris, can, deniz} {
		b.visit(link)
		b.click("#join", "#check-in")
		b.click("#check-in", "#checked-in")
	}
	ayse.says("#here", "3 have checked in")
	ayse.confirm("start", "#lock")

	// Ayse meets Can, and Baris meets Deniz, who calls the game off by mistake. Efe comes late, with no account.
	deniz.callOff()
	getUnderWay(ayse, can)
	backToTheTable(baris, deniz)
	efe.visit(link)
	efe.click("#join", "#username")
	efe.signUp("efe")
	efe.click("#saved-code", "#own-wait")
	television.says(".boards", "ayse")
	ayse.visit(cup)
	ayse.click("#pause", "#resume")
	ayse.click("#live-game", ".board")
	can.resignTo(ayse)
	efe.says("#paused", "Paused")
	television.await("#paused")

	ayse.click("#replays > summary", "#replays[open]")
	ayse.click("#replays button", ".replayed")
	getUnderWay(deniz, baris)
	efe.says(".replayed", "deniz")
	baris.resignTo(deniz)
	ayse.click("#resume", "#break, #lock")

	// Efe has the bye in the second round, and plays in the third.
	efe.says("#own-wait", "bye")
	baris.callOff()
	deniz.callOff()
	efe.await("#lock")
	deniz.post(cup+"/leave", "")
	efe.callOff()
	efe.says("#winner", "ayse")
	television.says("#winner", "ayse")
	television.says("#results", "efe")
}

func TestTheSiteOpensItsMonthlyTournamentUnlessTheHostSaysNo(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	listed := func() bool {
		_, page := s.visitor().read("/tournaments", "")
		return strings.Contains(page, `href="/tournaments/`) && strings.Contains(page, "<time")
	}
	eventually(t, "a tournament is listed", listed)
	s.stop(t)
	s.flags = append(s.flags, "--no-monthly-tournament")
	s.start(t, "127.0.0.1:0")
	eventually(t, "none is listed", func() bool { return !listed() })
}
