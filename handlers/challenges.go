package handlers

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

var (
	errNotOffered   = errors.New("option not offered")
	errListedByName = errors.New("a challenge by name cannot be listed")
)

func (s *server) challengeForm(c echo.Context) error {
	return s.show(c, views.NewChallenge(views.Form{Typed: c.QueryParam("opponent")}, views.RememberedTerms(preferencesOf(c), account.FriendTerms)))
}

func (s *server) addChallenge(c echo.Context) error {
	if c.FormValue("bot") != "" {
		return s.playComputer(c)
	}
	return member(s.challengePerson)(c)
}

func (s *server) challengePerson(c echo.Context) error {
	terms, err := s.readTerms(c, account.FriendTerms)
	var id club.ChallengeID
	if err == nil {
		id, err = s.makeChallenge(c, terms)
	}
	if err != nil {
		return s.refuse(c, err, func(problem string) views.Page {
			return views.NewChallenge(views.Form{Typed: c.FormValue("opponent"), Problem: problem}, terms)
		})
	}
	return redirect(c, views.ChallengePath(id))
}

func (s *server) makeChallenge(c echo.Context, terms match.Terms) (club.ChallengeID, error) {
	ctx, player, opponent := c.Request().Context(), playerOf(c).ID, c.FormValue("opponent")
	switch listed, err := readSwitch(c, "listed"); {
	case err != nil:
		return "", err
	case strings.TrimSpace(opponent) == "" || c.FormValue("link") == "on":
		return s.db.Invite(ctx, player, terms, listed)
	case listed:
		return "", errListedByName
	default:
		return s.db.ChallengePlayer(ctx, player, account.KeyOf(opponent), terms)
	}
}

func (s *server) challenge(c echo.Context) error {
	challenge, err := s.db.Challenge(c.Request().Context(), club.ChallengeID(c.Param("id")))
	if err != nil {
		return err
	}
	reader := playerOf(c).ID
	if challenge.Status == club.Accepted && (reader == challenge.Challenger.ID || reader == challenge.Opponent.ID) {
		return redirect(c, views.GamePath(challenge.Game))
	}
	return s.show(c, views.ChallengePage(challenge, reader))
}

func (s *server) accept(c echo.Context) error {
	game, err := s.db.Accept(c.Request().Context(), club.ChallengeID(c.Param("id")), playerOf(c).ID)
	if err != nil {
		return err
	}
	return redirect(c, views.GamePath(game))
}

// callOff declines or withdraws a challenge.
func callOff(how func(context.Context, club.ChallengeID, account.ID) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := how(c.Request().Context(), club.ChallengeID(c.Param("id")), playerOf(c).ID); err != nil {
			return err
		}
		return redirect(c, nextPath(c))
	}
}

// rematch leads to the new game or, while the offer waits, back to the old one.
func (s *server) rematch(c echo.Context) error {
	asked, err := match.ParseTerms(c.FormValue("rules"), "")
	if err != nil {
		return err
	}
	offer := s.db.Rematch
	if asked.Ruleset == engine.Tournament {
		offer = s.db.TournamentRematch
	}
	found, err := offer(c.Request().Context(), gameID(c), playerOf(c).ID)
	if err != nil {
		return err
	}
	return redirect(c, views.GamePath(cmp.Or(found.Game, gameID(c))))
}
