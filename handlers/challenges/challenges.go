package challenges

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/challenges"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

var errListedByName = web.Invalid("error.listed_by_name")

func (s *server) challengeForm(c echo.Context) error {
	return s.Show(c, view.New(ui.Form{Typed: c.QueryParam("opponent")}, ui.RememberedTerms(web.Preferences(c), account.FriendTerms)))
}

func (s *server) addChallenge(c echo.Context) error {
	if c.FormValue("bot") != "" {
		return s.playComputer(c)
	}
	return auth.Member(s.challengePerson)(c)
}

func (s *server) challengePerson(c echo.Context) error {
	terms, err := s.ReadTerms(c, account.FriendTerms)
	var id model.ChallengeID
	if err == nil {
		id, err = s.makeChallenge(c, terms)
	}
	if err != nil {
		return s.Refuse(c, err, func(problem string) ui.Page {
			return view.New(ui.Form{Typed: c.FormValue("opponent"), Problem: problem}, terms)
		})
	}
	return web.Redirect(c, paths.Challenge(id))
}

func (s *server) makeChallenge(c echo.Context, terms game.Terms) (model.ChallengeID, error) {
	ctx, player, opponent := c.Request().Context(), web.Player(c).ID, c.FormValue("opponent")
	switch listed, err := web.Switch(c, "listed"); {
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
	asked, err := game.ParseTerms(c.FormValue("rules"), "")
	if err != nil {
		return err
	}
	offer := s.DB.Challenges.Rematch
	if asked.Ruleset == engine.Tournament {
		offer = s.DB.Challenges.TournamentRematch
	}
	found, err := offer(c.Request().Context(), web.GameID(c), web.Player(c).ID)
	if err != nil {
		return err
	}
	game := cmp.Or(found.Game, web.GameID(c))
	if web.WantsJSON(c) {
		return api.Answer(c, s.Site, game)
	}
	return web.Redirect(c, paths.Game(game))
}
