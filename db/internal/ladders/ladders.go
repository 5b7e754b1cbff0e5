// Package ladders stores the site's ladder and the clubs', and moves their players.
package ladders

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// Store has this package's reads and writes. It is the field Ladders of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// A ladder's page shows the first topPlaces places, and the placesAbove and placesBelow that are nearest to the
// viewer's.
const topPlaces, placesAbove, placesBelow = 50, 30, 5

// clubOf finds a ladder's club, and whether the player is in it. The site's ladder has a nameless club, to which
// everyone belongs.
func clubOf(
	ctx context.Context, q *query.Queries, id model.ClubID, player account.ID,
) (row query.Club, inside bool, _ error) {
	if id == model.SiteLadder {
		return query.Club{Listed: true}, true, nil
	}
	row, err := q.ClubByID(ctx, id)
	if err != nil {
		return query.Club{}, false, store.OrMissing(err, model.ErrNotFound)
	}
	role, err := players.RoleIn(ctx, q, id, player)
	return row, role.Inside(), err
}

// placeOf returns a player's place, or zero if they are not on the ladder.
func placeOf(ctx context.Context, q *query.Queries, id model.ClubID, player account.ID) (int, error) {
	row, err := q.Rung(ctx, query.RungParams{ClubID: id, PlayerID: player})
	return row.Place, store.OrMissing(err, nil)
}

// Ladder is a club's or the site's, as a viewer may see it.
func (s Store) Ladder(ctx context.Context, id model.ClubID, viewer account.ID) (ladder model.Ladder, err error) {
	err = s.db.Read(ctx, func(q *query.Queries) error {
		ladder, _, err = load(ctx, q, id, viewer, s.db.Now())
		return err
	})
	return ladder, err
}

func load(
	ctx context.Context, q *query.Queries, id model.ClubID, viewer account.ID, now time.Time,
) (ladder model.Ladder, public bool, _ error) {
	home, inside, err := clubOf(ctx, q, id, viewer)
	if err != nil {
		return ladder, false, err
	}
	if !inside && !home.Listed {
		return ladder, false, model.ErrNotMember
	}
	place, err := placeOf(ctx, q, id, viewer)
	if err != nil {
		return model.Ladder{}, false, err
	}
	size, err := q.CountRungs(ctx, id)
	if err != nil {
		return model.Ladder{}, false, err
	}
	top, err := q.Rungs(ctx, query.RungsParams{ClubID: id, Highest: 1, Lowest: topPlaces})
	if err != nil {
		return model.Ladder{}, false, err
	}
	near, err := q.Rungs(ctx, query.RungsParams{
		ClubID: id, Highest: max(topPlaces+1, place-placesAbove), Lowest: place + placesBelow,
	})
	if err != nil {
		return model.Ladder{}, false, err
	}
	ladder = model.Ladder{ID: id, Club: home.Title, Size: int(size), Place: place, MayJoin: inside}
	ladder.Rungs = store.Map(append(top, near...), func(row query.RungsRow) model.Rung {
		return model.Rung{
			Person: players.PersonOf(row.Player, false, now), Place: row.Place, Idle: row.Idle,
			Away: row.Player.AwayUntil > now.UnixMilli(),
		}
	})
	err = markReach(ctx, q, &ladder, viewer)
	return ladder, home.Listed, err
}

// JoinLadder puts a player at the bottom of a ladder, but above any idle players there. A repeat changes nothing.
func (s Store) JoinLadder(ctx context.Context, id model.ClubID, by account.ID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		_, inside, err := clubOf(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		if !inside {
			return model.ErrNotMember
		}
		switch row, err := t.PlayerByID(ctx, by); {
		case err != nil:
			return err
		case row.Suspended:
			return players.ErrSuspended
		case row.Bot && id == model.SiteLadder:
			return players.ErrPeopleOnly
		}
		if place, err := placeOf(ctx, t.Queries, id, by); err != nil || place != 0 {
			return err
		}
		above, err := t.LowestActivePlace(ctx, id)
		if store.OrMissing(err, nil) != nil {
			return err
		}
		if err := shift(ctx, t, id, above+1, model.All, 1); err != nil {
			return err
		}
		sinks := t.Now + idleTime.Milliseconds()
		return t.AddRung(ctx, query.AddRungParams{ClubID: id, PlayerID: by, Place: above + 1, SinksAt: sinks})
	})
}

// LeaveLadder gives up a player's place. Their games on it go on.
func (s Store) LeaveLadder(ctx context.Context, id model.ClubID, by account.ID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error { return Leave(ctx, t, id, by) })
}
