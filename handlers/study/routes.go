// Package study is replays, analysis, puzzles and lessons.
package study

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"zarsiztavla/engine/review"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct {
	*web.Site
	// analyses keeps the latest answers of the engine, so that a step back costs nothing.
	analyses *lru.Cache[question, []review.Option]
}

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{Site: site}
	s.analyses, _ = lru.New[question, []review.Option](2000) // only a size below 1 is an error
	r.Page("/imports/:id", s.replay, route.Anyone)
	s.replayRoutes(r, "/games/:id", route.Anyone.OrToken())
	s.replayRoutes(r, "/imports/:id", route.Anyone)
	r.Page("/analysis", s.openAnalysis, route.Anyone)
	r.Page("/analysis/:line", s.analysis, route.Anyone)
	r.POST("/analysis/:line/turn", s.analysis, route.Anyone.EvenSuspended())
	r.Page("/editor", s.editor, route.Anyone)
	r.Page("/puzzles", s.puzzle, route.Anyone)
	r.Page("/puzzles/next", s.nextPuzzle, route.Anyone)
	r.Page("/puzzles/mine", s.ownBlunder, route.SignedIn)
	r.Page("/puzzles/:puzzle", s.puzzle, route.Anyone)
	r.Page("/puzzles/:puzzle/preview.png", s.puzzlePreview, route.Anyone, s.Limited(ratelimit.Transfers))
	r.POST("/puzzles/:puzzle/turn", s.puzzle, route.Anyone.EvenSuspended())
	r.Page("/learn", s.learn, route.Anyone)
	r.Page("/learn/lessons", s.lessons, route.Anyone)
	r.Page("/learn/tavla", s.differences, route.Anyone)
	r.POST("/learn/tavla/skip", s.skipKnown, route.Anyone.EvenSuspended())
	s.schoolRoutes(r)
	r.Page("/learn/:lesson", s.lesson, route.Anyone)
	r.POST("/learn/:lesson/turn", s.lesson, route.Anyone.EvenSuspended())
}

// replayRoutes adds the routes below a game or an import.
func (s *server) replayRoutes(r route.Router, base string, access route.Access) {
	r.Page(base+"/replay", s.replay, access)
	r.Page(base+"/replay/:ply", s.replay, access)
	r.Page(base+"/replay/:ply/retry", s.retry, access)
	r.POST(base+"/replay/:ply/retry/turn", s.retry, access)
	r.Page(base+"/preview.png", s.preview, access, s.Limited(ratelimit.Transfers))
}
