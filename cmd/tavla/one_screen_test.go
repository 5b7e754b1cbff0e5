package main

import (
	"database/sql"
	"fmt"
	"path"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// fromMenu taps a row of a game's menu.
func (b browser) fromMenu(row, outcome string) {
	b.t.Helper()
	b.openSheet("game-menu")
	b.click(row, outcome)
}

// closeSheet taps the cross of a sheet.
func (b browser) closeSheet(id string) {
	b.t.Helper()
	b.click("#"+id+" > .heading .close", "#"+id+":not(:popover-open)")
}

// resign gives up the game whose page is showing.
func (b browser) resign() {
	b.t.Helper()
	b.openSheet("game-menu")
	b.confirm("give-up", ".result")
}

// showsTogether checks that the page cannot be scrolled, and that each element is wholly in view with nothing over it.
func (b browser) showsTogether(selectors ...string) {
	b.t.Helper()
	b.await("#page:not(.tapped)")
	same(b.t, "to scroll to", eval[string](b, `(page => [page.scrollWidth - innerWidth, page.scrollHeight - innerHeight]
		.filter(more => more > 0).join())(document.documentElement)`), "")
	for _, selector := range selectors {
		same(b.t, selector+" is in view", eval[string](b, fmt.Sprintf(`(element => {
			const {x, y, width, height, bottom} = element?.getBoundingClientRect() ?? {};
			return String(height > 0 && y >= 0 && bottom <= innerHeight + .5 &&
				element.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
		})(document.querySelector(%q))`, selector)), "true")
	}
}

// shows waits until an element is drawn, or is not.
func (b browser) shows(selector string, drawn bool) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf(
		"!!document.querySelector(%q)?.checkVisibility({visibilityProperty: true}) == %t || null", selector, drawn))
}

func TestEachStateOfAGameFitsAPhoneAndADesktop(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	const result, onward = ".result h2", "#onward .primary"
	wanted := map[string][]string{
		"pick": {".prompt", "#lock"}, "local-pick": {".prompt", "#lock"}, "waiting": {".prompt"}, "watching": {".prompt"},
		"odds-pick": {".prompt", "#pick-odds", "#lock"},
		"offer":     {"#draw-offered", "#confirm"}, "over": {result, "#rematch .warning", onward},
		"computer-over": {result, onward}, "match": {result, "#score", onward},
	}
	b := newBrowser(t, c.server)
	for _, sc := range c.gameScreens() {
		t.Run(sc.name, func(t *testing.T) {
			b.t = t
			parts := wanted[sc.name]
			if parts == nil {
				parts = []string{"#prompt", "#move .numbers", "#confirm"}
			}
			parts = append(parts, ".board", "#open-game-menu")
			b.wear(looks["phone"])
			b.show(sc)
			b.showsTogether(parts...)
			b.wear(looks["desktop"])
			if sc.name != "plan" {
				parts = append(parts, "#turns")
			}
			if sc.name == "turn" {
				parts = append(parts, ".message", "#message")
			}
			b.showsTogether(append(parts, "footer a")...)
		})
	}
}

// foregoneTurns is a race up to the turn at which its result is certain.
func foregoneTurns() (turns []string) {
	line := game.Line{Game: game.Terms{}.NewGame(game.Match{})}
	must(0, line.Do(game.Challenger, game.Pick{Number: 5}))
	must(0, line.Do(game.Accepter, game.Pick{Number: 3}))
	for _, foregone := line.Foregone(); !foregone; _, foregone = line.Foregone() {
		turns = append(turns, quickest(line.Position).String())
		must(0, line.Play(turns[len(turns)-1]))
	}
	return turns
}

// mover is the member who is to move after those turns of a game that Ali began.
func (c cast) mover(turns []string) (mover, other client) {
	members := []client{c.ali, c.mustafa}
	return members[len(turns)%2], members[1-len(turns)%2]
}

// rewrite changes the site's file, to stand for time that has passed.
func (c cast) rewrite(statement, id string) {
	file := must(sql.Open("sqlite", c.database()+"?_pragma=busy_timeout(5000)"))
	defer file.Close()
	must(file.Exec(statement, id))
}

func TestEachKindOfQuestionIsInViewWithTheBoardAndConfirm(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	b := newBrowser(t, c.server)
	b.wear(looks["phone"])
	asks := func(reader client, path, question string, others ...string) {
		t.Helper()
		t.Log(question)
		b.show(screen{reader: reader, path: path, ready: question})
		b.showsTogether(append(others, ".board", question+" > p", question+" .button")...)
		b.shows(".prompt", false)
	}

	for _, offer := range []string{"draw", "takeback"} {
		offered := c.underWay("days=3")
		c.mustafa.post(offered+"/offer-"+offer, "")
		asks(c.ali, offered, "#"+offer+"-offered", "#confirm", "#open-accept-"+offer)
		b.openSheet("accept-" + offer)
		b.showsTogether("#accept-" + offer + " .danger")
		b.click("#accept-"+offer+" .danger", ".game:not(:has(.question))")
	}

	shutOut := turnsIn("../../handlers/sitetest/testdata/shut-out.txt")
	shutOut = shutOut[:len(shutOut)-1]
	kept := c.played("days=3", shutOut)
	asks(c.ali, kept, "#keep-number", "#confirm")
	c.ali.post(kept+"/keep-number", "")
	asks(c.ali, kept, "#stop-keeping")

	race := foregoneTurns()
	mover, _ := c.mover(race)
	asks(mover, c.played("days=3", race), "#play-out", "#confirm")

	stalling := stallingTurns()
	stalled := c.played("days=3", stalling)
	mover, other := c.mover(stalling)
	other.post(stalled+"/rematch", "rules=v2")
	asks(mover, stalled, "#rematch-offered", "#confirm")
	b.click("#rematch-offered .button", "#stalled:popover-open")
	b.showsTogether("#rematch .warning", "#rematch .primary")

	idle := c.underWay("days=0&rated=on")
	c.rewrite("UPDATE games SET updated_at = 1 WHERE public_id = ?", path.Base(idle))
	asks(c.mustafa, idle, "#claim")

	guest, computer := c.withComputer()
	asks(guest, computer+"/hint", "#hinted", "#confirm")

	circling := turnsIn("../../handlers/play/testdata/repetition.txt")
	last := len(circling) - 1
	mover, _ = c.mover(circling[:last])
	repeating := c.played("days=3", circling[:last])
	b.show(screen{reader: mover, path: repeating})
	b.fromMenu("#open-typing", "#typing:popover-open")
	b.fill("#turn", circling[last])
	b.click("#typing form button", "#would-draw")
	b.showsTogether(".board", "#would-draw p", "#would-draw .danger")
}

func TestAQuestionMovesNoControlAndLetsARefusalBeRead(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	ayse.visit(game)
	before := ayse.middleOf("#number-5")
	baris.post(game+"/offer-draw", "")
	ayse.shows("#draw-offered", true)
	same(t, "where the numbers are", fmt.Sprint(ayse.middleOf("#number-5")), fmt.Sprint(before))
	finger := tapping{ayse}
	finger.tap("#move .barred")
	ayse.shows("#prompt.refused", true)
	finger.move(13, 8)
	ayse.shows("#draw-offered", true)
}

func TestAHintsWordsNeverOutliveItsArrowsAndATakebackShowsTheBoard(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	b := newBrowser(t, c.server)
	guest, computer := c.withComputer()
	guest.post("/settings/preferences", "coach=off") // It might stop the hasty turn below.
	b.show(screen{reader: guest, path: computer, tap: "#hint", ready: "#page:not(.tapped) #hinted"})
	b.shows(".advice", true)
	finger := tapping{b}
	finger.tap("#move input:enabled:not(:checked)")
	b.shows(".advice", false)
	b.shows("#hinted", false)
	b.shows("#prompt", true)

	play(finger, quickest(must(engine.ParsePosition(b.position()))))
	b.await(`#page:not(.tapped) [data-ply="2"]`)
	b.fromMenu("#offer-takeback button", `[data-ply="0"]`)
	b.showsTogether(".board", "#confirm")
}

func TestAGameIsSharedAndItsSpectatorIsLedOnToTheRematch(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	b := newBrowser(t, c.server)
	watched := c.underWay("days=3&public=on")
	b.visit(watched)
	eval[bool](b, "navigator.clipboard.writeText = async text => window.copied = text; true")
	b.fromMenu("#open-sharing", "#sharing:popover-open")
	b.click("#sharing [data-copy]", "[data-label]")
	same(t, "copied", eval[string](b, "copied"), b.site+watched)

	c.ali.post(watched+"/resign", "")
	b.await("body:has(.result):not(:has(.sheet:popover-open))")
	c.ali.post(watched+"/rematch", "")
	rematch := c.mustafa.post(watched+"/rematch", "")
	b.await(`#watch-rematch[href="` + rematch + `"]`)
}
