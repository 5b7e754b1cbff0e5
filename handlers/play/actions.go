package play

import (
	"cmp"
	"errors"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

type actionReader func(echo.Context) (game.Action, error)

// actions lists what a player can do in a game, by the end of its path.
func actions() map[string]actionReader {
	all := map[string]actionReader{
		"pick":          readPick,
		"resign":        always(game.Resign{}),
		"resign-match":  always(game.Concede{}),
		"abort":         always(game.Abort{}),
		"give-time":     readGiveTime,
		"play-out":      always(game.PlayOut{}),
		"stop-keeping":  always(game.StopKeeping{}),
		"keep-number":   readKeepNumber,
		"dismiss-coach": atRev(func(rev *int, _ game.Packed) game.Action { return game.DismissCoach{Rev: rev} }),
		"go-back":       atRev(func(rev *int, _ game.Packed) game.Action { return game.GoBack{Rev: rev} }),
		"add-plan": atRev(func(rev *int, line game.Packed) game.Action {
			return game.AddPlan{Line: line, Rev: rev}
		}),
		"drop-plan": atRev(func(rev *int, line game.Packed) game.Action {
			return game.DropPlan{Line: line, Rev: rev}
		}),
	}
	for _, what := range game.Proposals() {
		all["offer-"+what.String()] = atRev(func(rev *int, _ game.Packed) game.Action {
			return game.Propose{What: what, Rev: rev}
		})
		all["accept-"+what.String()] = atRev(func(rev *int, _ game.Packed) game.Action {
			return game.Accept{What: what, Rev: rev}
		})
		all["decline-"+what.String()] = always(game.Decline{What: what})
	}
	return all
}

// act makes the handler for an action on a stored game. Every action goes through it.
func (s *server) act(read actionReader) echo.HandlerFunc {
	return func(c echo.Context) error {
		action, err := read(c)
		again := func(form view.Form) (ui.Page, error) { return s.gamePage(c, form) }
		if err != nil {
			return s.RefuseAction(c, err, again)
		}
		err = s.DB.Act(c.Request().Context(), request.GameID(c), request.Player(c).ID, action)
		if err != nil && !s.arrivedBefore(c, action, err) {
			return s.RefuseAction(c, err, again)
		}
		if _, isTurn := playOf(action); isTurn {
			// The turn has been stored, so it must not be answered with a failure.
			if err := s.KeepStreak(c); err != nil {
				status, _ := failure.Explain(c, err)
				failure.Log(c, status, err)
			}
		}
		if request.WantsJSON(c) {
			return api.Answer(c, s.Site, request.GameID(c))
		}
		switch next := s.onward(c); {
		case next != "":
			return web.Redirect(c, paths.Game(next))
		case request.FromHTMX(c):
			_, gave := action.(game.GiveTime)
			_, wentBack := action.(game.GoBack)
			return s.showGame(c, view.Form{Gave: gave, WentBack: wentBack})
		default:
			return web.Redirect(c, paths.Game(request.GameID(c)))
		}
	}
}

// arrivedBefore reports whether a turn that the page has sent again was refused only because
// an earlier try had got through.
func (s *server) arrivedBefore(c echo.Context, action game.Action, refusal error) bool {
	play, isTurn := playOf(action)
	late := errors.Is(refusal, game.ErrStale) || errors.Is(refusal, engine.ErrGameOver)
	if !isTurn || !late || c.Request().Header.Get("X-Resent") == "" {
		return false
	}
	g, err := s.LoadGame(c, model.All)
	if err != nil || play.Ply < 0 || play.Ply >= g.Ply || g.Mover(play.Ply) != g.Viewer {
		return false
	}
	turn, err := g.Opening().Positions(g.Turns)[play.Ply].ParseTurn(play.Turn)
	return err == nil && turn == g.Turns[play.Ply]
}

// onward returns the next game that waits for the player, if the form asked to go on to it. It returns none if this
// game has ended, if it is the player's turn again, or if the opponent is present.
func (s *server) onward(c echo.Context) game.ID {
	if c.FormValue("onward") != "on" {
		return ""
	}
	page, err := s.loadPage(c)
	if err != nil || page.Over() || page.SeatStatus().Waiting() || page.OpponentPresent {
		return "" // the action itself has been stored
	}
	return page.NextGame
}

func readPick(c echo.Context) (game.Action, error) {
	round, err := forms.OptionalNumber(c, "round")
	return game.Pick{Number: forms.PairNumber(c.FormValue("number")), Round: round}, err
}

func readPlay(c echo.Context) (game.Action, error) {
	ply, err := forms.RequiredNumber(c, "ply")
	if err != nil {
		return nil, err
	}
	rev, err := forms.OptionalNumber(c, "rev")
	return game.Play{Turn: c.FormValue("turn"), Ply: ply, Rev: rev, Wary: c.FormValue("wary") == "on"}, err
}

func readKeepNumber(c echo.Context) (game.Action, error) {
	rev, err := forms.OptionalNumber(c, "rev")
	if err != nil {
		return nil, err
	}
	number := forms.PairNumber(c.FormValue("number"))
	if !number.Valid() && c.FormValue("number") != "" {
		return nil, engine.ErrNumberRange
	}
	return game.KeepNumber{Number: number, Rev: rev}, nil
}

func readGiveTime(c echo.Context) (game.Action, error) {
	rev, err := forms.OptionalNumber(c, "rev")
	if err != nil {
		return nil, err
	}
	deadline, _, err := forms.Date(c, "deadline")
	return game.GiveTime{Rev: rev, Deadline: deadline}, err
}

// readClaim reads a claim, and fills in the time from which it is allowed. The game itself cannot know when the
// opponent was last heard from.
func (s *server) readClaim(c echo.Context) (game.Action, error) {
	page, err := s.loadPage(c)
	if err != nil {
		return nil, err
	}
	return game.Claim{From: cmp.Or(page.ClaimAt, page.IdleClaim(page.Viewer)), Rev: &page.Rev}, nil
}

// atRev reads an action that may name the revision that it answers, and that may have a line of turns.
func atRev(action func(rev *int, line game.Packed) game.Action) actionReader {
	return func(c echo.Context) (game.Action, error) {
		rev, err := forms.OptionalNumber(c, "rev")
		return action(rev, game.Packed(c.FormValue("line"))), err
	}
}

// always reads an action that has no fields.
func always(action game.Action) actionReader {
	return func(echo.Context) (game.Action, error) { return action, nil }
}
