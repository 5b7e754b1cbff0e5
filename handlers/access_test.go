package handlers_test

import (
	"fmt"
	"io"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/sitetest"
)

// access has every route, with a form to post, and what a visitor, a stranger, the
// opponent and the owner get when they ask in that order. "in" leads to the sign-in.
// A moderator reads what a stranger does, unless there is a fifth status. A sixth is an admin's.
// The game waits for the owner's turn, the challenge is the owner's to the opponent, and
// the import is the owner's. The opponent is in the owner's private club, and in its tournament.
var access = map[string]struct{ form, want string }{
	"GET /":                      {"", "200 200 200 200"},
	"GET /static/*":              {"", "200 200 200 200"},
	"GET /sw.js":                 {"", "200 200 200 200"},
	"GET /healthz":               {"", "200 200 200 200"},
	"GET /robots.txt":            {"", "200 200 200 200"},
	"GET /manifest.webmanifest":  {"", "200 200 200 200"},
	"GET /rules":                 {"", "200 200 200 200"},
	"GET /users":                 {"", "200 200 200 200"},
	"GET /users/:name":           {"", "200 200 200 200"},
	"POST /users/:name/block":    {"", "in 303 303 422"},
	"POST /users/:name/unblock":  {"", "in 303 303 422"},
	"POST /users/:name/follow":   {"", "in 303 303 422"},
	"POST /users/:name/unfollow": {"", "in 303 303 303"},
	"GET /following":             {"", "in 200 200 200"},
	"GET /community":             {"", "200 200 200 200"},
	"POST /lobby/alert":          {"alert=on", "in 303 303 303"},
	"GET /watch":                 {"", "200 200 200 200"},
	"GET /offline":               {"", "200 200 200 200"},
	"GET /leaderboard":           {"", "200 200 200 200"},
	"GET /history":               {"", "in 200 200 200"},
	"GET /history/records":       {"", "in 200 200 200"},
	"GET /notifications":         {"", "in 200 200 200"},
	"GET /counts":                {"", "in 303 303 303"},
	"GET /events":                {"", "401 200 200 200"},

	"GET /school":                        {"", "200 200 200 200"},
	"GET /school/themes/:theme":          {"", "303 303 303 303"},
	"GET /school/drills/:chapter":        {"", "200 200 200 200"},
	"GET /school/:principle":             {"", "200 200 200 200"},
	"GET /school/:principle/:step":       {"", "200 200 200 200"},
	"POST /school/:principle/:step/turn": {"turn=21:6/4+4/3", "303 303 303 303"},

	"GET /signup":                      {"", "200 303 303 303"},
	"POST /signup":                     {"username=ayse&password=long+enough", "422 422 422 422"},
	"GET /login":                       {"", "200 303 303 303"},
	"POST /login":                      {"username=ayse&password=a+wrong+one", "422 422 422 422"},
	"GET /recover":                     {"", "200 200 200 200"},
	"POST /recover":                    {"username=ayse&password=long+enough", "422 422 422 422"},
	"POST /logout":                     {"", "303 303 303 303"},
	"GET /me":                          {"", "200 200 200 200"},
	"GET /settings":                    {"", "200 200 200 200"},
	"GET /.well-known/change-password": {"", "303 303 303 303"},
	"GET /settings/data":               {"", "in 200 200 200"},
	"POST /settings/password":          {"current=a+wrong+one&password=long+enough", "in 422 422 422"},
	"POST /settings/recovery":          {"current=a+wrong+one", "in 422 422 422"},
	"POST /settings/delete":            {"current=a+wrong+one", "in 422 422 422"},
	"POST /settings/preferences":       {"theme=dark", "303 303 303 303"},
	"POST /settings/vacation":          {"days=99", "in 422 422 422"},
	"POST /settings/block":             {"game=none", "in 404 404 404"},
	"POST /settings/unblock":           {"player=999", "in 303 303 303"},
	"POST /settings/return":            {"", "in 303 303 303"},

	"GET /lobby":                      {"", "200 200 200 200"},
	"POST /lobby/seek":                {"days=4", "in 422 422 422"},
	"GET /new":                        {"", "200 200 200 200"},
	"GET /new/friend":                 {"", "200 200 200 200"},
	"GET /new/anyone":                 {"", "200 200 200 200"},
	"GET /new/computer":               {"", "200 200 200 200"},
	"GET /challenges/new":             {"", "in 200 200 200"},
	"POST /challenges":                {"", "in 303 303 303"},
	"GET /challenges/:id":             {"", "200 200 200 200"},
	"POST /challenges/:id/accept":     {"", "in 403 303 409"},
	"GET /challenges/:id/preview.png": {"", "200 200 200 200"},
	"POST /challenges/:id/wait":       {"", "in 403 403 409"},
	"POST /challenges/:id/leave":      {"", "in 403 403 409"},
	"POST /challenges/:id/decline":    {"", "in 403 303 403"},
	"POST /challenges/:id/withdraw":   {"", "in 403 403 303"},

	"GET /games/:id":                   {"", "200 200 200 200"},
	"GET /games/:id/record":            {"", "200 200 200 200"},
	"GET /games/:id/hint":              {"", "in 403 403 403"},
	"POST /games/:id/pick":             {"number=1", "in 403 409 409"},
	"POST /games/:id/turn":             {"ply=2&turn=61:13/7+8/7", "in 403 409 303"},
	"POST /games/:id/resign":           {"", "in 403 303 409"},
	"POST /games/:id/resign-match":     {"", "in 403 303 409"},
	"GET /games/:id/events":            {"", "200 200 200 200"},
	"POST /games/:id/claim":            {"", "in 403 409 409"},
	"POST /games/:id/later":            {"", "in 403 303 303"},
	"POST /games/:id/abort":            {"", "in 403 409 409"},
	"POST /games/:id/give-time":        {"", "in 403 303 409"},
	"POST /games/:id/play-out":         {"", "in 403 409 409"},
	"POST /games/:id/keep-number":      {"", "in 403 409 409"},
	"POST /games/:id/dismiss-coach":    {"", "in 403 303 303"},
	"POST /games/:id/go-back":          {"", "in 403 409 409"},
	"POST /games/:id/stop-keeping":     {"", "in 403 303 303"},
	"POST /games/:id/add-plan":         {"line=6nhih2yw", "in 403 422 409"},
	"POST /games/:id/drop-plan":        {"line=6nhih", "in 403 303 303"},
	"POST /games/:id/offer-draw":       {"", "in 403 303 303"},
	"POST /games/:id/accept-draw":      {"", "in 403 409 409"},
	"POST /games/:id/decline-draw":     {"", "in 403 409 409"},
	"POST /games/:id/offer-takeback":   {"", "in 403 303 303"},
	"POST /games/:id/accept-takeback":  {"", "in 403 409 409"},
	"POST /games/:id/decline-takeback": {"", "in 403 409 409"},
	"POST /games/:id/rematch":          {"", "in 403 409 409"},
	"POST /games/:id/chat":             {"text=selam", "in 403 303 303"},
	"POST /games/:id/note":             {"text=dikkat", "in 403 303 303"},
	"GET /games/:id/plan":              {"", "in 403 303 303"},
	"GET /games/:id/plan/:line":        {"", "in 403 200 200"},
	"POST /games/:id/plan/:line/turn":  {"turn=61:13/7+8/7", "in 403 303 303"},

	"GET /matches/:id":         {"", "303 303 303 303"},
	"GET /matches/:id/records": {"", "200 200 200 200"},

	"GET /games/:id/replay":                    {"", "200 200 200 200"},
	"GET /games/:id/replay/:ply":               {"", "200 200 200 200"},
	"GET /games/:id/replay/:ply/retry":         {"", "303 303 303 303"},
	"POST /games/:id/replay/:ply/retry/turn":   {"", "303 303 303 303"},
	"GET /games/:id/preview.png":               {"", "404 404 404 404"},
	"GET /imports":                             {"", "200 200 200 200"},
	"POST /imports":                            {"record=nothing", "422 422 422 422"},
	"GET /imports/:id":                         {"", "200 200 200 200"},
	"GET /imports/:id/record":                  {"", "200 200 200 200"},
	"POST /imports/:id/delete":                 {"", "in 403 403 303"},
	"GET /imports/:id/replay":                  {"", "200 200 200 200"},
	"GET /imports/:id/replay/:ply":             {"", "200 200 200 200"},
	"GET /imports/:id/replay/:ply/retry":       {"", "303 303 303 303"},
	"POST /imports/:id/replay/:ply/retry/turn": {"", "303 303 303 303"},
	"GET /imports/:id/preview.png":             {"", "200 200 200 200"},

	"GET /editor":                {"", "200 200 200 200"},
	"GET /analysis":              {"", "303 303 303 303"},
	"GET /analysis/:line":        {"", "200 200 200 200"},
	"POST /analysis/:line/turn":  {"turn=65:24/13", "303 303 303 303"},
	"GET /puzzles":               {"", "200 200 200 200"},
	"GET /puzzles/next":          {"", "303 303 303 303"},
	"GET /puzzles/mine":          {"", "in 200 200 200"},
	"GET /puzzles/:puzzle":       {"", "200 200 200 200"},
	"POST /puzzles/:puzzle/turn": {"turn=x", "422 422 422 422"},

	"GET /puzzles/:puzzle/preview.png": {"", "200 200 200 200"},
	"GET /learn":                       {"", "200 200 200 200"},
	"GET /learn/lessons":               {"", "200 200 200 200"},
	"GET /learn/tavla":                 {"", "200 200 200 200"},
	"POST /learn/tavla/skip":           {"", "303 303 303 303"},
	"GET /learn/:lesson":               {"", "200 200 200 200"},
	"POST /learn/:lesson/turn":         {"turn=53:8/3+6/3", "303 303 303 303"},
	"GET /local":                       {"", "200 200 200 200"},
	"GET /local/:game":                 {"", "200 200 200 200"},
	"GET /local/:game/record":          {"", "200 200 200 200"},
	"POST /local/:game/pick":           {"number=1", "409 409 409 409"},
	"POST /local/:game/turn":           {"ply=0&turn=53:8/3+6/3", "303 303 303 303"},

	"GET /tournaments":                   {"", "200 200 200 200"},
	"GET /tournaments/new":               {"", "in 200 200 200"},
	"POST /tournaments":                  {"format=swiss", "in 422 422 422"},
	"GET /tournaments/:id":               {"", "403 403 200 200"},
	"GET /tournaments/:id/events":        {"", "403 403 200 200"},
	"GET /tournaments/:id/standings.csv": {"", "403 403 200 200"},
	"GET /tournaments/:id/records":       {"", "403 403 200 200"},
	"GET /api/tournaments/:id":           {"", "403 403 200 200"},
	"POST /tournaments/:id/join":         {"", "in 403 303 303"},
	"POST /tournaments/:id/leave":        {"", "in 303 303 303"},
	"POST /tournaments/:id/start":        {"", "in 403 403 303"},
	"POST /tournaments/:id/cancel":       {"", "in 403 403 303"},
	"POST /tournaments/:id/remove":       {"player=baris", "in 403 403 303"},
	"POST /tournaments/:id/last-day":     {"", "in 403 403 303"},
	"GET /tournaments/:id/edit":          {"", "in 403 403 200"},
	"POST /tournaments/:id/edit":         {"name=Kupa", "in 403 403 303"},
	"POST /tournaments/:id/check-in":     {"", "in 403 303 303"},
	"POST /tournaments/:id/pause":        {"", "in 403 403 409"},
	"POST /tournaments/:id/resume":       {"", "in 403 403 409"},
	"POST /tournaments/:id/break":        {"break=60", "in 403 403 409"},
	"POST /tournaments/:id/replay":       {"game=none", "in 403 403 409"},
	"GET /tournaments/:id/tv":            {"", "403 403 200 200"},
	"GET /tournaments/:id/calendar.ics":  {"", "403 403 404 404"},
	"GET /clubs":                         {"", "200 200 200 200"},
	"GET /clubs/new":                     {"", "in 200 200 200"},
	"POST /clubs":                        {"", "in 422 422 422"},
	"GET /clubs/:id":                     {"", "403 403 200 200"},
	"GET /clubs/:id/members":             {"", "403 403 200 200"},
	"POST /clubs/:id/join":               {"key=guess", "in 403 303 303"},
	"POST /clubs/:id/leave":              {"", "in 303 303 303"},
	"POST /clubs/:id/edit":               {"name=Moda", "in 403 403 303"},
	"POST /clubs/:id/renew":              {"", "in 403 403 303"},
	"POST /clubs/:id/announce":           {"text=Selam", "in 403 403 303"},
	"POST /clubs/:id/unannounce":         {"announcement=1", "in 403 403 303"},
	"POST /clubs/:id/members/role":       {"player=baris&role=admin", "in 403 403 303"},
	"POST /clubs/:id/members/owner":      {"player=baris", "in 403 403 303"},
	"POST /clubs/:id/take-down":          {"announcement=1&reason=Rude", "in 403 403 403"},
	"GET /clubs/:id/ladder":              {"", "403 403 200 200"},
	"POST /clubs/:id/ladder/join":        {"", "in 403 303 303"},
	"POST /clubs/:id/ladder/leave":       {"", "in 303 303 303"},
	"POST /clubs/:id/ladder/challenge":   {"opponent=baris", "in 403 409 409"},
	"GET /ladder":                        {"", "200 200 200 200"},
	"POST /ladder/join":                  {"", "in 303 303 303"},
	"POST /ladder/leave":                 {"", "in 303 303 303"},
	"POST /ladder/challenge":             {"opponent=computer-1", "in 422 422 422"},

	"GET /about":                           {"", "200 200 200 200"},
	"GET /users/:name/report":              {"", "in 200 200 200"},
	"POST /users/:name/report":             {"cause=name", "in 303 303 422"},
	"GET /games/:id/report":                {"", "in 200 200 200"},
	"POST /games/:id/report":               {"cause=abuse", "in 422 303 303"},
	"GET /clubs/:id/report":                {"", "in 403 200 200"},
	"POST /clubs/:id/report":               {"cause=name", "in 403 303 422"},
	"GET /tournaments/:id/report":          {"", "in 403 200 200"},
	"POST /tournaments/:id/report":         {"cause=name", "in 403 303 422"},
	"GET /standing":                        {"", "in 200 200 200"},
	"POST /standing/seen":                  {"act=1", "in 303 303 303"},
	"GET /moderation":                      {"", "in 403 403 403 200"},
	"GET /moderation/log":                  {"", "in 403 403 403 200"},
	"GET /moderation/reports/:report":      {"", "in 403 403 403 200"},
	"GET /moderation/players/:player":      {"", "in 403 403 403 200"},
	"POST /moderation/reports/:report/act": {"act=warn&reason=Be+civil", "in 403 403 403 303"},
	"POST /moderation/players/:player/act": {"act=warn&reason=Be+civil", "in 403 403 403 303"},
	"GET /settings/programs":               {"", "in 200 200 200"},
	"POST /settings/programs/token":        {"label=Mine", "in 303 303 303"},
	"POST /settings/programs/revoke":       {"token=999", "in 303 303 303"},
	"POST /settings/programs/bot":          {"current=a+wrong+one", "in 422 422 422"},

	"GET /admin":                                   {"", "in 403 403 403 403 200"},
	"POST /admin/banner":                           {"text=Selam", "in 403 403 403 403 422"},
	"POST /admin/clear-banner":                     {"", "in 403 403 403 403 422"},
	"POST /admin/backup":                           {"", "in 403 403 403 403 422"},
	"GET /admin/members":                           {"", "in 403 403 403 403 200"},
	"GET /admin/members/:player":                   {"", "in 403 403 403 403 200"},
	"POST /admin/members/:player/recovery":         {"", "in 403 403 403 403 422"},
	"POST /admin/members/:player/add-moderator":    {"", "in 403 403 403 403 422"},
	"POST /admin/members/:player/remove-moderator": {"", "in 403 403 403 403 422"},
	"GET /admin/claim":                             {"", "200 200 200 200 200 303"},
	"POST /admin/claim/accept":                     {"current=correct+horse", "in 403 403 403 403 303"},

	"GET /api/openapi.json":        {"", "200 200 200 200"},
	"GET /api/challenges":          {"", "401 200 200 200"},
	"GET /api/games/:id/positions": {"", "200 200 200 200"},
	"GET /api/me":                  {"", "401 200 200 200"},
	"GET /api/games/:id":           {"", "200 200 200 200"},
	"GET /api/alert":               {"", "401 204 204 204"},
	"POST /api/subscribe":          {"", "401 422 422 422"},
	"POST /api/unsubscribe":        {"", "401 204 204 204"},
}

// closedToTokens matches what changes an account, or speaks for its owner outside a game.
var closedToTokens = regexp.MustCompile(
	`/(settings|admin|moderation|standing\b|login|logout|signup|recover|imports|notifications)|/report$|` +
		`subscribe$|^POST /(users|clubs(/:id/[a-z-]+)?$|tournaments$)`,
)

// refusesSuspended reports whether a route is 403 to a suspended player, who can read what a stranger can.
func refusesSuspended(route, want string) bool {
	if strings.HasPrefix(route, "GET") {
		return strings.Fields(want)[1] == "403" || strings.HasSuffix(route, "/events")
	}
	return !regexp.MustCompile(`^POST /(login|logout|signup|recover|api/unsubscribe|settings/(preferences|` +
		`password|recovery|delete|programs/revoke)|local|learn|school|puzzles|analysis)`).
		MatchString(route)
}

func TestEachRouteAnswersEachKindOfReaderAsItShould(t *testing.T) {
	s := sitetest.New(t)
	readers := []sitetest.User{s.Visitor(), s.SignUp("can"), s.SignUp("baris"), s.SignUp("ayse")}
	opponent, owner := readers[2], readers[3]
	moderator, outcast, program := s.Moderator("hakem"), s.SignUp("outcast"), owner.Token()
	readers[1].Post("/users/outcast/report", "cause", "abuse").Is(http.StatusSeeOther)
	moderator.Rule(outcast, "suspend")
	admin := s.Admin("sahip")
	var g sitetest.Game
	var challenge, imported, home, cup string
	match := "/matches/" + sitetest.Seat(owner, opponent, sitetest.MatchTo("3")...).State().Match.ID
	walked, used := 0, true
	for _, route := range (*s.Handler.Load()).(*echo.Echo).Routes() {
		name := route.Method + " " + route.Path
		c, known := access[name]
		if route.Method == http.MethodHead {
			continue
		} else if walked++; !known {
			t.Errorf("nothing says who may %s", name)
			continue
		}
		if used {
			g = sitetest.Seat(owner, opponent, "days", "3").Pick(5, 3).Play("53: 8/3 6/3", "15: 24/23 13/8")
			owner.Post(g.Path+"/note", "text", "OWN-NOTE")
			opponent.Post(g.Path+"/chat", "text", "OUR-CHAT")
			challenge = owner.Post("/challenges", "opponent", "baris").Location()
			imported = strings.Split(owner.Post("/imports", "record", sitetest.ThrownRace).Location(), "/")[2]
		}
		if strings.Contains(route.Path, "/tournaments/:id") || strings.Contains(route.Path, "/clubs/:id") {
			if home != "" {
				owner.Post(cup + "/cancel")
				owner.Post(home + "/leave")
				opponent.Post(home + "/leave")
			}
			home = sitetest.Found(owner, opponent)
			cup = sitetest.Organise([]sitetest.User{owner, opponent}, "club", path.Base(home)).Path
		}
		s.Wait(2 * time.Minute) // so that no notice is fresh
		address, before := strings.NewReplacer(
			":principle/:step",
			"reach/1",
			":principle",
			"reach",
			"drills/:chapter",
			"drills/race",
			"themes/:theme",
			"themes/blots",
			"/games/:id",
			g.Path,
			"/tournaments/:id",
			cup,
			"/clubs/:id",
			home,
			"/matches/:id",
			match,
			"/challenges/:id",
			challenge,
			"/imports/:id",
			"/imports/"+imported,
			"*",
			"0/css/site.css",
			":name",
			"ayse",
			":report",
			"1",
			":player",
			path.Base(moderator.DossierOf(outcast)),
			"plan/:line",
			"plan/2-",
			":line",
			"4HPwATDgc_ABMA:65",
			":ply",
			"1",
			":puzzle",
			"1",
			":lesson",
			"1",
			":game",
			"53-",
		).Replace(route.Path), g.State().Rev
		if route.Method == http.MethodPost && strings.HasPrefix(c.want, "in") { // pitfall 34
			back := s.Visitor().Send(route.Method, address, c.form).Follow().Attribute("main [name=next]", "value")
			sitetest.Equal(
				t,
				name+" leads back to a page",
				min(owner.Get(back).Status, admin.Get(back).Status) < http.StatusBadRequest,
				true,
			)
		}
		if status, _ := try(outcast, route.Method, address, c.form); status == "403" != refusesSuspended(name, c.want) {
			t.Errorf("%s gives a suspended player %s", name, status)
		}
		if route.Path == "/logout" {
			outcast = s.SignIn(outcast.Name, sitetest.GoodPassword).By
			outcast.Name = "outcast"
		}
		if closedToTokens.MatchString(name) {
			sitetest.Equal(t, name+" with a token", program.Send(route.Method, address, c.form).Code(), "403 token_scope")
		}
		var got []string
		for i, reader := range readers {
			if route.Path == "/logout" && i > 0 {
				reader = s.SignIn(reader.Name, sitetest.GoodPassword).By
			}
			status, body := try(reader, route.Method, address, c.form)
			if got = append(
				got,
				status,
			); i < 3 && strings.Contains(body, "OWN-NOTE") ||
				i < 2 && (strings.Contains(body, "OUR-CHAT") || g.State().Rev != before) {
				t.Errorf("%s lets reader %d in", name, i)
			}
		}
		if strings.HasPrefix(route.Path, "/moderation") {
			status, _ := try(moderator, route.Method, address, c.form)
			got = append(got, status)
		} else if strings.HasPrefix(route.Path, "/admin") {
			for _, staff := range []sitetest.User{moderator, admin} {
				status, _ := try(staff, route.Method, address, c.form)
				got = append(got, status)
			}
		} else if route.Method == http.MethodGet {
			status, body := try(moderator, route.Method, address, "")
			sitetest.Equal(
				t,
				name+" for a moderator",
				fmt.Sprint(status, strings.Contains(body, "OUR-CHAT")),
				fmt.Sprint(got[1], false),
			)
		}
		sitetest.Equal(t, name, strings.Join(got, " "), c.want)
		if used = route.Method == http.MethodPost && strings.Contains(c.want, "303") &&
			strings.HasPrefix(c.want, "in"); used {
			readers[1].Post("/users/ayse/unblock")
			opponent.Post("/users/ayse/unblock")
			opponent.Post(challenge + "/accept")
		}
	}
	sitetest.Equal(t, "routes", walked, len(access))
}

// try also checks that no reply but a file of the site's own may be kept by a shared cache.
func try(u sitetest.User, method, address, form string) (status, body string) {
	response := u.Open(method, address, form)
	defer response.Body.Close()
	if kept := response.Header.Get(
		"Cache-Control",
	); kept != "no-store" &&
		(path.Ext(address) != ".png" || !strings.HasPrefix(kept, "private")) {
		u.Site.T.Errorf("%s has Cache-Control %q", address, kept)
	}
	if strings.HasPrefix(response.Header.Get("Location"), "/login?next=") {
		return "in", ""
	}
	if !strings.HasSuffix(address, "/events") {
		text, _ := io.ReadAll(response.Body)
		body = string(text)
	}
	return strconv.Itoa(response.StatusCode), body
}
