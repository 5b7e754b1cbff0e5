package challenges

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/challenges"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

var errListedByName = problem.New(problem.Invalid, "listed_by_name", "a challenge by name cannot be listed")

func (s *server) addChallenge(c echo.Context) error {
	if c.FormValue("bot") != "" {
		return s.playComputer(c)
	}
	if err := route.Member.Check(c); err != nil {
		return err
	}
	return s.challengePerson(c)
}

func (s *server) challengePerson(c echo.Context) error {
	terms, err := s.ReadTerms(c, account.FriendTerms)
	again := func(problem string) ui.Page {
		form := ui.Form{Typed: c.FormValue("opponent"), Problem: problem}
		return view.WithFriend(view.FriendForm{Form: form, Terms: terms, ByName: form.Typed != ""})
	}
	if err != nil {
		return s.Refuse(c, err, again)
	}
	id, err := s.makeChallenge(c, terms)
	if err != nil {
		return s.Refuse(c, err, again)
	}
	return web.Redirect(c, paths.Challenge(id))
}

func (s *server) makeChallenge(c echo.Context, terms game.Terms) (model.ChallengeID, error) {
	ctx, player, opponent := c.Request().Context(), request.Player(c).ID, c.FormValue("opponent")
	switch listed, err := forms.Switch(c, "listed"); {
	case err != nil:
		return "", err
	case strings.TrimSpace(opponent) == "" || c.FormValue("link") == "on":
		return s.DB.Challenges.Invite(ctx, player, terms, listed)
	case listed:
		return "", errListedByName
	default:
		return s.DB.Challenges.ChallengePlayer(ctx, player, account.KeyOf(opponent), terms)
	}
}

// rematch leads to the new game or, while the offer waits, back to the old one.
func (s *server) rematch(c echo.Context) error {
	changes, err := readRematch(c)
	if err != nil {
		return err
	}
	found, err := s.DB.Challenges.Rematch(c.Request().Context(), request.GameID(c), request.Player(c).ID, changes)
	if err != nil {
		return err
	}
	game := cmp.Or(found.Game, request.GameID(c))
	if request.WantsJSON(c) {
		return api.Answer(c, s.Site, game)
	}
	return web.Redirect(c, paths.Game(game))
}

// readRematch keeps a game's odds unless the form names others, which may be none.
func readRematch(c echo.Context) (model.RematchChanges, error) {
	asked, rulesErr := game.ParseTerms(c.FormValue("rules"), "")
	asked, oddsErr := forms.Odds(c, asked)
	unrated, unratedErr := forms.Switch(c, "unrated")
	changes := model.RematchChanges{TournamentRules: asked.Ruleset == engine.Tournament, MayBeUnrated: unrated}
	if strings.TrimSpace(c.FormValue("odds")) != "" {
		changes.Odds = &asked.Odds
	}
	return changes, cmp.Or(rulesErr, oddsErr, unratedErr)
}
