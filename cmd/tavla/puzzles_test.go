package main

import (
	"testing"

	"zarsiztavla/engine/puzzle"
)

// allowsAHit is a wrong turn in puzzle 2.
const allowsAHit = "64: 20/14 7/3*"

func TestAWrongAnswerIsSteppedThroughAndThePuzzleThenSolved(t *testing.T) {
	t.Parallel()
	b, p := newBrowser(t, startServer(t)), puzzle.Number(2).Puzzle()
	b.visit("/puzzles/2?theme=blots")
	finger := tapping{b}
	play(finger, must(p.Position.ParseTurn(allowsAHit)))
	b.says("#reason", "your blot on point 3")
	b.await("#page:not(.tapped)")
	for _, step := range []string{"2", "3"} {
		finger.tap("#played-on")
		b.await(`#page:not(.tapped) .game[data-ply="` + step + `"]`)
	}
	same(t, "the address", eval[string](b, "location.pathname + location.search"), "/puzzles/2?theme=blots")
	b.click("#again", "#move")
	play(finger, p.Answer)
	b.says("#earlier", allowsAHit)
	b.await(`.line-row.shown #show-better`)
	b.await(`#next[href*="theme=blots"]`)
}
