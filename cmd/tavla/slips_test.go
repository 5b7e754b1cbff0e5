package main

import (
	"testing"

	"zarsiztavla/engine"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAClumsyFingerDoesWhatItMeant(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	finger := fingerDragging(b)
	tapAt := func(at point) { b.do("tap", chromedp.TapXY(at.X, at.Y)) }

	b.visit("/learn/1")
	finger.tap(place(24))
	tapAt(until[point](b, `(box => ({X: box.x + box.width / 2, Y: box.y + 4}))(
		document.querySelector(".token.light").getBoundingClientRect())`))
	b.await(".game:has(#undo:disabled):not(:has(.selected))") // a token is no point

	finger.tap(place(13))
	eight := b.middleOf(place(8))
	finger.drag([]point{eight, {eight.X, eight.Y + 10}, {eight.X, eight.Y + 20}})
	b.await(landed(8)) // a tap that slides is a tap

	finger.move(13, 10)
	ten, thirteen := b.middleOf(place(10)), b.middleOf(place(13))
	finger.drag([]point{ten, {ten.X, thirteen.Y}, thirteen})
	b.await(`#confirm[value="53: 13/8"]`) // dragging back undoes

	finger.tap("#move .barred")
	b.says("#prompt", "cannot be the same")

	b.visit("/learn/8")
	finger.choose(4)
	finger.move(9, 3)
	finger.tap(place(4)) // which bears it off
	finger.tap("#undo")
	b.await(place(4) + ".selected")
	tapAt(until[point](b, `(box => ({X: box.x + box.width / 2, Y: box.bottom - box.width / 2}))(
		document.querySelector("#point-2").getBoundingClientRect())`))
	b.says("#prompt", "2/off: a higher number") // the tray does not take the checker beside it
}

func TestTheSecondTapOnConfirmPressesNothing(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/learn/1")
	finger := tapping{b}
	finger.move(13, 5)
	// The page's timers are held, so that the second tap is as quick as can be.
	eval[bool](b, "window.timers = []; window.setTimeout = f => timers.push(f); true")
	finger.confirm()
	b.await("#passed")
	const reachable = `(next =>
		(box => next.contains(document.elementFromPoint(box.x + 20, box.y + 20)))(next.getBoundingClientRect())
		)(document.querySelector("[rel=next]"))`
	if eval[bool](b, reachable) || !eval[bool](b, "timers.forEach(f => f()), "+reachable) {
		t.Error("Next must be out of reach at first, and then within it")
	}
}

func TestOnOneDeviceTheFocusDoesNotGiveAwayAPick(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/local")
	typing{b}.press("5" + kb.Enter)
	b.await("#other-locked")
	same(t, "marked", eval[string](b, `document.querySelector(".picks :focus, .picks :checked")?.value ?? ""`), "")
}

func TestAFaultInATypedTurnShowsBesideItAndKeepsTheBoardsSteps(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/local/53-5yvni1yxni")
	tapping{b}.move(13, 8)
	b.fromMenu("#open-typing", "#typing:popover-open")
	b.fill("#turn", "4x"+kb.Enter)
	b.says("#typing .problem", "could not be read")
	b.await(`.game:has(#turn[value="4x"]) #confirm[value="51: 13/8"]`)
}

func TestATurnThatAProxyCannotPassOnIsKept(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b, _ := wired(newBrowser(t, s))
	b.visit("/local/53-")
	s.stop(t)
	finger := tapping{b}
	finger.move(13, 5)
	finger.confirm()
	b.says("#toast", "cannot be reached")
	b.await(`#confirm:enabled[value="53: 13/8 8/5"]`)
}

func TestOnOneDeviceAPassThatANumberWouldAvoidNeedsATapOnANumber(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/learn/5")
	b.says("#prompt", "Nothing can move with this pair")
	b.await("#confirm:disabled")
	tapping{b}.tap("#move input:checked")
	b.await(`#confirm:enabled[value$="pass"]`)
}

func TestAGameOnOneDeviceCanBeTakenUpAgain(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/local/53-")
	play(tapping{b}, must(engine.RestoreTurn("53: 8/3 6/3")))
	b.await(`[data-ply="1"]`)
	b.click("#nav-account", "#username")
	b.click(`main [href^="/signup"]`, `[action="/signup"]`)
	b.signUp("ayse")
	b.sees(`[data-ply="1"] #confirm`) // below the recovery code
	b.visit("/")
	b.click("#new-game", "#with-beside")
	b.click(`main [href="/local"]`, "#resume:not([hidden])")
	b.click("#resume", `[data-ply="1"]`)
}

// Pitfall 59.
func TestOnlyPlayingChangesTheGameThatIsRemembered(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	finger := tapping{b}
	b.visit("/local/53-")
	b.visit("/local/53-5yvni1yxni")
	b.click("#take-back", `[data-ply="1"]`)
	b.await("#page:not(.tapped)")
	play(finger, must(engine.RestoreTurn("25: 13/11 13/8")))
	b.await(`[data-ply="2"]`)
	latest := eval[string](b, "location.pathname")

	eval[bool](b, "history.back(), true")
	b.await(`[data-ply="0"]`)
	b.visit("/local/62-") // as from someone's link
	b.visit("/local")
	b.await(`#resume:not([hidden])[href="` + latest + `"]`)
}
