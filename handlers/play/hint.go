package play

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/play"
)

// hint shows a game against the computer with the engine's choice drawn on it. If the request names a step, it shows
// the line that follows that choice.
func (s *server) hint(c echo.Context) error {
	g, err := s.LoadGame(c, model.All)
	switch {
	case err != nil:
		return err
	case g.Viewer == game.Spectator:
		return game.ErrNotPlayer
	case g.Levels[g.Viewer.Other()] == 0 && !g.Over() && !request.Player(c).Bot:
		opponent := account.Name(g.Names[g.Viewer.Other()])
		return failure.InPlayError{ProtectedGame: model.ProtectedGame{Game: g.ID, Name: opponent}}
	case g.SeatStatus() != game.ToPlay || g.TurnStopped():
		return web.Redirect(c, paths.Game(g.ID))
	}
	form, err := s.findHint(c, g)
	if err != nil {
		return err
	}
	if g.Levels[g.Viewer.Other()] != 0 && !g.Help.Has(game.Hinted) {
		form.LevelLost = g.MayBeatLevel()
		if err := s.DB.Act(c.Request().Context(), g.ID, request.Player(c).ID, game.TakeHint{}); err != nil {
			return err
		}
	}
	return s.showGame(c, form)
}

func (s *server) findHint(c echo.Context, g game.Snapshot) (view.Form, error) {
	line := g.Opening().Positions(g.Turns)
	if err := s.CheckFairPlay(c, line); err != nil {
		return view.Form{}, err
	}
	if web.PlaceInLines(c).Step != 0 {
		lines, err := s.lines(c, g, line, engine.Turn{})
		if err != nil {
			return view.Form{}, err
		}
		return view.Form{Hint: lines.BestLine[0], HintRev: g.Rev, Lines: lines}, nil
	}
	answer, err := s.AskEngine(c, work.Request{Task: work.Survey, Game: line, Stakes: g.Stakes()})
	if err != nil {
		return view.Form{}, err
	}
	return view.Form{Hint: answer.Options[0].Turn, HintRev: g.Rev}, nil
}
