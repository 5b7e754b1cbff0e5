package play

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// A local game is one for two at one device. It lives in its path, as
// paths.LocalGame writes it, and nothing of it is stored.

func (s *server) readLocal(c echo.Context) (*game.Line, error) {
	path := cmp.Or(c.Param("game"), "-."+string(request.Preferences(c).Of(account.LocalTerms)))
	played, code, _ := strings.Cut(path, ".")
	played, drawn := strings.CutSuffix(played, view.DrawnEnding)
	picks, turns, whole := strings.Cut(played, "-")
	g, err := game.FromCode(code)
	if err != nil || !whole || len(picks)%2 != 0 {
		return nil, echo.ErrNotFound
	}
	if err := s.ChargeTurns(c, game.Packed(turns).Len()); err != nil {
		return nil, err
	}
	line := &game.Line{Game: g}
	for _, digit := range picks {
		if line.Do(actor(line), game.Pick{Number: forms.PairNumber(string(digit))}) != nil {
			return nil, echo.ErrNotFound
		}
	}
	if line.Follow(game.Packed(turns)) != nil || drawn && !agreeToDraw(line) {
		return nil, echo.ErrNotFound
	}
	return line, nil
}

// agreeToDraw ends a stalled game in a draw, and reports whether it could.
func agreeToDraw(line *game.Line) bool {
	offer := game.Propose{What: game.Draw}
	return line.Stalled() && line.Do(game.Challenger, offer) == nil && line.Do(game.Accepter, game.Accept(offer)) == nil
}

// actor is the seat that acts next. The challenger picks first.
func actor(line *game.Line) game.Seat {
	switch {
	case line.Started():
		return line.ToMove()
	case line.Secret[game.Challenger] == 0:
		return game.Challenger
	default:
		return game.Accepter
	}
}

func (s *server) localGame(c echo.Context, line *game.Line) game.Snapshot {
	language := request.Language(c)
	return game.Snapshot{
		View: line.SeenBy(actor(line)), ID: "local", Turns: line.Turns, Begun: s.Now(),
		Names: [2]string{language.Say("local.light", i18n.Args{}), language.Say("local.dark", i18n.Args{})},
	}
}

func (s *server) localPage(c echo.Context, line *game.Line, form view.Form) ui.Page {
	return view.Local(s.localGame(c, line), line.Secret[game.Challenger], form)
}

func (s *server) local(c echo.Context) error {
	line, err := s.readLocal(c)
	if err != nil {
		return err
	}
	return s.Show(c, s.localPage(c, line, view.Form{}))
}

func (s *server) localRecord(c echo.Context) error {
	line, err := s.readLocal(c)
	if err != nil {
		return err
	}
	return s.ShowRecord(c, "local", record.Of(s.localGame(c, line)).String())
}

// actLocally makes the handler for an action on a local game. Every action goes through it.
func (s *server) actLocally(read actionReader) echo.HandlerFunc {
	return func(c echo.Context) error {
		line, err := s.readLocal(c)
		if err != nil {
			return err
		}
		if err := s.applyLocally(c, line, read); err != nil {
			return s.RefuseAction(c, err, func(form view.Form) (ui.Page, error) { return s.localPage(c, line, form), nil })
		}
		switch {
		case request.FromHTMX(c) || line.Secret != game.Picks{}:
			return s.Show(c, s.localPage(c, line, view.Form{}))
		default:
			return web.Redirect(c, paths.LocalGame(line.State, line.Turns))
		}
	}
}

// applyLocally applies a request's action. A round's first pick is carried in the next form, as "locked",
// since the second player could read it in the address bar. The game's very first pick may also choose the terms.
func (s *server) applyLocally(c echo.Context, line *game.Line, read actionReader) error {
	action, err := read(c)
	if err != nil {
		return err
	}
	if len(line.Rounds) == 0 && !line.UnderWay() && c.FormValue("rules")+c.FormValue("points")+c.FormValue("odds") != "" {
		terms, err := s.ReadRules(c, account.LocalTerms)
		if err != nil {
			return err
		}
		line.Game = terms.NewGame(game.Match{})
	}
	if locked := c.FormValue("locked"); locked != "" {
		if err := line.Do(game.Challenger, game.Pick{Number: forms.PairNumber(locked)}); err != nil {
			return err
		}
	}
	return line.Do(actor(line), action)
}
