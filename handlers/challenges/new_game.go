package challenges

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/challenges"
	"zarsiztavla/views/ui"
)

func (s *server) whom(c echo.Context) error { return s.Show(c, view.Whom()) }

// firstTerms are those that a form starts with: the last that were chosen in it, but for what its address names.
// That may be odds, and a position with its rules.
func firstTerms(c echo.Context, form account.Preference) (game.Terms, error) {
	remembered := ui.RememberedTerms(request.Preferences(c), form)
	named, rulesErr := game.ParseTerms(c.QueryParam("rules"), "")
	named, oddsErr := forms.Odds(c, named)
	named, setupErr := forms.Setup(c, named)
	if !named.FromPosition() {
		remembered.Odds = named.Odds
		return remembered, cmp.Or(oddsErr, setupErr)
	}
	named.Days, named.Control, named.Public = remembered.Days, remembered.Control, remembered.Public
	return named, cmp.Or(rulesErr, oddsErr, setupErr)
}

// friendForm invites a friend. For htmx it is only the suggestion for the typed name.
func (s *server) friendForm(c echo.Context) (err error) {
	form := view.FriendForm{
		Form:   ui.Form{Typed: c.QueryParam("opponent")},
		ByName: c.QueryParams().Has("opponent"),
	}
	if form.Terms, err = firstTerms(c, account.FriendTerms); err != nil {
		return err
	}
	if form.Typed != "" {
		ctx, player, opponent := c.Request().Context(), request.Player(c).ID, account.KeyOf(form.Typed)
		if form.Suggestion, err = s.DB.Challenges.SuggestOdds(ctx, player, opponent, form.Terms.IsLive()); err != nil {
			return err
		}
	}
	if request.FromHTMX(c) && form.ByName {
		return s.Show(c, view.Suggestion(form))
	}
	return s.Show(c, view.WithFriend(form))
}

func (s *server) anyoneForm(c echo.Context) error {
	page, err := s.anyonePage(c, ui.RememberedTerms(request.Preferences(c), account.LobbyTerms), "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) anyonePage(c echo.Context, terms game.Terms, problem string) (ui.Page, error) {
	company, err := s.company(c)
	if err != nil {
		return ui.Page{}, err
	}
	listed, err := s.Listed(c, web.WholeLobby)
	if err != nil {
		return ui.Page{}, err
	}
	for _, challenge := range listed {
		if challenge.Challenger.ID != request.Player(c).ID {
			company.Waiting++
		}
	}
	return view.WithAnyone(terms, company, problem), nil
}

// company counts the others who are online, and finds the level to offer. It does not count the lobby.
func (s *server) company(c echo.Context) (view.Company, error) {
	achievements, err := s.Achievements(c)
	if err != nil {
		return view.Company{}, err
	}
	online := s.Presence.OthersOnline(request.Player(c).ID, s.Now())
	return view.Company{Online: online, Level: ui.LevelToOffer(achievements)}, nil
}

func (s *server) computerForm(c echo.Context) error {
	terms, err := firstTerms(c, account.ComputerTerms)
	if err != nil {
		return err
	}
	page, err := s.computerPage(c, view.ComputerForm{Terms: terms})
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) computerPage(c echo.Context, form view.ComputerForm) (page ui.Page, err error) {
	if form.Achievements, err = s.Achievements(c); err != nil {
		return ui.Page{}, err
	}
	return view.WithComputer(form), nil
}
