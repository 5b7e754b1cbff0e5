package main

import (
	"fmt"
	"testing"

	"zarsiztavla/engine"
)

// unhurried is a finger that lets the page's time pass before each move, as a person's does.
type unhurried struct{ tapping }

func newUnhurried(b browser) unhurried {
	eval[bool](b, `window.late = window.taps = 0;
		(now => performance.now = () => now() + late)(performance.now.bind(performance));
		addEventListener("pointerdown", () => taps++); true`)
	return unhurried{tapping{b}}
}

func (h unhurried) pause() { eval[int](h.browser, "late += 500") }

func (h unhurried) move(from, to engine.Point) {
	h.pause()
	h.tapping.move(from, to)
}

// thrifty makes a turn as one who knows the board does: the step with their own number first, a
// checker that plays both in one go, and a tap on a number only where a move cannot tell it.
func (h unhurried) thrifty(p engine.Position, turn engine.Turn) {
	held, other := p.Pair()
	own, steps := turn.Number(), turn.Steps()
	for _, first := range must(p.Draft(own)).Next(nil) {
		for _, second := range first.Next(nil) {
			a, by := first.Last()
			b, _ := second.Last()
			same, err := p.ParseTurn(fmt.Sprintf("%v%v: %v/%v %v/%v", own, other, a.From, a.To, b.From, b.To))
			if err == nil && by == own && p.Play(same) == p.Play(turn) {
				steps = []engine.Step{a, b}
			}
		}
	}
	told := len(steps) > 0 && int(steps[0].From-steps[0].To) == int(own) && own != held+other &&
		p.Checkers(steps[0].To) == 0
	if len(steps) == 2 && steps[0].To == steps[1].From && !steps[0].Hit && steps[1].To != engine.Off {
		whole := engine.Step{From: steps[0].From, To: steps[1].To}
		_, err := p.ParseTurn(fmt.Sprintf("%v%v: %v/%v", own, other, whole.From, whole.To))
		if err == nil && p.Flipped().Checkers((whole.From-engine.Point(other)).Opposite()) != 1 {
			steps, told = []engine.Step{whole}, own+other > 6 && p.Checkers(whole.To) == 0
		}
	}
	if len(turn.Steps()) < 2 || own != held && !told {
		h.choose(own)
	}
	for _, step := range steps {
		h.move(step.From, step.To)
	}
}

func TestTheTapsThatARecordedGameTakesWithConfirmOff(t *testing.T) {
	t.Parallel()
	const most = 3.0
	s := startServer(t)
	players := [2]browser{newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")}
	game := seatLive(players[0], players[1], "rules=v2&clock=3600+0")
	reduceMotion(players[:]...)
	var hands [2]unhurried
	for i, b := range players {
		b.post("/settings/preferences", "live_confirm=off")
		b.post(game+"/pick", fmt.Sprint("number=", 6-i))
		b.visit("/") // past the recovery code
		b.visit(game)
		hands[i] = newUnhurried(b)
	}
	p := engine.DefaultStart()
	for ply, turn := range goodGame() {
		h := hands[ply%2]
		h.await(fmt.Sprintf(`.game[data-ply="%d"] .places`, ply))
		h.thrifty(p, turn)
		if len(turn.Steps()) == 0 {
			h.confirm()
		}
		h.await(fmt.Sprintf(`.game[data-ply="%d"]`, ply+1))
		p = p.Play(turn)
		same(t, "after "+turn.String(), h.position(), p.String())
	}
	mean := float64(eval[int](players[0], "taps")+eval[int](players[1], "taps")) / float64(len(goodGame()))
	if t.Logf("%.2f taps a turn over %d turns", mean, len(goodGame())); mean > most {
		t.Errorf("want at most %v", most)
	}
}

func TestAMoveChoosesItsNumberAndUndoGivesItBack(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/local/53-")
	finger := newUnhurried(b)
	finger.move(13, 9)
	b.says("#prompt", "Your number is now 4.")
	finger.pause()
	finger.tap(place(24))
	b.await(`#confirm[value="43: 13/9 24/21"]`) // its only move
	finger.tap("#undo")
	b.await(place(24) + ".selected")
	finger.tap("#undo")
	b.await(`.game:has(#number-5:checked) #confirm[value="53: pass"]`)
	finger.move(13, 10)
	finger.move(24, 18)
	b.await(`#confirm[value="63: 13/10 24/18"]`)
}

func TestWithConfirmOffNoSlipSendsATurn(t *testing.T) {
	t.Parallel()
	ayse, _, game := newLiveGame(t, "600+0")
	ayse.post("/settings/preferences", "live_confirm=off")
	ayse.visit("/")
	ayse.visit(game)
	finger := newUnhurried(ayse)
	finger.move(8, 4)
	finger.pause()
	finger.tap(place(4)) // a second tap where it landed only lifts it
	ayse.await(place(4) + ".selected")
	finger.tap("#undo")
	finger.move(8, 7)
	finger.move(13, 11) // a last step that changes the number
	ayse.await(`.game[data-ply="2"] #confirm:enabled[value="21: 8/7 13/11"]`)
	finger.tap("#undo")
	finger.tap("#undo")
	finger.choose(2)
	finger.move(8, 7)
	mouseDragging(ayse).move(13, 9) // the board had not marked this one
	ayse.await(`.game[data-ply="2"] #confirm:enabled[value="41: 8/7 13/9"]`)
}

func TestRiskSinglesOutTheHitsThatTheMoversNumberGives(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/learn/1")
	finger := tapping{b}
	finger.tap("#risk")
	finger.move(13, 10) // 9 away from their checkers on 1, which takes the 5
	b.says("#exposure", "To hit you on 10, they need the 5 that you leave.")
	finger.tap("#undo")
	finger.move(8, 5) // 4 away, which they can choose for themselves
	b.await(".marks:has(.exposed):not(:has(.by-own))")
}

func TestAHintSetsItsNumberAndAPlannedTurnIsLaidOut(t *testing.T) {
	t.Parallel()
	ayse, _, game := newGame(t)
	ayse.visit(game + "/plan")
	play(tapping{ayse}, must(engine.RestoreTurn("63: 13/10 24/18")))
	ayse.click("#page:not(.tapped) #hand-over", `.game:not(.planning) #confirm:enabled[value^="63: "]`)
	ayse.click("#confirm", `[data-ply="1"]`)
	ayse.says(".turns", "63: 24/18 13/10")

	computer := ayse.post("/challenges", "bot=1")
	ayse.post(computer+"/pick", "number=6")
	ayse.visit(computer)
	ayse.click("#hint", "#play-hint")
	hinted := eval[string](ayse, `document.querySelector("#play-hint").value`)
	ayse.await("#number-" + hinted[:1] + ":checked")
	ayse.says("#hinted", "Take "+hinted[:1]+" and")
	ayse.click("#page:not(.tapped) #play-hint", `.game:not([data-ply="0"])`)
	ayse.says(".turns", hinted)
}
