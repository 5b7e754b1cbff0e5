package main

import (
	"net/url"
	"testing"

	"zarsiztavla/engine"
)

func TestAVisitorPlaysFromAPositionAndIsStoppedByTheCoach(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.wear(looks["phone"])
	// Each side has two checkers left, and the mover can bear off both of theirs.
	b.visit("/analysis?position=" + url.QueryEscape("AwAACAIAAAAAAA:21"))
	b.fromMenu("#play-from-here", "#start")
	b.click("#start", "#confirm")
	play(tapping{b}, must(engine.RestoreTurn("21: 6/4 4/3")))
	b.says("#reason", "could have borne off")
	b.showsTogether(".board", "#reason", "#played-on", "#play-on", "#try-again")

	steps := eval[string](b, "String(history.length)")
	b.click("#played-on", `#played-on[aria-disabled="true"]`)
	b.says("#show-played", "2/2")
	same(t, "entries in the history", eval[string](b, "String(history.length)"), steps)

	b.click("#try-again", "#page:not(.tapped) #confirm")
	play(tapping{b}, must(engine.RestoreTurn("61: 6/off 1/off")))
	b.says("#level-result", "does not beat the level")
}
