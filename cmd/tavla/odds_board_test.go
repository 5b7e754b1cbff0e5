package main

import (
	"testing"

	"zarsiztavla/engine"
)

func TestOddsAreChosenAndANumberThatIsGivenUpSaysWhy(t *testing.T) {
	t.Parallel()
	b := newPlayer(t, startServer(t), "ayse")
	finger, keys := tapping{b}, typing{b}
	line := func() string { return eval[string](b, `document.querySelector(".terms summary b").innerText`) }
	const odds, why = `[name=odds][value="2"]`, "given up as odds"

	b.visit("/new/friend")
	b.click(".terms summary", ".terms[open]")
	b.click("[name=rated]", "[name=rated]:checked")
	b.click(odds, "[name=rated]:not(:checked)")
	b.click("[name=giver][value=them]", "[value=them]:checked")
	b.shows("#odds-unrated", true)
	same(t, "at odds", line(), "Tournament rules · 3 days a turn · Unrated · Odds: they play without 1 and 2")
	b.click("[name=rated]", `[name=odds][value="0"]:checked`)
	same(t, "rated again", line(), "Tournament rules · 3 days a turn · Rated · No odds")
	// Without script nothing unticks Rated, and the form warns.
	b.shows("#odds-and-rated", false)
	eval[bool](b, `document.querySelector('`+odds+`').checked = true`)
	b.shows("#odds-and-rated", true)

	b.visit("/clubs/new")
	b.fill("[name=name]", "Mahalle")
	b.click("main form .primary", `[href^="/tournaments/new"]`)
	b.click(`[href^="/tournaments/new"]`, "#create")
	b.click(".terms summary", ".terms[open]")
	b.click("[name=rated]", "[name=rated]:checked")
	b.click("[name=odds]", "[name=rated]:not(:checked)")
	same(t, "a tournament at odds", line(), "Single game · 3 days a turn · Unrated · Odds by rating")
	b.click("[name=rated]", "[name=odds]:not(:checked)")
	same(t, "a rated tournament", line(), "Single game · 3 days a turn · Rated")

	b.visit("/local")
	keys.press("1")
	b.click(".terms summary", ".terms[open]")
	b.click(odds, ".picks:not(:has(:checked)) .given-up")
	finger.tap(".picks .given-up")
	b.says("#pick-prompt.refused", why)
	keys.press("5")
	b.says("#pick-prompt:not(.refused)", "Light: pick")
	keys.press("2")
	b.says("#pick-prompt.refused", why)
	b.click("#lock", "#page:not(.tapped) [name=locked]")
	keys.press("3")
	b.click("#lock", "#page:not(.tapped) #confirm")
	finger.tap("#move .given-up")
	b.says("#prompt.refused", why)
	finger.choose(4)
	keys.press("1")
	b.says("#prompt.refused", why)
	play(finger, must(engine.RestoreTurn("53: 8/3 6/3")))
	b.await(`[data-ply="1"]:has(.struck.light):not(:has(.given-up))`)

	// Light is on the bar against a closed home, and holds the only number that is free.
	b.visit("/analysis/27YPAADg_wcAQA:65..v1-gives4")
	b.await("#confirm:enabled")
}
