package players

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// inviteeSources is among how many followed players, and the opponents of how many games, Invitees looks.
const inviteeSources = 30

// Invitees lists up to most of the members whom a player might invite to a game: those they follow who are online,
// then their latest opponents, and then the others they follow. Only a followed player is shown as online.
func (s Store) Invitees(
	ctx context.Context, by account.ID, most int, isOnline func(account.ID) bool,
) ([]model.Person, error) {
	followed, err := s.db.Reader.FollowedIDs(ctx, by)
	if err != nil {
		return nil, err
	}
	opponents, err := s.db.Reader.LatestOpponents(ctx, query.LatestOpponentsParams{PlayerID: by, Most: inviteeSources})
	if err != nil || len(followed)+len(opponents) == 0 {
		return nil, err
	}
	online, offline := byPresence(followed, isOnline)
	var candidates []account.ID
	for _, source := range [][]account.ID{online, opponents, offline} {
		for _, id := range source[:min(len(source), inviteeSources)] {
			if id != by && !slices.Contains(candidates, id) {
				candidates = append(candidates, id)
			}
		}
	}
	rows, err := s.db.Reader.Invitable(ctx, query.InvitableParams{
		Ids: store.List(candidates), PlayerID: by, Now: s.db.Now().UnixMilli(),
	})
	if err != nil {
		return nil, err
	}
	people := store.Map(rows[:min(len(rows), most)], s.personOf)
	for i, p := range people {
		people[i].Online = slices.Contains(online, p.ID)
	}
	return people, nil
}
