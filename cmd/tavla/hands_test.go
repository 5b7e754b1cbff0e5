package main

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"zarsiztavla/engine"
)

// A hand is one way to work the board.
type hand interface {
	choose(engine.Number)
	move(from, to engine.Point)
	confirm()
}

func play(h hand, turn engine.Turn) {
	h.choose(turn.Number())
	for _, s := range turn.Steps() {
		h.move(s.From, s.To)
	}
	h.confirm()
}

func place(p engine.Point) string { return "#point-" + p.String() }

// landed is there once the latest step of the turn ends on a place.
func landed(to engine.Point) string {
	return fmt.Sprintf(`.game:has(#confirm[value$="/%v"]):not(:has(%s.target))`, to, place(to))
}

type tapping struct{ browser }

func (h tapping) tap(selector string) {
	h.t.Helper()
	at := h.middleOf(selector)
	h.do("tap "+selector, chromedp.TapXY(at.X, at.Y))
}

func (h tapping) choose(n engine.Number) {
	h.tap("#number-" + n.String())
	h.await(fmt.Sprintf(`#confirm[value^="%v"]`, n))
}

// move takes one tap if that makes the move. If it makes another, Undo lifts the checker.
func (h tapping) move(from, to engine.Point) {
	h.t.Helper()
	before := eval[string](h.browser, drafting)
	h.tap(place(from))
	made := until[string](h.browser, fmt.Sprintf(
		`document.querySelector("%s.selected") && %s == %q ? "" : %[2]s == %[3]q ? null : %[2]s`,
		place(from), drafting, before,
	))
	switch {
	case made == "sent" || strings.HasSuffix(made, fmt.Sprintf(" %v/%v", from, to)):
		return
	case made != "":
		h.tap("#undo")
		h.await(place(from) + ".selected")
	}
	h.tap(place(to))
	h.await(landed(to) + ", .game.sending, .game:not(:has(#confirm))")
}

// drafting is the turn so far.
const drafting = `(document.querySelector(".game:not(.sending) #confirm")?.value ?? "sent")`

func (h tapping) confirm() { h.tap("#confirm:enabled") }

// dragging presses on a checker, moves by way of the middle, and lets go.
type dragging struct {
	tapping
	drag func(path []point)
}

func (h dragging) move(from, to engine.Point) {
	a, b := h.middleOf(place(from)), h.middleOf(place(to))
	h.drag([]point{a, {(a.X+b.X)/2 + 20, (a.Y+b.Y)/2 - 40}, b})
	h.await(landed(to))
}

func mouseDragging(b browser) dragging {
	return dragging{tapping{b}, func(path []point) {
		event := func(kind input.DispatchMouseEventType, at point) chromedp.Action[chromedp.Void] {
			return chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1))
		}
		b.do("drag", event("mousePressed", path[0]), event("mouseMoved", path[1]),
			event("mouseMoved", path[2]), event("mouseReleased", path[2]))
	}}
}

func fingerDragging(b browser) dragging { return dragging{tapping{b}, b.swipe} }

// swipe puts a finger down on the first of some points, moves it through the others, and lifts it.
func (b browser) swipe(path []point) {
	touch := func(kind input.DispatchTouchEventType, points []*input.TouchPoint) {
		devtools(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	touch("touchStart", []*input.TouchPoint{{X: path[0].X, Y: path[0].Y}})
	for _, at := range path[1:] {
		touch("touchMove", []*input.TouchPoint{{X: at.X, Y: at.Y}})
	}
	touch("touchEnd", []*input.TouchPoint{})
}

// typing uses the keyboard alone.
type typing struct{ browser }

// press sends each character within its keydown, as a keyboard does, so that a
// page which takes the keydown is not given the character as well.
func (h typing) press(keys string) {
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		down.Text = events[1].Text
		devtools(h.browser, input.DispatchKeyEvent, *down)
		devtools(h.browser, input.DispatchKeyEvent, *up)
	}
}

// tabTo presses Tab, or Shift and Tab, until an element has the focus.
func (h typing) tabTo(selector string) {
	h.t.Helper()
	h.await(selector)
	order := fmt.Sprintf("document.activeElement.compareDocumentPosition(document.querySelector(%q)) & 6", selector)
	for range 40 {
		switch eval[int](h.browser, order) {
		case 0:
			return
		case 2:
			h.do("press Shift+Tab", chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)))
		default:
			h.press(kb.Tab)
		}
	}
	h.t.Fatalf("Tab does not reach %s", selector)
}

func (h typing) choose(n engine.Number) { h.press(n.String()) }

func (h typing) move(from, to engine.Point) {
	for _, p := range []engine.Point{from, to} {
		h.tabTo(place(p))
		h.press(kb.Enter)
	}
	h.await(landed(to))
}

func (h typing) confirm() {
	h.tabTo("#confirm:enabled")
	h.press(kb.Enter)
}
