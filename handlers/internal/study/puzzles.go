package study

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

// puzzle shows the one of the day, or one by its number. A grade leads to any of its own.
func (s *server) puzzle(c echo.Context) error {
	if graded := puzzle.Grade(c.Param("puzzle")).Numbers(); len(graded) > 0 {
		return web.Redirect(c, views.PuzzlePath(graded[rand.IntN(len(graded))]))
	}
	number, _ := strconv.Atoi(cmp.Or(c.Param("puzzle"), strconv.Itoa(int(puzzle.Daily(s.Now())))))
	n := puzzle.Number(number)
	if !n.Valid() {
		return echo.ErrNotFound
	}
	return s.exercise(c, n.Puzzle().Position, func(a views.Attempt) (views.Page, error) {
		triedErr := s.noteTry(c, n, a)
		solving, err := s.DB.Solving(c.Request().Context(), web.Player(c).ID, n.Puzzle())
		return views.RatedPuzzle(n, a, solving, s.Frame(c)), errors.Join(triedErr, err)
	})
}

// noteTry rates a member's. Asking for the answer counts as a miss.
func (s *server) noteTry(c echo.Context, n puzzle.Number, a views.Attempt) (err error) {
	solved := a.Played == n.Puzzle().Answer
	if solved && n == puzzle.Daily(s.Now()) {
		err = s.AddProgress(c, account.Progress{Puzzle: s.Now().Unix()})
	}
	if player := web.Player(c); err == nil && player.Kind == account.Member && web.Seen(c) && (a.Revealed || a.Played != engine.Turn{}) {
		err = web.IgnoreOutage(s.DB.TryPuzzle(c.Request().Context(), player.ID, n.Puzzle(), solved && !a.Revealed))
	}
	return err
}

// nextPuzzle leads to the one that suits the reader best.
func (s *server) nextPuzzle(c echo.Context) error {
	fitting, err := s.DB.FittingPuzzles(c.Request().Context(), web.Player(c).ID)
	if err != nil {
		return err
	}
	return web.Redirect(c, views.PuzzlePath(fitting[0]))
}

// ownBlunder leads to one of the reader's own, to play again.
func (s *server) ownBlunder(c echo.Context) error {
	blunders, err := s.DB.Blunders(c.Request().Context(), web.Player(c).ID)
	if err != nil {
		return err
	}
	if len(blunders) == 0 {
		return s.Show(c, views.NoBlunders())
	}
	chosen := blunders[rand.IntN(len(blunders))]
	return web.Redirect(c, views.ReplayPath(club.Replay{ID: chosen.Game}, chosen.Ply)+"/retry")
}
