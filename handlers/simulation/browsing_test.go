package simulation_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

var browsingHabits = []habit{
	{8, wander},
	{8, lookAsStranger},
	{8, compareShared},
	{1, func(w *world) { w.get(w.anyone(), "/puzzles/236?show=answer") }},
	{1, func(w *world) { w.get(w.anyone(), "/puzzles/2?theme=blots&turn=64:20/14+7/3*&line=best&step=2") }},
}

// avoided matches the addresses that wandering players stay away from: those that never end, are slow, use randomness
// that the seed does not control, or would sign the player out.
var avoided = regexp.MustCompile(`events|\.png|^//|^/(static|logout|login|signup|recover|settings/|puzzles($|/[a-z]))`)

// wander has a player open a page, follow its links and send its forms unchanged. This reaches routes that no other
// habit uses.
func wander(w *world) {
	p := w.anyone()
	path := w.anyRow(`SELECT '/' UNION ALL SELECT '/notifications' UNION ALL SELECT '/history'
		UNION ALL SELECT '/moderation' UNION ALL SELECT '/community' UNION ALL SELECT '/school/drills/race'
		UNION ALL SELECT '/clubs/' || club_id FROM memberships WHERE player_id = ?1
		UNION ALL SELECT '/tournaments/' || tournament_id FROM entrants WHERE player_id = ?1
		UNION ALL SELECT '/games/' || public_id FROM games g JOIN seats s ON s.game_id = g.id
			WHERE s.player_id = ?1`, p.id)[0]
	for range 3 {
		page, err := goquery.NewDocumentFromReader(strings.NewReader(w.get(p, path).body))
		w.must(err)
		ways := page.Find(`main a[href^="/"], main form[method="post"][action^="/"]`).FilterFunction(
			func(_ int, way *goquery.Selection) bool { return !avoided.MatchString(addressOf(way)) })
		if ways.Length() == 0 {
			return
		}
		way := ways.Eq(w.random.IntN(ways.Length()))
		if path = addressOf(way); way.Is("form") {
			path = w.send(p, http.MethodPost, path, w.fieldsOf(way)).next
		}
		if path, _, _ = strings.Cut(path, "#"); path == "" || avoided.MatchString(path) {
			return
		}
	}
}

func addressOf(way *goquery.Selection) string { return way.AttrOr("href", way.AttrOr("action", "")) }

// fieldsOf is what a form sends when one of its buttons is tapped.
func (w *world) fieldsOf(form *goquery.Selection) url.Values {
	fields, sent := url.Values{}, form.Find(`input[type="hidden"], input[checked]`)
	if buttons := form.Find("button[name]"); buttons.Length() > 0 {
		sent = sent.AddSelection(buttons.Eq(w.random.IntN(buttons.Length())))
	}
	for _, field := range sent.EachIter() {
		fields.Add(field.AttrOr("name", ""), field.AttrOr("value", "on"))
	}
	return fields
}

// lookAsStranger has a visitor, or a member who knows nobody, open one of the site's lists, which must hold nothing
// private.
func lookAsStranger(w *world) {
	profile := "/users/" + w.anyRow("SELECT name FROM players WHERE kind = 'member'")[0]
	path := oneOf(
		w,
		"/",
		"/watch",
		"/watch",
		"/lobby",
		"/community",
		"/clubs",
		"/tournaments",
		"/ladder",
		"/leaderboard",
		profile,
		profile,
	)
	page := w.get(oneOf(w, newVisitor(), w.stranger), path).body
	for _, private := range w.rows(whatIsPrivate, w.stranger.id) {
		if strings.Contains(page, private[1]) {
			w.fail("nothing private is listed for a stranger, but %s has %s, %s", path, private[0], private[1])
		}
	}
}
