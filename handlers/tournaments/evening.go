package tournaments

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
)

var errNothingToReplay = problem.New(problem.Invalid, "replay_which", "give a game, or a round and a player")

func (s *server) start(c echo.Context) error {
	onlyHere, err := forms.Switch(c, "only_here")
	if err != nil {
		return s.answer(c, err)
	}
	ctx := c.Request().Context()
	return s.answer(c, s.DB.Tournaments.StartTournament(ctx, request.TournamentID(c), request.Player(c).ID, onlyHere))
}

func (s *server) setBreak(c echo.Context) error {
	length, err := readBreak(c)
	if err != nil {
		return s.answer(c, err)
	}
	ctx := c.Request().Context()
	return s.answer(c, s.DB.Tournaments.SetBreak(ctx, request.TournamentID(c), request.Player(c).ID, length))
}

// replay takes a forfeited game or, for a forfeit that had none, its round and either of its players.
func (s *server) replay(c echo.Context) error {
	ctx, id, by := c.Request().Context(), request.TournamentID(c), request.Player(c).ID
	if forfeited := game.ID(c.FormValue("game")); forfeited != "" {
		return s.answer(c, s.DB.Tournaments.ReplayGame(ctx, id, by, forfeited))
	}
	round, err := forms.OptionalNumber(c, "round")
	if err == nil && round != nil {
		return s.answer(c, s.DB.Tournaments.ReplayPairing(ctx, id, by, *round, account.KeyOf(c.FormValue("player"))))
	}
	if _, err := s.managed(c); err != nil {
		return s.answer(c, err)
	}
	return s.answer(c, errNothingToReplay)
}
