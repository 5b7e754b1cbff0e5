package main

import (
	"testing"

	"zarsiztavla/engine"
)

func TestFriendsGoFromAnInvitationAtOddsToARematchAtTheNextStep(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris := newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	reduceMotion(ayse, baris)
	loseAsGiver := func() {
		pickFiveAndThree(ayse, baris)
		position := must(engine.Start(5, 3))
		for i, text := range []string{"53: 8/3 6/3", "15: 24/23 13/8"} {
			turn, mover := must(position.ParseTurn(text)), []browser{ayse, baris}[i]
			mover.await(`.game[data-standing="turn"]`)
			play(tapping{mover}, turn)
			mover.await(`.game[data-standing="idle"]`)
			position = position.Play(turn)
		}
		ayse.await(`.game[data-standing="turn"]`)
		ayse.resign()
	}
	const settled, accept = "#page:not(.tapped) ", `#rematch [action$="/accept"] button`

	ayse.visit("/new/friend?opponent=baris")
	ayse.click("#choose-terms summary", "#choose-terms[open]")
	ayse.click(`[name=odds][value="2"]`, `[name=odds][value="2"]:checked`)
	ayse.click("#by-name", "#terms")
	baris.visit(eval[string](ayse, "location.pathname"))
	baris.says("#terms", "they play without 1 and 2")
	baris.click(`[action$="/accept"] button`, "#lock")
	ayse.await("#lock")
	loseAsGiver()

	baris.click(settled+"#rematch .primary", "#rematch .done")
	ayse.click(settled+accept, "#lock")
	baris.await("#lock")
	loseAsGiver()

	baris.says("#proposal", "You now need only 1!")
	ayse.says("#proposal", "They now need only 1.")
	baris.click(settled+"#proposal button", "#rematch p.done")
	ayse.says("#rematch .warning", "you play without 1")
	ayse.click(settled+accept, "#lock")
	baris.await("#lock")
	same(t, "the numbers that Ayse may pick", eval[string](ayse,
		`[...document.querySelectorAll(".picks input:enabled")].map(input => input.value).join("")`), "23456")

	// New game follows the name as it is typed, and one tap takes its suggestion.
	baris.visit("/new/friend?opponent=")
	baris.fill("#opponent", "ayse")
	baris.click("#take-suggestion", `form:has([name=odds][value="1"]:checked):has([name=giver][value=them]:checked)`)
	baris.click("#by-name", "#terms")
	baris.says("#terms", "they play without 1")
}
