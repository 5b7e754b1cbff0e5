package handlers

import (
	"context"
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/views"
)

var errNotOffered = errors.New("option not offered")

var fates = map[db.ChallengeStatus]views.Fate{
	db.ChallengeOpen:      views.Open,
	db.ChallengeAccepted:  views.Taken,
	db.ChallengeDeclined:  views.Declined,
	db.ChallengeWithdrawn: views.Withdrawn,
}

func challengePath(id db.ChallengeID) string { return "/challenges/" + string(id) }

func challengeView(c db.Challenge, viewer account.ID) views.Challenge {
	return views.Challenge{
		Path: challengePath(c.ID), Challenger: string(c.Challenger.Name), Opponent: string(c.Opponent.Name),
		Mine: c.Challenger.ID == viewer, ForMe: viewer != 0 && c.Opponent.ID == viewer,
		Fate: fates[c.Status], Created: c.Created,
	}
}

func (s *server) challengeForm(c echo.Context) error {
	return s.show(c, views.NewChallenge(views.Form{Typed: c.QueryParam("opponent")}))
}

// addChallenge limits visitors, since each of their games makes a guest.
func (s *server) addChallenge(limited echo.MiddlewareFunc) echo.HandlerFunc {
	asGuest, asMember := limited(s.playComputer), member(s.challengePerson)
	return func(c echo.Context) error {
		switch {
		case c.FormValue("bot") == "":
			return asMember(c)
		case playerOf(c).ID == 0:
			return asGuest(c)
		default:
			return s.playComputer(c)
		}
	}
}

// refuseOptions refuses what would otherwise make a game other than the one asked for.
func refuseOptions(c echo.Context, options ...string) error {
	for _, option := range options {
		if value := c.FormValue(option); value != "" && value != "0" {
			return fieldError{errNotOffered, option}
		}
	}
	return nil
}

func (s *server) challengePerson(c echo.Context) error {
	id, err := s.makeChallenge(c)
	if err != nil {
		return s.refuse(c, err, func(problem string) views.Page {
			return views.NewChallenge(views.Form{Typed: c.FormValue("opponent"), Problem: problem})
		})
	}
	return redirect(c, challengePath(id))
}

func (s *server) makeChallenge(c echo.Context) (db.ChallengeID, error) {
	if err := refuseOptions(c, "days", "listed", "rated"); err != nil {
		return "", err
	}
	ctx, player, opponent := c.Request().Context(), playerOf(c).ID, c.FormValue("opponent")
	if strings.TrimSpace(opponent) == "" {
		return s.db.Invite(ctx, player)
	}
	return s.db.ChallengePlayer(ctx, player, account.KeyOf(opponent))
}

func (s *server) challenge(c echo.Context) error {
	challenge, err := s.db.Challenge(c.Request().Context(), db.ChallengeID(c.Param("id")))
	if err != nil {
		return err
	}
	view := challengeView(challenge, playerOf(c).ID)
	if view.Fate == views.Taken && (view.Mine || view.ForMe) {
		return redirect(c, views.GamePath(challenge.Game))
	}
	return s.show(c, views.ChallengePage(view, c.Scheme()+"://"+c.Request().Host))
}

func (s *server) accept(c echo.Context) error {
	game, err := s.db.Accept(c.Request().Context(), db.ChallengeID(c.Param("id")), playerOf(c).ID)
	if err != nil {
		return err
	}
	return redirect(c, views.GamePath(game))
}

// callOff declines or withdraws a challenge.
func callOff(how func(context.Context, db.ChallengeID, account.ID) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := how(c.Request().Context(), db.ChallengeID(c.Param("id")), playerOf(c).ID); err != nil {
			return err
		}
		return redirect(c, "/")
	}
}
