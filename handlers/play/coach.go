package play

import (
	"context"
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/play"
)

// coachsPatience is how long a request waits for the coach. A page gives up on a request not long after that.
const coachsPatience = 4 * time.Second

// readCoachedTurn reads a turn. If a page asks for it, in a game against the computer, the coach judges the turn first.
// A live clock is charged only until the turn arrived, so that costs the player no time.
func (s *server) readCoachedTurn(c echo.Context) (game.Action, error) {
	action, err := readPlay(c)
	play, isTurn := action.(game.Play)
	if err != nil || !isTurn || c.FormValue("coach") != "on" || request.WantsJSON(c) {
		return action, err
	}
	g, err := s.DB.Games.Game(c.Request().Context(), request.GameID(c), request.Player(c).ID, model.All)
	if err != nil {
		return nil, err
	}
	turn, worthJudging := dueTurn(g, play)
	if !worthJudging {
		return play, nil
	}
	var answer work.Answer
	answered, err := s.askCoach(c, g, func(line []engine.Position) (err error) {
		answer, err = s.AskEngine(c, work.Request{Task: work.Judge, Game: line, Stakes: g.Stakes(), Played: turn})
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case turn == g.Coach.Stopped || answered && answer.Verdict.Mark() == review.Blunder:
		return game.Stop{Turn: turn, Rev: g.Rev, Chance: answer.Verdict.Before()}, nil
	default:
		return game.CoachedPlay{Play: play, Chance: answer.Verdict.Before(), Unchecked: !answered}, nil
	}
}

// dueTurn returns the turn that a Play means, if it is a legal one against the computer that the game waits for.
// Any other is left for the game to play or to refuse.
func dueTurn(g game.Snapshot, play game.Play) (engine.Turn, bool) {
	stale := play.Ply != g.Ply || play.Rev != nil && *play.Rev != g.Rev
	if stale || g.SeatStatus() != game.ToPlay || g.Levels[g.Viewer.Other()] == 0 {
		return engine.Turn{}, false
	}
	turn, err := g.Position.ParseTurn(play.Turn)
	return turn, err == nil
}

// askCoach has ask put a question about a game's present position, and reports whether it was answered. It is not if
// fair play withholds the position or the engine is too busy. The game then goes on without the coach.
func (s *server) askCoach(c echo.Context, g game.Snapshot, ask func([]engine.Position) error) (bool, error) {
	line := g.Opening().Positions(g.Turns)
	if err := s.CheckFairPlay(c, line); errors.As(err, new(failure.InPlayError)) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	whole := c.Request()
	ctx, cancel := context.WithTimeout(whole.Context(), coachsPatience)
	defer cancel()
	c.SetRequest(whole.WithContext(ctx))
	defer c.SetRequest(whole)
	err := ask(line)
	if web.DoWithoutEngine(c, err) || err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return false, nil
	}
	return err == nil, err
}

// explainStop says why the coach has stopped a turn. It is nil if the coach cannot say just now.
func (s *server) explainStop(c echo.Context, page model.GamePage) (*view.Lines, error) {
	g, err := s.DB.Games.Game(c.Request().Context(), page.ID, page.Reader, model.All)
	if err != nil || g.Rev != page.Rev {
		return nil, err
	}
	var lines *view.Lines
	_, err = s.askCoach(c, g, func(line []engine.Position) (err error) {
		lines, err = s.lines(c, g, line, page.Coach.Stopped)
		return err
	})
	return lines, err
}

// lines works out what follows a turn in a game's present position, or what follows the best if the turn is zero.
func (s *server) lines(c echo.Context, g game.Snapshot, line []engine.Position, turn engine.Turn) (*view.Lines, error) {
	verdict, explanation, err := s.Explain(c, line, g.Stakes(), turn)
	if err != nil {
		return nil, err
	}
	return &view.Lines{Explanation: explanation, Verdict: verdict, Place: web.PlaceInLines(c)}, nil
}

// playOf returns the turn that an action plays, if it plays one.
func playOf(action game.Action) (game.Play, bool) {
	if coached, isCoached := action.(game.CoachedPlay); isCoached {
		return coached.Play, true
	}
	play, isTurn := action.(game.Play)
	return play, isTurn
}
