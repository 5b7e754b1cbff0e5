package challenges

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/challenges"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func (s *server) lobby(c echo.Context) error {
	lobby, err := s.Lobby(c)
	if err != nil {
		return err
	}
	alert, err := s.SeekAlert(c)
	if err != nil {
		return err
	}
	return s.Show(c, view.Lobby(lobby, alert, ui.RememberedTerms(request.Preferences(c), account.LobbyTerms)))
}

func (s *server) seek(c echo.Context) error {
	terms, err := s.ReadTerms(c, account.LobbyTerms)
	if err == nil && terms.Odds.Size != 0 { // nobody is paired at odds unasked, so such a seek would find no one
		err = failure.WithDetail(forms.ErrNotOffered, "odds")
	}
	if terms.FromPosition() { // nor from a position
		terms.Setup, err = game.Setup{}, failure.WithDetail(forms.ErrNotOffered, "position")
	}
	again := func(problem string) (ui.Page, error) { return s.anyonePage(c, terms, problem) }
	if err != nil {
		return s.RefuseWith(c, err, again)
	}
	anyClock := c.FormValue("any") == "on"
	found, err := s.DB.Challenges.Seek(c.Request().Context(), request.Player(c).ID, terms, anyClock)
	switch {
	case err != nil:
		return s.RefuseWith(c, err, again)
	case found.Game != "":
		return web.Redirect(c, paths.Game(found.Game))
	default:
		return web.Redirect(c, paths.Challenge(found.Challenge))
	}
}

// showSeek is the page on which a player waits for a live game.
func (s *server) showSeek(c echo.Context, own model.Challenge) error {
	seeks, err := s.Listed(c, web.LiveSeeks)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(seeks), func(seek model.Challenge) bool { return seek.ID == own.ID })
	company, err := s.company(c)
	if err != nil {
		return err
	}
	return s.Show(c, view.Seek(own, others[:min(len(others), web.LobbyLength)], company))
}

// attend is how the page of a live seek says that it is still open, or is closing.
func (s *server) attend(there bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch found, err := s.DB.Challenges.Attend(c.Request().Context(), challengeID(c), request.Player(c).ID, there); {
		case err != nil:
			return err
		case found.Game != "":
			return web.Redirect(c, paths.Game(found.Game))
		case found.Challenge == "":
			return model.ErrChallengeClosed
		default:
			return c.NoContent(http.StatusNoContent)
		}
	}
}
