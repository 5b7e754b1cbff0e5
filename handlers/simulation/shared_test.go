package simulation_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers"
)

// wholePage gets a page without taking a step, and without counting it as seen.
func (w *world) wholePage(site http.Handler, p *player, path string) string {
	request := httptest.NewRequestWithContext(w.t.Context(), http.MethodGet, path, nil)
	request.Header.Set("X-Unseen", "true")
	for name, value := range p.cookies {
		request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	recorder := httptest.NewRecorder()
	site.ServeHTTP(patientRecorder{recorder}, request)
	return recorder.Body.String()
}

// checkRevisions is the truth that a tournament which has changed has a new revision.
func (w *world) checkRevisions() {
	for _, row := range w.rows(whatTournamentsShow) {
		id, revision, shown := row[0], row[1], row[2]
		if last, known := w.shown[id]; known && last.revision == revision && last.content != shown {
			w.fail("a tournament that changes has a new revision, but %s went from %s to %s", id, last.content, shown)
		}
		w.shown[id] = revised{revision, shown}
	}
}

// revised is what something showed at a revision.
type revised struct{ revision, content string }

// whatTournamentsShow gives each tournament's ID and revision, and all that its pages are drawn from.
const whatTournamentsShow = `
	SELECT t.id, t.revision, concat_ws('|', t.title, t.stage, t.due_at, t.last_at, t.closed, t.held_round, t.private,
		t.format, t.days, t.base, t.bots, t.late, t.third_place, t.break_seconds, t.min_rating, t.max_rating, t.repeats,
		t.starts_at, t.paused, t.reopens_until, t.sequel_id,
		(SELECT title FROM clubs WHERE id = t.club_id), (SELECT name || bot FROM players WHERE id = t.organiser_id),
		(SELECT group_concat(concat_ws(' ', p.name, p.bot, p.moderator, e.entry, e.seed, e.place, e.annulled,
			e.checked_in_at, e.left_out, e.latecomer,
			iif(e.seed < 0, p.rating + p.live_rating, '')))
			FROM entrants e JOIN players p ON p.id = e.player_id WHERE e.tournament_id = t.id),
		(SELECT group_concat(result || forfeit || draws || replayed) FROM pairings WHERE tournament_id = t.id),
		(SELECT group_concat(public_id || reason) FROM games WHERE event_id = t.id AND event_id <> ''))
	FROM tournaments t`

var listedGame = regexp.MustCompile(`(?s)class="item listed" href="[^"]+"|<b>.*?</b>`)

// listedGames finds each game of a list, and its two names. It sorts those, since their order follows the pick, which
// the list may be a second behind.
func listedGames(page string) []string {
	found := listedGame.FindAllString(page, -1)
	for i, text := range found {
		if strings.HasPrefix(text, "class=") {
			slices.Sort(found[i+1 : min(i+3, len(found))])
		}
	}
	return found
}

// compareShared is the truth that what is served from the cache is what a site with an empty one draws. It looks at
// the newest tournaments, so that it often finds what it left in the cache the last time.
func compareShared(w *world) {
	afresh := handlers.New(handlers.Config{
		DB: w.db, Hub: w.hub, Presence: w.present, Pool: thread, Now: w.now, NoRateLimit: true,
	})
	reader, paths := w.anyone(), []string{"/lobby"}
	for _, row := range w.rows("SELECT id FROM tournaments ORDER BY rowid DESC LIMIT 2") {
		path := "/tournaments/" + row[0]
		paths = append(paths, path, "/api"+path, path+"/standings.csv", path+"/records")
	}
	for _, path := range paths {
		if cached, fresh := w.wholePage(w.site, reader, path), w.wholePage(afresh, reader, path); cached != fresh {
			w.fail("what is cached is what is drawn afresh, but %s is\n%s\nand not\n%s", path, cached, fresh)
		}
	}
	// The list of public games may be a second behind their turns, which choose among them if there are too many.
	cached := listedGames(w.wholePage(w.site, reader, "/watch"))
	fresh := listedGames(w.wholePage(afresh, reader, "/watch"))
	if len(fresh) < 3*50 && !slices.Equal(cached, fresh) {
		w.fail("the public games are listed as they are, but %v is not %v", cached, fresh)
	}
	w.compareLobbies(reader)
}

// compareLobbies is the truth that a player who is given the visitors' lobby would have had the same of their own.
func (w *world) compareLobbies(p *player) {
	id, _ := strconv.Atoi(p.id) // a visitor's is zero
	_, apart, err := w.db.LobbyRevision(w.t.Context(), account.ID(id))
	w.must(err)
	own, err := w.db.Challenges.Listed(w.t.Context(), account.ID(id), 1000)
	w.must(err)
	shared, err := w.db.Challenges.Listed(w.t.Context(), 0, 1000)
	w.must(err)
	if !apart && !slices.EqualFunc(own, shared, func(a, b model.Challenge) bool { return a.ID == b.ID }) {
		w.fail("only a lobby that is the same is shared, but %s has %v and not %v", p.name, own, shared)
	}
}
