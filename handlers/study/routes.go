// Package study is replays, analysis, puzzles and lessons.
package study

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"zarsiztavla/engine/review"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
)

type server struct {
	*web.Site
	// analyses keeps the latest, so that a step back costs nothing.
	analyses *lru.Cache[question, []review.Option]
}

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{Site: site}
	s.analyses, _ = lru.New[question, []review.Option](2000) // only a size below 1 is an error
	r.Page("/imports/:id", s.replay)
	for _, game := range []string{"/games/:id", "/imports/:id"} {
		r.Page(game+"/replay", s.replay)
		r.Page(game+"/replay/:ply", s.replay)
		r.Page(game+"/replay/:ply/retry", s.retry)
		r.POST(game+"/replay/:ply/retry/turn", s.retry)
		r.Page(game+"/preview.png", s.preview, s.Limited(ratelimit.Transfers))
	}
	r.Page("/analysis", s.openAnalysis)
	r.Page("/analysis/:line", s.analysis)
	r.POST("/analysis/:line/turn", s.analysis)
	r.Page("/editor", s.editor)
	r.Page("/puzzles", s.puzzle)
	r.Page("/puzzles/next", s.nextPuzzle)
	r.Page("/puzzles/mine", s.ownBlunder, auth.SignedIn)
	r.Page("/puzzles/:puzzle", s.puzzle)
	r.POST("/puzzles/:puzzle/turn", s.puzzle)
	r.Page("/learn", s.lesson)
	r.Page("/learn/:lesson", s.lesson)
	r.POST("/learn/:lesson/turn", s.lesson)
}
