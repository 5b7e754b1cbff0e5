package db

import (
	"cmp"
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// Why the answer to a challenge can be refused.
var (
	ErrOwnChallenge     = errors.New("you cannot answer your own challenge")
	ErrNotYourChallenge = errors.New("this challenge is someone else's")
	ErrChallengeClosed  = errors.New("this challenge is no longer open")
)

// Accept turns a challenge into a game. The accepter's repeat leads to the
// same game.
func (d *DB) Accept(ctx context.Context, id club.ChallengeID, by account.ID) (match.ID, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (match.ID, error) {
		c, err := loadChallenge(ctx, t.Queries, id, t.time())
		if err != nil {
			return "", err
		}
		return t.accept(ctx, c, by)
	})
}

func (t *tx) accept(ctx context.Context, c club.Challenge, by account.ID) (match.ID, error) {
	switch {
	case c.Challenger.ID == by:
		return "", ErrOwnChallenge
	case c.Status == club.Accepted && c.Opponent.ID == by:
		return c.Game, nil
	case c.Status != club.Open:
		return "", ErrChallengeClosed
	case c.Opponent.ID != 0 && c.Opponent.ID != by:
		return "", ErrNotYourChallenge
	}
	if err := cmp.Or(t.checkWelcome(ctx, c.Challenger.ID, by), t.checkRoom(ctx, c.Challenger.ID, by)); err != nil {
		return "", err
	}
	c.Opponent.ID, t.actor = by, by
	g, err := t.addGame(ctx, c.Terms.Game(match.Series{}), [2]account.ID{c.Challenger.ID, by}, "")
	if err != nil {
		return "", err
	}
	if err := t.closeChallenge(ctx, c, club.Accepted, g.ID); err != nil || !c.Listed {
		return g.PublicID, err
	}
	return g.PublicID, t.unlist(ctx, g)
}

// unlist withdraws the accepter's own challenge in the lobby for the game that they now have.
func (t *tx) unlist(ctx context.Context, g storedGame) error {
	accepter := g.player(match.Accepter)
	open, err := t.OpenChallenges(ctx, accepter)
	for _, c := range challengesOf(open, t.time()) {
		if c.Listed && c.Challenger.ID == accepter && c.Terms == g.match.Terms {
			return errors.Join(t.closeChallenge(ctx, c, club.Withdrawn, 0), t.tell(ctx, g, match.Accepter, club.Unlisted))
		}
	}
	return err
}

// Decline refuses a challenge made to the player by name.
func (d *DB) Decline(ctx context.Context, id club.ChallengeID, by account.ID) error {
	return d.callOff(ctx, id, club.Declined, func(c club.Challenge) bool { return c.Opponent.ID == by })
}

// Withdraw takes back the player's own challenge.
func (d *DB) Withdraw(ctx context.Context, id club.ChallengeID, by account.ID) error {
	return d.callOff(ctx, id, club.Withdrawn, func(c club.Challenge) bool { return c.Challenger.ID == by })
}

func (d *DB) callOff(ctx context.Context, id club.ChallengeID, status club.Status, allowed func(club.Challenge) bool) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		switch c, err := loadChallenge(ctx, t.Queries, id, t.time()); {
		case err != nil:
			return err
		case !allowed(c):
			return ErrNotYourChallenge
		case c.Status == status:
			return nil
		case c.Status != club.Open:
			return ErrChallengeClosed
		default:
			return t.closeChallenge(ctx, c, status, 0)
		}
	})
}

// endChallenges withdraws or voids a player's open challenges with some others.
func (t *tx) endChallenges(ctx context.Context, player account.ID, with func(account.ID) bool) error {
	open, err := t.OpenChallenges(ctx, player)
	for _, c := range challengesOf(open, t.time()) {
		status, other := club.Void, c.Challenger.ID
		if other == player {
			status, other = club.Withdrawn, c.Opponent.ID
		}
		if err == nil && with(other) {
			err = t.closeChallenge(ctx, c, status, 0)
		}
	}
	return err
}

// closeChallenge tells the challenger, unless it is their own doing or a game will.
func (t *tx) closeChallenge(ctx context.Context, c club.Challenge, status club.Status, game int64) error {
	if t.concern(c.Challenger.ID, c.Opponent.ID); c.Listed {
		t.announce(Lobby)
	}
	err := t.CloseChallenge(ctx, query.CloseChallengeParams{ID: c.ID, Status: status, OpponentID: nullable(c.Opponent.ID), GameID: nullable(game)})
	if err != nil {
		return err
	}
	if err := t.RetireChallengeNotices(ctx, challengeKey(c.ID)); err != nil {
		return err
	}
	kind, told := map[club.Status]club.NoticeKind{club.Declined: club.Refused, club.Expired: club.Lapsed, club.Void: club.Voided}[status]
	if !told {
		return nil
	}
	other := cmp.Or(c.Opponent.ID, c.Challenger.ID)
	return t.notify(ctx, query.AddNoticeParams{PlayerID: c.Challenger.ID, Kind: kind, OtherID: other, ChallengeID: challengeKey(c.ID)}, false)
}
