package simulation_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/cookies"
)

var revisionHabits = []habit{{12, followGames}}

// followedPage is a game's page as one reader had it.
type followedPage struct{ version, partsVersion, board, parts string }

// followedPages are kept by their paths and readers.
type followedPages map[string]followedPage

// followGames checks the pages of the games that have changed last, and of one other, while a few things happen.
func followGames(w *world) {
	games := w.rows("SELECT public_id FROM games ORDER BY updated_at DESC, id DESC LIMIT 1")
	if other := w.anyRow("SELECT public_id FROM games ORDER BY id DESC LIMIT 6"); other != nil {
		games = append(games, other)
	}
	pages := followedPages{}
	w.comparePages(games, pages)
	for range 4 {
		oneOf(w, oneOf(w, playingHabits, playingHabits, accountHabits, timeHabits)...).happen(w)
	}
	w.comparePages(games, pages)
}

func (w *world) comparePages(games [][]string, pages followedPages) {
	uncached := handlers.New(handlers.Config{
		DB: w.db, Hub: w.hub, Presence: w.present, Pool: thread, Now: w.now, NoRateLimit: true,
	})
	for _, g := range games {
		seats := w.rows("SELECT s.player_id FROM seats s JOIN games g ON g.id = s.game_id WHERE g.public_id = ?", g[0])
		if seats == nil { // It has been cleared away.
			continue
		}
		path, watcher := "/games/"+g[0], oneOf(w, newVisitor(), w.anyone())
		choices := url.Values{
			"language": {oneOf(w, "en", "tr")}, "home": {oneOf(w, "left", "right")}, "theme": {oneOf(w, "light", "dark")},
			"live_sound": {oneOf(w, "on", "off")}, "sound": {oneOf(w, "on", "off")},
		}
		for _, address := range []string{path, "/api" + path} {
			shared, fresh := w.peek(w.site, watcher, address, choices), w.peek(uncached, watcher, address, choices)
			shared, fresh = clockFaces.ReplaceAllString(shared, "$1$2"), clockFaces.ReplaceAllString(fresh, "$1$2")
			if shared != fresh {
				w.fail("what comes from the cache equals what is drawn afresh, but at %s %s", address, difference(shared, fresh))
			}
		}
		w.follow(pages, newVisitor(), path)
		for _, seat := range seats {
			w.follow(pages, w.holder(seat[0]), path)
		}
	}
	w.step("the pages of %v are compared", games)
}

// fleeting matches the text of a timer, which the script counts down, and the name of one drawing of a form.
var fleeting = regexp.MustCompile(`(role="timer"[^>]*>)[^<]*|name="once" value="\w+"`)

// clockFaces matches what a clock by days shows, and the version of the parts, which goes by it. In a page from the
// cache they may be a second behind.
var clockFaces = regexp.MustCompile(`(class="clock.*?</span>)[^<]*|(name="seen" value="\w+)\.\w+`)

// peek fetches what htmx would, without taking a step or marking anything as seen.
func (w *world) peek(site http.Handler, p *player, path string, preferences url.Values) string {
	request := httptest.NewRequestWithContext(w.t.Context(), http.MethodGet, path, nil)
	request.Header.Set("HX-Request", "true")
	request.Header.Set("X-Unseen", "true")
	request.AddCookie(&http.Cookie{Name: string(cookies.Preferences), Value: preferences.Encode()})
	for name, value := range p.cookies {
		request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	recorder := httptest.NewRecorder()
	site.ServeHTTP(recorder, request)
	if recorder.Code != http.StatusOK {
		w.fail("anyone can look at a game, but %s answers %d", path, recorder.Code)
	}
	return fleeting.ReplaceAllString(recorder.Body.String(), "$1")
}

// follow checks that a page whose content has changed has a new version, and that news of its parts alone is enough
// to bring it up to date.
func (w *world) follow(pages followedPages, p *player, path string) {
	page, err := goquery.NewDocumentFromReader(strings.NewReader(w.peek(w.site, p, path, nil)))
	w.must(err)
	var now followedPage
	now.version, now.partsVersion, _ = strings.Cut(page.Find("#seen").Remove().AttrOr("value", ""), ".")
	// The script takes away a timer that has run out, and the mark on a message that has been read.
	page.Find("#free-minute").Remove()
	page.Find("[data-unread]").RemoveAttr("data-unread")
	// A gift of time names the deadline that its giver saw, so that it is made only once.
	page.Find(`#give-time [name="deadline"]`).Remove()
	for _, part := range page.Find("[hx-swap-oob]").Remove().EachIter() {
		html, err := goquery.OuterHtml(part)
		w.must(err)
		now.parts += html
	}
	now.board, err = page.Html()
	w.must(err)

	// The badges and the reader's own account are no part of the game, and take effect with the next page.
	reader := w.rows(`SELECT concat_ws(' ', badges, (
		SELECT concat_ws(' ', id, kind, suspended, muted_until > ?, preferences) FROM players WHERE id = ?
	)) FROM site`, w.now().UnixMilli(), p.id)[0][0]
	before, followed := pages[path+" "+reader]
	pages[path+" "+reader] = now
	if !followed || before.version != now.version {
		return
	}
	if before.board != now.board {
		w.fail("a page that has changed has a new version, but at %s %s", path, difference(before.board, now.board))
	}
	if before.parts != now.parts && before.partsVersion == now.partsVersion {
		w.fail("parts that have changed have a new version, but at %s %s", path, difference(before.parts, now.parts))
	}
}

// difference quotes two texts around the first place where they differ.
func difference(one, other string) string {
	same := 0
	for same < min(len(one), len(other)) && one[same] == other[same] {
		same++
	}
	from := max(0, same-100)
	return fmt.Sprintf("%.300q stands against %.300q", one[from:], other[from:])
}
