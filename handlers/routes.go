package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/static"
	"zarsiztavla/views"
)

const (
	staticRoute  = static.Prefix + "*"
	workerRoute  = "/sw.js"
	healthRoute  = "/healthz"
	eventsRoute  = "/events"
	importsRoute = "/imports"
)

func (s *server) route(e *echo.Echo) {
	get := func(path string, h echo.HandlerFunc, m ...echo.MiddlewareFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, h, m...)
	}
	get(staticRoute, echo.WrapHandler(http.HandlerFunc(static.Serve)))
	get(workerRoute, echo.WrapHandler(http.HandlerFunc(static.ServeWorker)))
	get(healthRoute, s.health)
	get("/robots.txt", robots)

	get("/", s.home)
	get("/rules", s.rules)
	get(views.ManifestPath, manifest)
	get("/users", s.search)
	get("/users/:name", s.profile)
	e.POST("/users/:name/block", changeBlock(s.db.Block), member)
	e.POST("/users/:name/unblock", changeBlock(s.db.Unblock), member)
	get("/leaderboard", s.leaderboard)
	get("/history", s.history, signedIn)
	get("/history/records", s.records, signedIn, s.limited(transfers))
	get("/notifications", s.notices, signedIn)
	get("/counts", s.counts, signedIn)
	e.GET(eventsRoute, s.events, signedIn)

	get("/signup", s.signUpForm)
	e.POST("/signup", s.signUp)
	get("/login", s.signInForm)
	e.POST("/login", s.signIn)
	get("/recover", s.recoverForm)
	e.POST("/recover", s.recoverAccount)
	e.POST("/logout", s.signOut)

	get("/settings", s.settings)
	get("/.well-known/change-password", leadTo("/settings#current"))
	e.POST("/settings/password", s.changePassword, member)
	e.POST("/settings/recovery", s.renewRecoveryCode, member)
	e.POST("/settings/delete", s.deleteAccount, member)
	get("/settings/data", s.export, member, s.limited(transfers))
	e.POST("/settings/preferences", s.setPreferences)
	e.POST("/settings/vacation", s.beginVacation, member)
	e.POST("/settings/return", s.endVacation, member)

	get("/lobby", s.lobby)
	e.POST("/lobby/seek", s.seek, member, s.limited(newGames))
	get("/challenges/new", s.challengeForm, member)
	e.POST("/challenges", s.addChallenge, s.limited(newGames))
	get("/challenges/:id", s.challenge)
	e.POST("/challenges/:id/accept", s.accept, member, s.limited(newGames))
	e.POST("/challenges/:id/decline", callOff(s.db.Decline), member)
	e.POST("/challenges/:id/withdraw", callOff(s.db.Withdraw), member)

	get("/games/:id", s.game)
	get("/games/:id/record", s.record)
	for name, read := range actions() {
		e.POST("/games/:id/"+name, s.act(read), signedIn)
	}
	e.POST("/games/:id/rematch", s.rematch, member, s.limited(newGames))
	e.POST("/games/:id/chat", s.chat, signedIn)
	e.POST("/games/:id/note", s.note, signedIn)
	get("/games/:id/plan", s.plan, signedIn)
	get("/games/:id/plan/:line", s.plan, signedIn)
	e.POST("/games/:id/plan/:line/turn", s.plan, signedIn)
	get("/games/:id/hint", s.hint, signedIn)

	get("/matches/:id", s.series)
	get("/matches/:id/records", s.seriesRecords)

	get(importsRoute, s.imports)
	e.POST(importsRoute, s.addImports)
	get("/imports/:id", s.replay)
	get("/imports/:id/record", s.importedRecord)
	e.POST("/imports/:id/delete", s.dropImport, signedIn)
	for _, game := range []string{"/games/:id", "/imports/:id"} {
		get(game+"/replay", s.replay)
		get(game+"/replay/:ply", s.replay)
		get(game+"/replay/:ply/retry", s.retry)
		e.POST(game+"/replay/:ply/retry/turn", s.retry)
		get(game+"/preview.png", s.preview, s.limited(transfers))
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
