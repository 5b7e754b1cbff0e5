// Package players finds players, and knows who is a guest, who has blocked whom and who is in a club.
package players

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// Store has this package's reads and writes. It is the field Players of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

func (s Store) personOf(row query.Player) model.Person { return PersonOf(row, false, s.db.Now()) }

func (s Store) livePersonOf(row query.Player) model.Person { return PersonOf(row, true, s.db.Now()) }

// PersonOf is a player with their rating for live games, or for those over days.
func PersonOf(row query.Player, live bool, now time.Time) model.Person {
	if live {
		row.Rating, row.Deviation, row.Volatility = row.LiveRating, row.LiveDeviation, row.LiveVolatility
		row.RatedAt, row.Ranked = row.LiveRatedAt, row.LiveRanked
	}
	return model.Person{
		ID: row.ID, Name: row.Name, Level: row.Level, Unranked: !row.Ranked,
		Rating: store.RatingOf(row.Rating, row.Deviation, row.Volatility, row.RatedAt, now),
	}
}

// Search lists up to most of the members whose names begin with start, in order. It marks those whom the
// viewer cannot challenge because of a block.
func (s Store) Search(ctx context.Context, viewer account.ID, start account.Key, most int) ([]model.Person, error) {
	if start == "" {
		return nil, nil
	}
	rows, err := membersBeginning(ctx, s.db.Reader, start, most)
	if err != nil {
		return nil, err
	}
	found := store.Map(rows, s.personOf)
	for i := range found {
		if found[i].Barred, err = Blocked(ctx, s.db.Reader, viewer, found[i].ID); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// ErrNoSuchOpponent refuses a name that no member has.
var ErrNoSuchOpponent = problem.New(problem.Invalid, "no_such_opponent", "no player has that name")

// Member finds a member by name.
func Member(ctx context.Context, q *query.Queries, name account.Key) (query.Player, error) {
	row, err := q.PlayerByKey(ctx, name)
	if err == nil && row.Kind != account.Member {
		err = ErrNoSuchOpponent
	}
	return row, store.OrMissing(err, ErrNoSuchOpponent)
}

// VacationOf reads a player's latest vacation.
func VacationOf(row query.Player) account.Vacation {
	return account.Vacation{Until: store.TimeOf(row.AwayUntil), Year: row.VacationYear, Taken: row.VacationTaken}
}
