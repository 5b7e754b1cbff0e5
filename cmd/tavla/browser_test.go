package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"
)

// patience is how long a page may take to do something before a test fails.
const patience = 30 * time.Second

// driver works one browser.
type driver interface {
	navigate(url string) error
	// evaluate waits for a promise.
	evaluate(script string) (json.RawMessage, error)
	clickAt(point) error
	typeKeys(text string) error
}

// browser has a profile of its own, and is the size of a phone.
type browser struct {
	driver
	t    *testing.T
	site string
}

// installed finds the first of some programs. If there is none, the test is skipped, or fails in CI.
func installed(t testing.TB, what string, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skipf("With -short, nothing is run in %s.", what)
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must run the tests in %s, and has no %s.", what, names[0])
	}
	t.Skipf("The tests in %s were skipped: %s is not on PATH.", what, names[0])
	return ""
}

func (b browser) check(what string, err error) {
	b.t.Helper()
	if err != nil {
		page, _ := b.evaluate("document.body.innerText")
		b.t.Fatalf("%.200s: %v\nThe page says: %s", what, err, page)
	}
}

func eval[T any](b browser, script string) (value T) {
	b.t.Helper()
	answer, err := b.evaluate(script)
	b.check(script, err)
	b.check(script, json.Unmarshal(answer, &value))
	return value
}

func (b browser) visit(path string) {
	b.t.Helper()
	b.check("visit "+path, b.navigate(b.site+path))
}

// until asks a loaded page a question until the answer is not null. It holds on
// to no element, so a page that changes or is left meanwhile does no harm.
func until[T any](b browser, question string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	script := "[document.readyState == 'complete' ? " + question + " : null].filter(answer => answer != null)"
	// The pauses grow, so that a long wait does not take the processor from what it waits for.
	for pause := 10 * time.Millisecond; ; pause = min(pause*3/2, 100*time.Millisecond) {
		var answers []T
		text, err := b.evaluate(script)
		if err == nil && json.Unmarshal(text, &answers) == nil && len(answers) == 1 {
			return answers[0]
		}
		b.check("no answer to "+question, ctx.Err())
		<-time.After(pause)
	}
}

func (b browser) await(selector string) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf("document.querySelector(%q) && true", selector))
}

type point struct{ X, Y float64 }

// middleOf scrolls to an element, and waits until nothing covers it. Where the last page was tapped, it also
// waits until js/second_tap.js would take a tap.
func (b browser) middleOf(selector string) point {
	b.t.Helper()
	return until[point](b, fmt.Sprintf(`(element => {
		if (!element) return null;
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		const [lastX, lastY] = (sessionStorage["last-tap"] ?? "").split(" ");
		const age = performance.now() - performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd;
		if (Math.hypot(X - lastX, Y - lastY) < 26 && age < 450) return null;
		return element.contains(document.elementFromPoint(X, Y)) ? {X, Y} : null;
	})(document.querySelector(%q))`, selector))
}

// click presses the mouse on an element, and waits for what should follow.
func (b browser) click(selector, outcome string) {
	b.t.Helper()
	b.check("click "+selector, b.clickAt(b.middleOf(selector)))
	b.await(outcome)
}

func (b browser) fill(selector, text string) {
	b.t.Helper()
	b.click(selector, selector+":focus")
	b.check("type into "+selector, b.typeKeys(text))
}

func (b browser) text(selector string) string {
	b.t.Helper()
	return until[string](b, fmt.Sprintf("document.querySelector(%q)?.textContent", selector))
}

// signUp fills in the form that is showing.
func (b browser) signUp(name string) {
	b.t.Helper()
	b.fill("#username", name)
	b.fill("#password", "correct horse")
	b.click("main button.primary", ".recovery")
}

// says waits until an element holds some text.
func (b browser) says(selector, text string) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q) || null", selector, text))
}

// post sends a form as the browser's user, and returns the path that it leads to.
func (b browser) post(path, form string) string {
	b.t.Helper()
	return eval[string](b, fmt.Sprintf(`fetch(%q, {method: "POST", body: new URLSearchParams(%q)})
		.then(r => r.ok ? new URL(r.url).pathname : Promise.reject(r.status))`, path, form))
}

// position is that of the game whose page is showing, as the API gives it.
func (b browser) position() string {
	b.t.Helper()
	return eval[string](b, "fetch('/api' + location.pathname).then(r => r.json()).then(g => g.position)")
}

// newPlayer is a browser that has signed up.
func newPlayer(t *testing.T, s *server, name string) browser {
	t.Helper()
	b := newBrowser(t, s)
	b.visit("/healthz") // It costs the browser least, since it has no style or script.
	b.post("/signup", "password=correct+horse&username="+name)
	return b
}

// newGame has ayse to move first, with 5 against 3.
func newGame(t *testing.T) (ayse, baris browser, path string) {
	t.Helper()
	return newGameOn(t, startServer(t))
}

func newGameOn(t *testing.T, s *server) (ayse, baris browser, path string) {
	t.Helper()
	ayse, baris = newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	path = baris.post(ayse.post("/challenges", "opponent=baris&days=3")+"/accept", "")
	ayse.post(path+"/pick", "number=5")
	baris.post(path+"/pick", "number=3")
	return ayse, baris, path
}
