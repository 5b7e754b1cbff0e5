package main

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/network"

	"zarsiztavla/engine"
)

// tappedAtEachEnd is how many turns race taps at the start of a whole game, and at its end.
const tappedAtEachEnd = 4

// race plays up to so many of the quickest turns, in a game that has begun with 5 against 3.
func race(players [2]browser, most int) (p engine.Position, ply int) {
	for p = must(engine.Start(5, 3)); !p.Over() && ply < most; ply++ {
		if ply == tappedAtEachEnd {
			p, ply = hurry(players, p, ply)
		}
		players[ply%2].await(fmt.Sprintf(`.game[data-ply="%d"]`, ply))
		turn := quickest(p)
		play(tapping{players[ply%2]}, turn)
		players[ply%2].await(fmt.Sprintf(`.game[data-ply="%d"]`, ply+1))
		p = p.Play(turn)
	}
	return p, ply
}

// hurry sends the quickest turns over HTTP until the game's end is near, and returns where that leaves it.
// Drawing a turn is costly, and the tests in play_test.go tap every turn of a game.
func hurry(players [2]browser, p engine.Position, ply int) (engine.Position, int) {
	var rest []engine.Turn
	for later := p; !later.Over(); later = later.Play(rest[len(rest)-1]) {
		rest = append(rest, quickest(later))
	}
	clients := [2]client{players[0].asClient(), players[1].asClient()}
	game := eval[string](players[0], "location.pathname")
	for _, turn := range rest[:len(rest)-tappedAtEachEnd] {
		clients[ply%2].ask(game+"/turn", fmt.Sprint("ply=", ply, "&turn=", url.QueryEscape(turn.String())))
		p, ply = p.Play(turn), ply+1
	}
	return p, ply
}

// asClient is a program that has the browser's cookies.
func (b browser) asClient() client {
	c := (&server{url: b.site}).visitor()
	for _, cookie := range devtools(b, network.GetCookies, network.GetCookiesParams{}).Cookies {
		c.cookie += cookie.Name + "=" + cookie.Value + "; "
	}
	return c
}

func TestAMatchToFiveIsPlayedThroughThePages(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris := newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	ayse.visit("/challenges/new")
	ayse.click("#to-name", "#opponent")
	ayse.click("#choose-terms summary", "#choose-terms[open]")
	ayse.click(`[name=rated]`, `[name=rules][value=v2]:checked`)
	ayse.click(`[name=rules][value=v1]`, `[name=rules][value=v1]:checked`)
	ayse.click(`[name=points][value="5"]`, `[name=rules][value=v2]:checked`)
	ayse.fill("#opponent", "baris")
	ayse.click("#by-name", "#terms")
	baris.visit("/")
	baris.says(".challenge", "Match to 5 · Tournament rules")
	baris.click(`.challenge [action$="/accept"] button`, "#lock")

	// The first game is played to its last checker. Its winner takes two more by resignation.
	players := [2]browser{ayse, baris}
	pickFiveAndThree(ayse, baris)
	reduceMotion(ayse, baris)
	end, turns := race(players, engine.Tournament.MaxPlies())
	restoreMotion(ayse, baris) // A mars is revealed only with motion.
	winner, loser, points := players[1-turns%2], players[turns%2], 1
	if end.Checkers(engine.Off) == 0 {
		points = 2
	}
	for ; points < 5; points += 2 {
		winner.says(".result", fmt.Sprintf("Score %d–0", points))
		loser.says(".result", "You lost this game")
		for _, b := range players {
			b.click("#go-on", "#last-game")
		}
		loser.says(".player.dark .points", fmt.Sprint(points, "/5"))
		pickFiveAndThree(ayse, baris)
		race(players, 2)
		loser.await(`.game[data-ply="2"]`)
		loser.says("#cost", "gives up a mars")
		loser.resign()
		until[bool](loser, "scrollY == 0 || null") // where the result is
		winner.await(".reveal.mars:not([hidden])")
	}
	winner.says(".result", "You won the match")
	winner.says("#gain", "+")
	loser.visit("/history")
	loser.click(".past > button", ".past .sheet:popover-open")
	same(t, "entries, and games inside",
		eval[string](loser, `[".past", ".match-games li"].map(all => document.querySelectorAll(all).length).join()`),
		"1,3")
}

func TestTheFoldedChoiceOfRulesSaysWhatIsChosen(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	line := func() string { return eval[string](b, `document.querySelector("#choose-terms summary b").innerText`) }
	b.visit("/new/computer")
	b.click("#choose-terms summary", "#choose-terms[open]")
	b.click(`[name=points][value="3"]`, `[name=rules][value=v2]:checked`)
	same(t, "a match", line(), "Match to 3 · Tournament rules · No odds")
	b.click(`[name=rules][value=v1]`, `[name=points][value="1"]:checked`)
	same(t, "Classic", line(), "Single game · Classic · No odds")
	b.click(`[name=points][value="7"]`, `[name=rules][value=v2]:checked`)
	b.click("#start", "#lock")
	b.says("#rules", "Match to 7")
}

// pickFiveAndThree makes a game's picks on its page, so that ayse moves first.
func pickFiveAndThree(ayse, baris browser) {
	ayse.t.Helper()
	baris.pick(3, `[data-standing="idle"]`)
	ayse.await("#other-locked")
	ayse.pick(5, `[data-standing="turn"]`)
}
