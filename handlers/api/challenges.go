package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/request"
)

// lobbyLength is how many listed challenges a reply has.
const lobbyLength = 100

type challengeReply struct {
	ID         model.ChallengeID `json:"id"`
	Challenger account.Name      `json:"challenger"`
	Bot        bool              `json:"bot"`
	Opponent   *account.Name     `json:"opponent"`
	Days       game.Days         `json:"days"`
	Clock      *string           `json:"clock"`
	Rated      bool              `json:"rated"`
	Rules      string            `json:"rules"`
	Points     game.Points       `json:"points"`
	Odds       *oddsReply        `json:"odds"`
	Start      *setupReply       `json:"start"`
}

type challengesReply struct {
	Incoming []challengeReply `json:"incoming"`
	Outgoing []challengeReply `json:"outgoing"`
	Lobby    []challengeReply `json:"lobby"`
}

func challengeOf(c model.Challenge, all model.Bulletin) challengeReply {
	names := [2]string{string(c.Challenger.Name), string(c.Opponent.Name)}
	reply := challengeReply{
		ID: c.ID, Challenger: c.Challenger.Name, Days: c.Days, Rated: c.Rated,
		Rules: c.Ruleset.String(), Points: max(c.Points, 1),
		Odds: oddsReplyFor(c.Odds, names), Start: setupReplyFor(c.Terms, names),
	}
	reply.Bot = all.Badges[c.Challenger.Name] == model.BotBadge
	if c.Opponent.ID != 0 {
		reply.Opponent = &c.Opponent.Name
	}
	if c.IsLive() {
		reply.Clock = new(c.Control.String())
	}
	return reply
}

func (s *server) challenges(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c).ID
	open, err := s.DB.Challenges.OpenChallenges(ctx, player)
	if err != nil {
		return err
	}
	listed, err := s.DB.Challenges.Listed(ctx, player, lobbyLength)
	if err != nil {
		return err
	}
	bulletin, err := s.DB.Bulletin(ctx)
	if err != nil {
		return err
	}
	reply := challengesReply{[]challengeReply{}, []challengeReply{}, []challengeReply{}}
	for _, challenge := range open {
		if challenge.Challenger.ID == player {
			reply.Outgoing = append(reply.Outgoing, challengeOf(challenge, bulletin))
		} else {
			reply.Incoming = append(reply.Incoming, challengeOf(challenge, bulletin))
		}
	}
	for _, challenge := range listed {
		if challenge.Challenger.ID != player {
			reply.Lobby = append(reply.Lobby, challengeOf(challenge, bulletin))
		}
	}
	return c.JSON(http.StatusOK, reply)
}
