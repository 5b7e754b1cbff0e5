package play

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/play"
)

// hint shows a game against the computer with the engine's choice drawn on it.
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
	case g.SeatStatus() != game.ToPlay:
		return web.Redirect(c, paths.Game(g.ID))
	}
	played := record.Of(g)
	if err := s.CheckFairPlay(c, played.Positions()); err != nil {
		return err
	}
	answer, err := s.AskEngine(c, work.Request{Task: work.Survey, Game: played.Positions(), Stakes: g.Stakes()})
	if err != nil {
		return err
	}
	return s.showGame(c, view.Form{Hint: answer.Options[0].Turn, HintRev: g.Rev})
}
