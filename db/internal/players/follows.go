package players

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// maxFollows is how many players one may follow.
const maxFollows = 500

// These errors say why following someone can be refused, besides a block.
var (
	ErrCannotFollow   = problem.New(problem.Invalid, "cannot_follow", "only another person can be followed")
	ErrTooManyFollows = problem.New(problem.Invalid, "too_many_follows", "you can follow at most 500 players")
)

// Follow adds someone to those whom a player follows. They are not told.
func (s Store) Follow(ctx context.Context, by account.ID, name account.Key) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		other, err := t.PlayerByKey(ctx, name)
		if err != nil {
			return store.OrMissing(err, model.ErrNotFound)
		}
		if other.ID == by || other.Kind != account.Member {
			return ErrCannotFollow
		}
		if err := CheckNotBlocked(ctx, t, by, other.ID); err != nil {
			return err
		}
		if err := t.AddFollow(ctx, query.AddFollowParams{PlayerID: by, OtherID: other.ID}); err != nil {
			return err
		}
		count, err := t.CountFollows(ctx, by)
		if err != nil {
			return err
		}
		if count > maxFollows {
			return ErrTooManyFollows
		}
		return nil
	})
}

// Unfollow undoes Follow.
func (s Store) Unfollow(ctx context.Context, by account.ID, name account.Key) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		other, err := t.PlayerByKey(ctx, name)
		if err != nil {
			return store.OrMissing(err, model.ErrNotFound)
		}
		return t.DeleteFollow(ctx, query.DeleteFollowParams{PlayerID: by, OtherID: other.ID})
	})
}

// Followed lists those whom a player follows, by name.
func (s Store) Followed(ctx context.Context, by account.ID) ([]model.Person, error) {
	rows, err := s.db.Reader.Followed(ctx, by)
	return store.Map(rows, s.personOf), err
}

// Following is a page of those whom a player follows: the ones who are online first, and otherwise by name.
func (s Store) Following(
	ctx context.Context, by account.ID, page model.Page, isOnline func(account.ID) bool,
) (model.Following, error) {
	all, err := s.db.Reader.FollowedIDs(ctx, by)
	if err != nil || len(all) == 0 {
		return model.Following{People: model.Paged[model.Person]{Page: page}}, err
	}
	online, offline := byPresence(all, isOnline)
	shown := model.Cut(page, slices.Concat(online, offline))
	rows, err := s.db.Reader.PlayersByID(ctx, store.List(shown.Entries))
	if err != nil {
		return model.Following{}, err
	}
	games, err := s.db.Reader.LiveGamesOf(ctx, store.List(shown.Entries))
	if err != nil {
		return model.Following{}, err
	}
	people := store.Map(rows, s.personOf)
	for i, p := range people {
		people[i].Online = slices.Contains(online, p.ID)
		for _, g := range games {
			people[i].Playing = people[i].Playing || g.PlayerID == p.ID
			if g.PlayerID == p.ID && g.Public {
				people[i].Watchable = g.PublicID
			}
		}
	}
	return model.Following{People: model.Paged[model.Person]{Page: shown.Page, Entries: people}, Online: len(online)}, nil
}

func byPresence(all []account.ID, isOnline func(account.ID) bool) (online, offline []account.ID) {
	for _, id := range all {
		if isOnline(id) {
			online = append(online, id)
		} else {
			offline = append(offline, id)
		}
	}
	return online, offline
}
