package challenges

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// ErrNoRematch refuses a rematch that is too early, against the computer or already declined.
var ErrNoRematch = problem.New(problem.Conflict, "no_rematch",
	"a rematch follows a finished game between two people, and is not offered again once declined")

// Rematch offers the opponent of a finished game another on the same terms but for the changes, or accepts their offer
// of just that. One with Tournament rules can also be offered in a stalled game, which goes on.
func (s Store) Rematch(
	ctx context.Context, id game.ID, by account.ID, changes model.RematchChanges,
) (model.Pairing, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (model.Pairing, error) {
		return rematch(ctx, t, id, by, changes)
	})
}

// rematch offers or accepts a rematch. It does not accept an opponent's offer on other terms, since the player has not
// seen those terms. A request that names its odds takes the place of such an offer, and any other leaves it standing.
func rematch(
	ctx context.Context, t *store.Tx, id game.ID, by account.ID, changes model.RematchChanges,
) (found model.Pairing, err error) {
	g, seat, err := games.LoadSeat(ctx, t.Queries, id, by)
	if err != nil {
		return found, err
	}
	terms, due := rematchTerms(g.Game.Terms, seat, changes), g.Game.Final() || changes.TournamentRules && g.Game.Stalled()
	latest, err := RematchOf(ctx, t.Queries, g, seat, t.Time())
	if err != nil {
		return model.Pairing{}, err
	}
	if err := g.CheckNotDeleted(); err != nil {
		return found, err
	}
	// An offer has the odds and the first turn as its maker sees them.
	open, own, offered := latest.Status == model.Open, latest.Challenger.ID == by, latest.Terms
	if !own {
		offered.Odds, offered.Setup = offered.Odds.Swapped(), offered.Setup.Swapped()
	}

	switch {
	case !due || g.Level() != 0 || latest.Status == model.Declined:
		err = ErrNoRematch
	case open && !own && offered == terms:
		found.Game, err = accept(ctx, t, latest, by)
	case latest.Status == model.Accepted, open && (offered == terms || changes.Odds == nil):
		found = model.Pairing{Game: latest.Game, Challenge: latest.ID}
	default:
		row := query.AddChallengeParams{
			ChallengerID: by, OpponentID: store.Nullable(g.Player(seat.Other())), RematchOf: store.Nullable(g.ID),
		}
		// The new offer comes first, since it may be refused.
		if found.Challenge, err = addChallenge(ctx, t, row, terms); err == nil && open {
			err = closeChallenge(ctx, t, latest, model.Withdrawn, 0)
		}
	}
	return found, err
}

// rematchTerms returns the terms of a game's rematch, if the player in that seat is its Challenger.
func rematchTerms(terms game.Terms, seat game.Seat, changes model.RematchChanges) game.Terms {
	terms.Binding, terms.Odds = false, terms.Odds.For(seat)
	terms.Setup = terms.Setup.For(seat).Swapped() // A position may favour one side, so the players change sides.
	if changes.TournamentRules {
		terms.Ruleset = engine.Tournament
	}
	if changes.Odds != nil {
		terms.Odds = *changes.Odds
	}
	if changes.MayBeUnrated && terms.Odds.Size != 0 {
		terms.Rated = false
	}
	return terms
}

// RematchOf returns a game's open or accepted rematch. Failing that, it returns the seat's own offer that was declined.
// An offer that was declined while the game was stalled is forgotten once the game ends.
func RematchOf(
	ctx context.Context, q *query.Queries, g games.Stored, seat game.Seat, now time.Time,
) (found model.Challenge, err error) {
	offered, err := q.Rematches(ctx, store.Nullable(g.ID))
	if err != nil {
		return model.Challenge{}, err
	}
	for i, c := range challengesOf(offered, now) {
		if c.Status == model.Accepted || c.Status == model.Open {
			return c, nil
		}
		stillCounts := !g.Game.Over() || offered[i].CreatedAt >= g.UpdatedAt
		if c.Status == model.Declined && c.Challenger.ID == g.Player(seat) && stillCounts {
			found = c
		}
	}
	return found, nil
}

// LiveRematches lists all open offers of a live rematch.
func (s Store) LiveRematches(ctx context.Context) ([]model.Challenge, error) {
	rows, err := s.db.Reader.LiveRematches(ctx, s.db.Now().Add(liveLife).UnixMilli())
	return challengesOf(rows, s.db.Now()), err
}

// Lapse has a challenge expire now, if it is still open.
func (s Store) Lapse(ctx context.Context, id model.ChallengeID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		c, err := loadChallenge(ctx, t.Queries, id, t.Time())
		if err != nil || c.Status != model.Open {
			return err
		}
		return closeChallenge(ctx, t, c, model.Expired, 0)
	})
}

// runBefore is the running score that a challenge's game begins with.
func runBefore(ctx context.Context, t *store.Tx, c model.Challenge) (game.Score, error) {
	id, err := t.RematchedGame(ctx, c.ID)
	if err != nil {
		return game.Score{}, store.OrMissing(err, nil)
	}
	last, err := games.Load(ctx, t.Queries, id)
	return last.RunFor(c.Challenger.ID), err
}

// wakeWatchersOfLastGame tells those who watched a game that its rematch has begun, if they may see that.
func wakeWatchersOfLastGame(ctx context.Context, t *store.Tx, c model.Challenge) error {
	if !c.Rematch || !c.Public {
		return nil
	}
	id, err := t.RematchedGame(ctx, c.ID)
	if err != nil {
		return store.OrMissing(err, nil)
	}
	t.Wake(model.GameTopic(id))
	return nil
}
