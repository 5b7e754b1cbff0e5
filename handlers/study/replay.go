package study

import (
	"cmp"
	"context"
	"image"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/replay"
	view "zarsiztavla/views/study"
	"zarsiztavla/views/ui"
	"zarsiztavla/views/why"
)

// loadStep loads the game or the import in the path, at the turn that the path names.
func (s *server) loadStep(c echo.Context) (m replay.Step, err error) {
	ctx, player := c.Request().Context(), request.Player(c).ID
	if err := s.AdmitTurns(c); err != nil {
		return m, err
	}
	if m.Replay, err = s.DB.Reviews.Replay(ctx, request.GameID(c), player); err != nil {
		return m, err
	}
	if err := s.ChargeTurns(c, len(m.Turns)); err != nil {
		return m, err
	}
	if m.Ply, err = strconv.Atoi(cmp.Or(c.Param("ply"), "0")); err != nil || m.Ply < 0 || m.Ply > len(m.Turns) {
		return m, echo.ErrNotFound
	}
	if !m.Playing {
		if m.Rivals, err = s.DB.Reviews.Withheld(ctx, player, m.Positions()); err != nil {
			return m, err
		}
		_, m.Withheld = m.Rivals[m.Ply-1]
	}
	return m, nil
}

func (s *server) replay(c echo.Context) error {
	m, err := s.loadStep(c)
	if err != nil {
		return err
	}
	if request.Seen(c) {
		if err := web.IgnoreOutage(s.DB.Reviews.WantReview(c.Request().Context(), m.Replay)); err != nil {
			return err
		}
	}
	if m.Place = web.PlaceInLines(c); showsAnswer(c) {
		m.Place = why.Place{Best: true, Step: 1}
	}
	if err := s.explain(c, &m); err != nil {
		return err
	}
	return s.Show(c, replay.Replay(m, s.Frame(c)))
}

// retry lets anyone play a reviewed turn again, and has the engine judge theirs.
func (s *server) retry(c echo.Context) error {
	m, err := s.loadStep(c)
	switch {
	case err != nil:
		return err
	case m.Withheld:
		return failure.InPlayError{ProtectedGame: m.Rivals[m.Ply-1]}
	case m.Ply == 0 || m.Ply > len(m.Review):
		return web.Redirect(c, paths.Replay(m.Replay, m.Ply))
	}
	game := m.Positions()[:m.Ply]
	judge := func(turn engine.Turn) (review.Verdict, error) {
		answer, err := s.AskEngine(c, work.Request{Task: work.Judge, Game: game, Stakes: m.Stakes(), Played: turn})
		return answer.Verdict, err
	}
	return s.exercise(c, game[m.Ply-1], func(a view.Attempt) (page ui.Page, err error) {
		verdict := &m.Review[m.Ply-1]
		ownBlunder := m.Own[(m.Ply-1)%2] && !m.Imported && verdict.Mark() == review.Blunder
		if m.Outdated { // an earlier engine's verdict could contradict the analysis board
			if *verdict, err = judge(m.Turns[m.Ply-1]); err != nil {
				return page, err
			}
		}
		var sequel view.Sequel
		if showsSequel(c, a) {
			if sequel, err = s.sequel(c, game, m.Stakes(), a.Questioned(verdict.Best)); err != nil {
				return page, err
			}
		}
		other := a.Played != (engine.Turn{}) && a.Played != verdict.Best
		if other && a.Played == m.Turns[m.Ply-1] {
			sequel.Verdict = *verdict
		} else if other && sequel.Verdict == (review.Verdict{}) {
			if sequel.Verdict, err = judge(a.Played); err != nil {
				return page, err
			}
		}
		mended := a.Played == verdict.Best || other && sequel.Verdict.Mark() == review.Sound
		if ownBlunder && posted(c) && (mended || a.Revealed) {
			blunder := model.Blunder{Game: m.ID, Ply: m.Ply}
			err := s.DB.Reviews.MendBlunder(c.Request().Context(), request.Player(c).ID, blunder)
			if web.IgnoreOutage(err) != nil {
				return page, err
			}
		}
		return replay.Retry(m, a, sequel, s.Frame(c)), nil
	})
}

// preview is the picture that goes with a link to a game, the same for all readers.
func (s *server) preview(c echo.Context) error {
	game, err := s.DB.Reviews.Replay(c.Request().Context(), request.GameID(c), 0)
	if err != nil {
		return err
	}
	if game.Playing {
		return echo.ErrNotFound
	}
	return s.SendPicture(c, func(ctx context.Context) (image.Image, error) { return replay.Picture(ctx, game) })
}
