package db

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

const (
	// ratingReach is how far apart Seek lets two ratings be.
	ratingReach = 400
	// repeatTime is how soon after one Seek another is taken for a double click.
	repeatTime = 3 * time.Second
)

// ErrNoRematch refuses a rematch that is too early, against the computer or already declined.
var ErrNoRematch = errors.New("a rematch follows a finished game between two people, and is not offered again once declined")

// Pairing is a game that has begun or, if Game is empty, a challenge that waits.
type Pairing struct {
	Game      match.ID
	Challenge club.ChallengeID
}

// Listed lists the lobby's challenges for a player, newest first. It leaves out
// those across a block, and all but one of a challenger's on the same terms.
func (d *DB) Listed(ctx context.Context, viewer account.ID) ([]club.Challenge, error) {
	return d.listed(ctx, d.readers.Queries, viewer)
}

func (d *DB) listed(ctx context.Context, q *query.Queries, viewer account.ID) ([]club.Challenge, error) {
	type offer struct {
		account.ID
		match.Terms
	}
	all, err := d.challenges(q.Lobby(ctx, query.LobbyParams{Now: d.now().UnixMilli(), PlayerID: viewer}))
	seen := map[offer]int{}
	return slices.DeleteFunc(all, func(c club.Challenge) bool {
		seen[offer{c.Challenger.ID, c.Terms}]++
		return seen[offer{c.Challenger.ID, c.Terms}] > 1
	}), err
}

// Seek takes the listed challenge on those terms that is nearest the player's
// rating, or else lists one.
func (d *DB) Seek(ctx context.Context, by account.ID, terms match.Terms) (Pairing, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (found Pairing, err error) {
		if found.Game, err = t.justAccepted(ctx, by, terms); found.Game != "" || err != nil {
			return found, err
		}
		seeker, err := t.PlayerByID(ctx, by)
		if err != nil {
			return found, err
		}
		listed, err := d.listed(ctx, t.Queries, by)
		if err != nil {
			return found, err
		}
		gap := func(c club.Challenge) float64 { return math.Abs(c.Challenger.Rating.Points - seeker.Rating) }
		slices.SortFunc(listed, func(a, b club.Challenge) int {
			return cmp.Or(cmp.Compare(gap(a), gap(b)), a.Expires.Compare(b.Expires))
		})
		for _, c := range listed {
			switch {
			case c.Terms != terms || gap(c) > ratingReach:
			case c.Challenger.ID == by:
				found.Challenge = c.ID
			case t.checkRoom(ctx, c.Challenger.ID) == nil:
				game, err := t.accept(ctx, c, by)
				return Pairing{Game: game}, err
			}
		}
		if found.Challenge == "" {
			found.Challenge, err = t.addChallenge(ctx, query.AddChallengeParams{ChallengerID: by, Listed: true}, terms)
		}
		return found, err
	})
}

func (t *tx) justAccepted(ctx context.Context, by account.ID, terms match.Terms) (match.ID, error) {
	games, err := decodeGames(t.OpenGames(ctx, by))
	for _, g := range games {
		if g.seatOf(by) == match.Accepter && g.match.Terms == terms && g.Rev == 0 && t.now-g.CreatedAt < repeatTime.Milliseconds() {
			return g.PublicID, err
		}
	}
	return "", err
}

// Rematch offers the opponent of a finished game another on the same terms, or
// accepts their offer.
func (d *DB) Rematch(ctx context.Context, id match.ID, by account.ID) (Pairing, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (found Pairing, err error) {
		g, seat, err := loadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return found, err
		}
		latest, err := d.rematchOf(ctx, t.Queries, g, seat)
		switch {
		case err != nil:
		case !g.match.Over() || g.level() != 0 || latest.Status == club.Declined:
			err = ErrNoRematch
		case latest.Status == club.Accepted || latest.Challenger.ID == by:
			found = Pairing{latest.Game, latest.ID}
		case latest.Status == club.Open:
			found.Game, err = t.accept(ctx, latest, by)
		default:
			row := query.AddChallengeParams{ChallengerID: by, OpponentID: nullable(g.player(seat.Other())), RematchOf: nullable(g.ID)}
			found.Challenge, err = t.addChallenge(ctx, row, g.match.Terms)
		}
		return found, err
	})
}

// rematchOf is a game's rematch that is open or accepted, or else the seat's own
// that was declined.
func (d *DB) rematchOf(ctx context.Context, q *query.Queries, g storedGame, seat match.Seat) (found club.Challenge, err error) {
	offered, err := d.challenges(q.Rematches(ctx, nullable(g.ID)))
	for _, c := range offered {
		if c.Status == club.Accepted || c.Status == club.Open {
			return c, err
		}
		if c.Status == club.Declined && c.Challenger.ID == g.player(seat) {
			found = c
		}
	}
	return found, err
}
