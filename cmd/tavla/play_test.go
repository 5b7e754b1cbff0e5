package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
)

func (b browser) pick(n engine.Number, outcome string) {
	b.t.Helper()
	b.click(fmt.Sprintf(".number:has(#pick-%v)", n), fmt.Sprintf("#pick-%v:checked", n))
	b.click("#lock", outcome)
}

// step clicks a checker and then its landing place.
func (b browser) step(s engine.Step) {
	b.t.Helper()
	from, to := fmt.Sprintf("#point-%v", s.From), fmt.Sprintf("#point-%v.target", s.To)
	if s.From != engine.Bar { // a checker on the bar is lifted already
		b.click(from+".movable", from+".selected")
	}
	b.click(to, ".game:not(:has("+to+"))")
}

func (b browser) play(ply int, turn engine.Turn) {
	b.t.Helper()
	b.await(fmt.Sprintf(`.game[data-ply="%d"]`, ply))
	if number := fmt.Sprintf("#number-%v", turn.Number()); !eval[bool](b, "document.querySelector('"+number+"').ariaCurrent == 'true'") {
		b.click(number, number+"[aria-current]")
	}
	for _, s := range turn.Steps() {
		b.step(s)
	}
	b.click("#confirm:enabled", fmt.Sprintf(`.game[data-ply="%d"]`, ply+1))
}

// quickest is the turn that brings the end of the game nearest.
func quickest(p engine.Position) engine.Turn {
	left := func(t engine.Turn) int { return p.Play(t).Pips() + p.Play(t).Flipped().Pips() }
	return slices.MinFunc(p.AppendTurns(nil), func(a, b engine.Turn) int { return left(a) - left(b) })
}

func TestTwoPeoplePlayAWholeGameByClicking(t *testing.T) {
	s := startServer(t)
	ayse, baris := newBrowser(t, s), newBrowser(t, s)
	ayse.visit("/")
	ayse.click(`main a[href="/signup"]`, "#username")
	ayse.signUp("Ayşe")
	ayse.click("#new-game", "#by-link")
	ayse.click("#by-link button", "main .copyable")

	baris.visit(strings.TrimPrefix(ayse.text("main .copyable"), s.url))
	baris.click("main a.primary", "#username")
	baris.signUp("Barış")
	baris.click("main button.primary", "#lock")
	baris.pick(3, `[data-standing="idle"]`)

	ayse.await("#other-locked") // her page has followed by itself
	ayse.await("#nav-unread .count")
	ayse.pick(5, `[data-standing="turn"]`)
	ayse.step(engine.Step{From: 13, To: 8})
	ayse.click("a#undo", ".game:not(:has(a#undo))")

	p, ply, players := must(engine.Start(5, 3)), 0, []browser{ayse, baris}
	for ; !p.Over(); ply++ {
		turn := quickest(p)
		players[ply%2].play(ply, turn)
		p = p.Play(turn)
	}
	players[ply%2].await(`[data-standing="lost"]`)
	players[1-ply%2].await(`[data-standing="won"]`)

	record := eval[string](ayse, "fetch(location.pathname + '/record').then(r => r.text())")
	if out, errs, _ := call(record, "replay", "-"); out != fmt.Sprintln(p, ply, []string{"0-1", "1-0"}[ply%2]) {
		t.Errorf("the record replays to %q, %q; want %v after %d turns", out, errs, p, ply)
	}
}
