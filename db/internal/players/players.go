// Package players finds players, and knows who is a guest and who has blocked whom.
package players

import (
	"context"
	"errors"
	"unicode"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// Store is the part of db.DB that this package provides.
type Store struct{ *store.DB }

func (s Store) personOf(row query.Player) club.Person {
	return club.Person{ID: row.ID, Name: row.Name, Level: row.Level, Rating: store.RatingOf(row.Rating, row.Deviation, row.Volatility, row.RatedAt, s.Now())}
}

// livePersonOf has the player's rating for live games.
func (s Store) livePersonOf(row query.Player) club.Person {
	row.Rating, row.Deviation, row.Volatility, row.RatedAt = row.LiveRating, row.LiveDeviation, row.LiveVolatility, row.LiveRatedAt
	return s.personOf(row)
}

// Search lists up to most of the members whose names begin a certain way, in order.
func (s Store) Search(ctx context.Context, start account.Key, most int) ([]club.Person, error) {
	if start == "" {
		return nil, nil
	}
	rows, err := s.Reader.MembersBetween(ctx, query.MembersBetweenParams{Low: start.Plain(), High: start.Plain() + string(unicode.MaxRune), Most: int64(most)})
	return store.Map(rows, s.personOf), err
}

// SearchFor is Search, and marks those whom the viewer cannot challenge.
func (s Store) SearchFor(ctx context.Context, viewer account.ID, start account.Key, most int) ([]club.Person, error) {
	found, err := s.Search(ctx, start, most)
	for i := 0; err == nil && i < len(found); i++ {
		found[i].Barred, err = Blocked(ctx, s.Reader, viewer, found[i].ID)
	}
	return found, err
}

// ErrNoSuchOpponent refuses a name that no member has.
var ErrNoSuchOpponent = errors.New("no player has that name")

// Member finds one by name.
func Member(ctx context.Context, q *query.Queries, name account.Key) (query.Player, error) {
	row, err := q.PlayerByKey(ctx, name)
	if err == nil && row.Kind != account.Member {
		err = ErrNoSuchOpponent
	}
	return row, store.OrMissing(err, ErrNoSuchOpponent)
}

// VacationOf reads a player's latest.
func VacationOf(row query.Player) account.Vacation {
	return account.Vacation{Until: store.TimeOf(row.AwayUntil), Year: row.VacationYear, Taken: row.VacationTaken}
}
