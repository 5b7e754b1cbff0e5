package study

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/study"
	"zarsiztavla/views/ui"
)

// puzzle shows the puzzle of the day, or a puzzle by its number. A grade leads to a random puzzle of that grade.
func (s *server) puzzle(c echo.Context) error {
	if graded := puzzle.Grade(c.Param("puzzle")).Numbers(); len(graded) > 0 {
		return web.Redirect(c, paths.Puzzle(graded[rand.IntN(len(graded))]))
	}
	number, _ := strconv.Atoi(cmp.Or(c.Param("puzzle"), strconv.Itoa(int(puzzle.Daily(s.Now())))))
	n := puzzle.Number(number)
	if !n.Valid() {
		return echo.ErrNotFound
	}
	return s.exercise(c, n.Puzzle().Position, func(a view.Attempt) (ui.Page, error) { return s.tryPuzzle(c, n, a) })
}

// tryPuzzle rates a member's or a guest's attempt if it was posted. Asking for the answer counts as a miss.
func (s *server) tryPuzzle(c echo.Context, n puzzle.Number, a view.Attempt) (ui.Page, error) {
	ctx, player, p := c.Request().Context(), request.Player(c), n.Puzzle()
	rated := player.ID != 0
	if rated && posted(c) && (a.Revealed || a.Played != engine.Turn{}) {
		if err := web.IgnoreOutage(s.DB.Reviews.TryPuzzle(ctx, player.ID, p, a.Played == p.Answer)); err != nil {
			return ui.Page{}, err
		}
	}
	solving, err := s.DB.Reviews.Solving(ctx, player.ID, p)
	if err != nil {
		return ui.Page{}, err
	}
	if rated && !posted(c) && !solving.Tried {
		a = view.Attempt{Form: a.Form} // somebody else's link gives nothing away while the first try is to come
	}
	if n == puzzle.Daily(s.Now()) && (a.Revealed || a.Played == p.Answer) {
		if err := s.noteDailyAnswer(c, a); err != nil {
			return ui.Page{}, err
		}
	}
	return view.Puzzle(n, a, solving, s.Frame(c)), nil
}

// noteDailyAnswer notes that a page shows the answer to the puzzle of the day. The puzzle counts as solved only if the
// reader played the answer before seeing it.
func (s *server) noteDailyAnswer(c echo.Context, a view.Attempt) error {
	now, progress := s.Now(), request.Progress(c)
	switch {
	case !request.Seen(c) || puzzle.SameDay(progress.PuzzleSolved(), now) || puzzle.SameDay(progress.AnswerShown(), now):
		return nil
	case posted(c) && !a.Revealed:
		return s.AddProgress(c, account.Progress{Puzzle: now.Unix()})
	default:
		return s.AddProgress(c, account.Progress{Shown: now.Unix()})
	}
}

// nextPuzzle leads to the puzzle that suits the reader best.
func (s *server) nextPuzzle(c echo.Context) error {
	fitting, err := s.DB.Reviews.FittingPuzzles(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return err
	}
	return web.Redirect(c, paths.Puzzle(fitting[0]))
}

// ownBlunder leads to one of the reader's own blunders, to play again.
func (s *server) ownBlunder(c echo.Context) error {
	blunders, err := s.DB.Reviews.Blunders(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return err
	}
	if len(blunders) == 0 {
		return s.Show(c, view.NoBlunders())
	}
	chosen := blunders[rand.IntN(len(blunders))]
	return web.Redirect(c, paths.Replay(model.Replay{ID: chosen.Game}, chosen.Ply)+"/retry")
}
