package challenges

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// Accept turns a challenge into a game. If the same player accepts again, they get the same game.
func (s Store) Accept(ctx context.Context, id model.ChallengeID, by account.ID) (game.ID, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (game.ID, error) {
		c, err := loadChallenge(ctx, t.Queries, id, t.Time())
		if err != nil {
			return "", err
		}
		return accept(ctx, t, c, by)
	})
}

// ErrMembersOnly refuses a guest a game that is rated, or from the lobby.
var ErrMembersOnly = problem.New(problem.SignedOut, "signed_out", "that challenge needs an account")

// AcceptAsGuest is Accept for a guest. If by is zero, it first makes a new guest. The nickname becomes the guest's
// name, and is required unless they already have one. It also returns the guest's ID.
func (s Store) AcceptAsGuest(
	ctx context.Context, id model.ChallengeID, by account.ID, nickname string,
) (game.ID, account.ID, error) {
	var guest account.ID
	game, err := store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (game.ID, error) {
		c, err := loadChallenge(ctx, t.Queries, id, t.Time())
		if err != nil {
			return "", err
		}
		if !c.OpenToGuests() {
			return "", ErrMembersOnly
		}
		if acceptedBy(c, by) {
			guest = by
			return c.Game, nil
		}
		// Naming the guest is a write, so whatever can refuse them is asked before it.
		if err := checkAccept(ctx, t, c, by); err != nil {
			return "", err
		}
		if guest, err = players.NameGuest(ctx, t, by, nickname); err != nil {
			return "", err
		}
		return accept(ctx, t, c, guest)
	})
	return game, guest, err
}

func acceptedBy(c model.Challenge, by account.ID) bool {
	return c.Status == model.Accepted && c.Opponent.ID == by
}

// checkAccept refuses a challenge that a player cannot accept. by is zero for a guest who has yet to be made.
func checkAccept(ctx context.Context, t *store.Tx, c model.Challenge, by account.ID) error {
	if err := policy.MayAccept(c, by); err != nil {
		return err
	}
	if err := players.CheckNotBlocked(ctx, t, c.Challenger.ID, by); err != nil {
		return err
	}
	if err := games.CheckRoom(ctx, t, c.Challenger.ID, by); err != nil || !c.IsLive() {
		return err
	}
	return games.CheckNotBusy(ctx, t, by, c.Challenger.ID, by)
}

func accept(ctx context.Context, t *store.Tx, c model.Challenge, by account.ID) (game.ID, error) {
	if acceptedBy(c, by) {
		return c.Game, nil
	}
	if err := checkAccept(ctx, t, c, by); err != nil {
		return "", err
	}
	challengerIsBot, accepterIsBot, err := bots(ctx, t, c, by)
	if err != nil {
		return "", err
	}
	if c.Listed && accepterIsBot && !challengerIsBot {
		return "", players.ErrPeopleOnly
	}
	c.Opponent.ID, t.Actor = by, by
	spec := games.New{
		Game: c.NewGame(game.Match{}), Players: [2]account.ID{c.Challenger.ID, by}, Origin: game.FromFriend,
	}
	if c.Listed {
		spec.Origin = game.FromLobby
	}
	if spec.Run, err = runBefore(ctx, t, c); err != nil {
		return "", err
	}
	if err := wakeWatchersOfLastGame(ctx, t, c); err != nil {
		return "", err
	}
	g, err := games.Add(ctx, t, spec)
	if err != nil {
		return "", err
	}
	switch err := closeChallenge(ctx, t, c, model.Accepted, g.ID); {
	case err != nil:
		return "", err
	case c.IsLive():
		return g.PublicID, StopWaiting(ctx, t, by, c.Challenger.ID)
	case c.Listed:
		return g.PublicID, withdrawOwnListing(ctx, t, g)
	default:
		return g.PublicID, nil
	}
}

// StopWaiting withdraws the live seeks and rematch offers of players who have sat down to a live game.
// Whatever seats a player at one must call it, since any seek that is open is offered to others.
func StopWaiting(ctx context.Context, t *store.Tx, seated ...account.ID) error {
	for _, player := range seated {
		open, err := t.OpenChallenges(ctx, player)
		if err != nil {
			return err
		}
		for _, row := range open {
			c := challengeOf(row, t.Time())
			if c.Challenger.ID != player || !c.IsLive() || !c.Listed && !row.RematchOf.Valid {
				continue
			}
			if err := closeChallenge(ctx, t, c, model.Withdrawn, 0); err != nil {
				return err
			}
		}
	}
	return nil
}

// withdrawOwnListing withdraws the accepter's own challenge in the lobby for the game that they now have.
func withdrawOwnListing(ctx context.Context, t *store.Tx, g games.Stored) error {
	accepter, terms := g.Player(game.Accepter), g.Game.Terms
	terms.Odds, terms.Setup = terms.Odds.For(game.Accepter), terms.Setup.For(game.Accepter)
	open, err := t.OpenChallenges(ctx, accepter)
	if err != nil {
		return err
	}
	for _, c := range challengesOf(open, t.Time()) {
		if c.Listed && c.Challenger.ID == accepter && c.Terms == terms {
			if err := closeChallenge(ctx, t, c, model.Withdrawn, 0); err != nil {
				return err
			}
			return games.Notify(ctx, t, g, game.Accepter, model.Unlisted)
		}
	}
	return nil
}

// bots reports whether the challenger is a bot, and whether the player who would accept is one.
func bots(ctx context.Context, t *store.Tx, c model.Challenge, by account.ID) (challenger, accepter bool, _ error) {
	one, err := t.PlayerByID(ctx, c.Challenger.ID)
	if err != nil {
		return false, false, err
	}
	other, err := t.PlayerByID(ctx, by)
	if err != nil {
		return false, false, err
	}
	return one.Bot, other.Bot, nil
}
