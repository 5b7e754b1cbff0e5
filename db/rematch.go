package db

import (
	"cmp"
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// ErrNoRematch refuses a rematch that is too early, against the computer or already declined.
var ErrNoRematch = errors.New("a rematch follows a finished game between two people, and is not offered again once declined")

// Rematch offers the opponent of a finished game another on the same terms, or
// accepts their offer.
func (d *DB) Rematch(ctx context.Context, id match.ID, by account.ID) (Pairing, error) {
	return d.rematch(ctx, id, by, false)
}

// TournamentRematch is Rematch under Tournament rules. It can also be offered in a game that
// has stalled, which goes on.
func (d *DB) TournamentRematch(ctx context.Context, id match.ID, by account.ID) (Pairing, error) {
	return d.rematch(ctx, id, by, true)
}

// rematch leaves alone an offer of the opponent's on other terms, since the player has yet to see them.
func (d *DB) rematch(ctx context.Context, id match.ID, by account.ID, tournament bool) (Pairing, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (found Pairing, err error) {
		g, seat, err := loadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return found, err
		}
		terms, due := g.match.Terms, g.match.Final()
		if tournament {
			terms.Ruleset, due = engine.Tournament, due || g.match.Stalled()
		}
		latest, err := g.rematch(ctx, t.Queries, seat, t.time())
		switch err = cmp.Or(err, g.checkPresent()); {
		case err != nil:
		case !due || g.level() != 0 || latest.Status == club.Declined:
			err = ErrNoRematch
		case latest.Status == club.Accepted || latest.Challenger.ID == by || latest.Status == club.Open && latest.Terms != terms:
			found = Pairing{latest.Game, latest.ID}
		case latest.Status == club.Open:
			found.Game, err = t.accept(ctx, latest, by)
		default:
			row := query.AddChallengeParams{ChallengerID: by, OpponentID: nullable(g.player(seat.Other())), RematchOf: nullable(g.ID)}
			found.Challenge, err = t.addChallenge(ctx, row, terms)
		}
		return found, err
	})
}

// rematch is a game's rematch that is open or accepted, or else the seat's own
// that was declined. One that was declined while the game was stalled counts only until its end.
func (g storedGame) rematch(ctx context.Context, q *query.Queries, seat match.Seat, now time.Time) (found club.Challenge, err error) {
	offered, err := q.Rematches(ctx, nullable(g.ID))
	for i, c := range challengesOf(offered, now) {
		if c.Status == club.Accepted || c.Status == club.Open {
			return c, err
		}
		if c.Status == club.Declined && c.Challenger.ID == g.player(seat) && (!g.match.Over() || offered[i].CreatedAt >= g.UpdatedAt) {
			found = c
		}
	}
	return found, err
}
