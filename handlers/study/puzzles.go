package study

import (
	"cmp"
	"context"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/review"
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
	n := puzzleNumber(cmp.Or(c.Param("puzzle"), strconv.Itoa(int(puzzle.Daily(s.Now())))))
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
		// Somebody else's link gives nothing away while the first try is to come.
		a = view.Attempt{Form: a.Form, Among: a.Among}
	}
	if n == puzzle.Daily(s.Now()) && (a.Revealed || a.Played == p.Answer) {
		if err := s.noteDailyAnswer(c, a); err != nil {
			return ui.Page{}, err
		}
	}
	sequel, err := s.puzzleSequel(c, p, a)
	return view.Puzzle(n, a, sequel, solving, s.Frame(c)), err
}

// puzzleSequel is what follows an attempt. The engine is not asked while a game between people protects the position.
func (s *server) puzzleSequel(c echo.Context, p puzzle.Puzzle, a view.Attempt) (view.Sequel, error) {
	if !showsSequel(c, a) {
		return view.Sequel{}, nil
	}
	game := []engine.Position{p.Position}
	rival, withheld, err := s.DB.Reviews.WithheldAtEnd(c.Request().Context(), request.Player(c).ID, game)
	if err != nil || withheld {
		return view.Sequel{Withheld: &rival}, err
	}
	return s.sequel(c, game, engine.Stakes{Ruleset: puzzle.Ruleset}, a.Questioned(p.Answer))
}

// puzzlePreview is the picture that goes with a link to a puzzle.
func (s *server) puzzlePreview(c echo.Context) error {
	n := puzzleNumber(c.Param("puzzle"))
	if !n.Valid() {
		return echo.ErrNotFound
	}
	return s.SendPicture(c, func(ctx context.Context) (image.Image, error) { return view.PuzzlePicture(ctx, n) })
}

// puzzleNumber reads a number, which is not Valid if the text is none.
func puzzleNumber(text string) puzzle.Number {
	number, _ := strconv.Atoi(text)
	return puzzle.Number(number)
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

// nextPuzzle leads to the puzzle that suits the reader best, among those of a theme if one is named.
func (s *server) nextPuzzle(c echo.Context) error {
	player := request.Player(c).ID
	fitting, err := s.DB.Reviews.FittingPuzzles(c.Request().Context(), player)
	if err != nil {
		return err
	}
	if c.QueryParam("theme") == "" {
		return web.Redirect(c, paths.Puzzle(fitting[0]))
	}
	themed, after := puzzle.On(review.Theme(c.QueryParam("theme"))), puzzleNumber(c.QueryParam("after"))
	if len(themed) == 0 {
		return echo.ErrNotFound
	}
	// Nothing says which puzzles a visitor has tried, so they go through the theme in order.
	next := themed[(slices.Index(themed, after)+1)%len(themed)]
	if player != 0 || !after.Valid() {
		i := slices.IndexFunc(fitting, func(n puzzle.Number) bool { return n != after && slices.Contains(themed, n) })
		if i >= 0 {
			next = fitting[i]
		}
	}
	return web.Redirect(c, paths.PuzzleAmong(next))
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
