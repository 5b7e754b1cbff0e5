// Package handlers is the site over HTTP. A handler parses the request, calls
// package db and renders a page from package views.
package handlers

import (
	"net/http"
	"time"

	"github.com/alexedwards/scs/v2"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/handlers/live"
	"zarsiztavla/handlers/think"
	"zarsiztavla/static"
	"zarsiztavla/views"
)

// Config is what the site runs on.
type Config struct {
	DB *db.DB
	// Hub must be the one that DB wakes.
	Hub      *live.Hub[db.Topic]
	Presence *live.Presence[club.Watcher]
	// Thread is shared with the computer and the reviewer.
	Thread *think.Thread
	Now    func() time.Time
	// PushKey is the public key that browsers subscribe with.
	PushKey string
	// NoRateLimit lifts the limit on attempts at a password, and on new guests.
	NoRateLimit bool
}

type server struct {
	db       *db.DB
	hub      *live.Hub[db.Topic]
	presence *live.Presence[club.Watcher]
	thread   *think.Thread
	pushKey  string
	now      func() time.Time
	sessions *scs.SessionManager
}

// New is the whole site.
func New(config Config) http.Handler {
	s := &server{db: config.DB, hub: config.Hub, presence: config.Presence, thread: config.Thread, pushKey: config.PushKey, now: config.Now, sessions: newSessions(config.DB)}
	e := echo.New()
	e.HTTPErrorHandler = s.fail
	e.IPExtractor = echo.ExtractIPDirect()
	e.Use(middleware.Recover(), secureHeaders, compress(), s.identify, refuseCrossSite(), readForm)
	s.route(e, limitAttempts(config.NoRateLimit))
	return e
}

const (
	staticRoute  = static.Prefix + "*"
	workerRoute  = "/sw.js"
	healthRoute  = "/healthz"
	eventsRoute  = "/events"
	importsRoute = "/imports"
)

func (s *server) route(e *echo.Echo, limited echo.MiddlewareFunc) {
	get := func(path string, h echo.HandlerFunc, m ...echo.MiddlewareFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, h, m...)
	}
	get(staticRoute, echo.WrapHandler(http.HandlerFunc(static.Serve)))
	get(workerRoute, echo.WrapHandler(http.HandlerFunc(static.ServeWorker)))
	get(healthRoute, health)

	get("/", s.home)
	get("/rules", s.rules)
	get(views.ManifestPath, manifest)
	get("/users", s.search)
	get("/users/:name", s.profile)
	e.POST("/users/:name/block", changeBlock(s.db.Block), member)
	e.POST("/users/:name/unblock", changeBlock(s.db.Unblock), member)
	get("/leaderboard", s.leaderboard)
	get("/history", s.history, signedIn)
	get("/history/records", s.records, signedIn)
	get("/notifications", s.notices, signedIn)
	get("/counts", s.counts, signedIn)
	e.GET(eventsRoute, s.events, signedIn)

	get("/signup", s.signUpForm)
	e.POST("/signup", s.signUp, limited)
	get("/login", s.signInForm)
	e.POST("/login", s.signIn, limited)
	get("/recover", s.recoverForm)
	e.POST("/recover", s.recoverAccount, limited)
	e.POST("/logout", s.signOut)

	get("/settings", s.settings)
	e.POST("/settings/password", s.changePassword, member, limited)
	e.POST("/settings/recovery", s.renewRecoveryCode, member, limited)
	e.POST("/settings/preferences", s.setPreferences)
	e.POST("/settings/vacation", s.beginVacation, member)
	e.POST("/settings/return", s.endVacation, member)

	get("/lobby", s.lobby)
	e.POST("/lobby/seek", s.seek, member)
	get("/challenges/new", s.challengeForm, member)
	e.POST("/challenges", s.addChallenge(limited))
	get("/challenges/:id", s.challenge)
	e.POST("/challenges/:id/accept", s.accept, member)
	e.POST("/challenges/:id/decline", callOff(s.db.Decline), member)
	e.POST("/challenges/:id/withdraw", callOff(s.db.Withdraw), member)

	get("/games/:id", s.game)
	get("/games/:id/record", s.record)
	for name, read := range actions() {
		e.POST("/games/:id/"+name, s.act(read), signedIn)
	}
	e.POST("/games/:id/rematch", s.rematch, member)
	e.POST("/games/:id/chat", s.talk(views.ChatField, s.db.Say), signedIn)
	e.POST("/games/:id/note", s.talk(views.NoteField, s.db.SetNote), signedIn)
	get("/games/:id/plan", s.plan, signedIn)
	get("/games/:id/plan/:line", s.plan, signedIn)
	e.POST("/games/:id/plan/:line/turn", s.plan, signedIn)
	get("/games/:id/hint", s.hint, signedIn)

	get(importsRoute, s.imports)
	e.POST(importsRoute, s.addImports, limited)
	get("/imports/:id/record", s.importedRecord)
	e.POST("/imports/:id/delete", s.dropImport, signedIn)
	for _, game := range []string{"/games/:id", "/imports/:id"} {
		get(game+"/replay", s.replay)
		get(game+"/replay/:ply", s.replay)
		get(game+"/replay/:ply/retry", s.retry)
		e.POST(game+"/replay/:ply/retry/turn", s.retry)
		get(game+"/preview.png", s.preview)
	}

	get("/analysis", s.openAnalysis)
	get("/analysis/:line", s.analysis)
	e.POST("/analysis/:line/turn", s.analysis)
	get("/puzzles", s.puzzle)
	get("/puzzles/:puzzle", s.puzzle)
	e.POST("/puzzles/:puzzle/turn", s.puzzle)

	get("/learn", s.lesson)
	get("/learn/:lesson", s.lesson)
	e.POST("/learn/:lesson/turn", s.lesson)

	get("/local", s.local)
	get("/local/:game", s.local)
	get("/local/:game/record", s.localRecord)
	e.POST("/local/:game/pick", s.actLocally(readPick))
	e.POST("/local/:game/turn", s.actLocally(readPlay))

	get("/api/me", s.apiMe, signedIn)
	get("/api/games/:id", s.apiGame)
	get("/api/alert", s.alert, signedIn)
	e.POST("/api/subscribe", s.subscribe, member)
	e.POST("/api/unsubscribe", s.unsubscribe, member)
}

func health(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }
