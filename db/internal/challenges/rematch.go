package challenges

import (
	"cmp"
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/problem"
)

// ErrNoRematch refuses a rematch that is too early, against the computer or already declined.
var ErrNoRematch = problem.New(problem.Conflict, "no_rematch",
	"a rematch follows a finished game between two people, and is not offered again once declined")

// Rematch offers another game, or accepts the opponent's offer. It leaves alone an offer on other
// terms, since the player has yet to see them.
func Rematch(ctx context.Context, t *store.Tx, id match.ID, by account.ID, tournament bool) (found Pairing, err error) {
	g, seat, err := games.LoadSeat(ctx, t.Queries, id, by)
	if err != nil {
		return found, err
	}
	terms, due := g.Match.Terms, g.Match.Final()
	terms.Binding = false
	if tournament {
		terms.Ruleset, due = engine.Tournament, due || g.Match.Stalled()
	}
	latest, err := RematchOf(ctx, t.Queries, g, seat, t.Time())
	if err := cmp.Or(err, g.CheckNotDeleted()); err != nil {
		return found, err
	}

	switch {
	case !due || g.Level() != 0 || latest.Status == club.Declined:
		err = ErrNoRematch
	case latest.Status == club.Accepted || latest.Challenger.ID == by || latest.Status == club.Open && latest.Terms != terms:
		found = Pairing{latest.Game, latest.ID}
	case latest.Status == club.Open:
		found.Game, err = accept(ctx, t, latest, by)
	default:
		row := query.AddChallengeParams{ChallengerID: by, OpponentID: store.Nullable(g.Player(seat.Other())), RematchOf: store.Nullable(g.ID)}
		found.Challenge, err = addChallenge(ctx, t, row, terms)
	}
	return found, err
}

// RematchOf is a game's rematch that is open or accepted, or else the seat's own
// that was declined. One that was declined while the game was stalled counts only until its end.
func RematchOf(ctx context.Context, q *query.Queries, g games.Stored, seat match.Seat, now time.Time) (found club.Challenge, err error) {
	offered, err := q.Rematches(ctx, store.Nullable(g.ID))
	for i, c := range challengesOf(offered, now) {
		if c.Status == club.Accepted || c.Status == club.Open {
			return c, err
		}
		if c.Status == club.Declined && c.Challenger.ID == g.Player(seat) && (!g.Match.Over() || offered[i].CreatedAt >= g.UpdatedAt) {
			found = c
		}
	}
	return found, err
}

// LiveRematches lists all open offers of a live rematch.
func (s Store) LiveRematches(ctx context.Context) ([]club.Challenge, error) {
	rows, err := s.Reader.LiveRematches(ctx, s.Now().Add(liveLife).UnixMilli())
	return challengesOf(rows, s.Now()), err
}

// Lapse has a challenge expire now, if it is still open.
func (s Store) Lapse(ctx context.Context, id club.ChallengeID) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		c, err := loadChallenge(ctx, t.Queries, id, t.Time())
		if err != nil || c.Status != club.Open {
			return err
		}
		return closeChallenge(ctx, t, c, club.Expired, 0)
	})
}

// runBefore is the running score that a challenge's game begins with.
func runBefore(ctx context.Context, t *store.Tx, c club.Challenge) (match.Score, error) {
	id, err := t.RematchedGame(ctx, c.ID)
	if err != nil {
		return match.Score{}, store.OrMissing(err, nil)
	}
	last, err := games.Load(ctx, t.Queries, id)
	return last.RunFor(c.Challenger.ID), err
}
