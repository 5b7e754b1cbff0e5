package inbox

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Header is what every page tells a player.
func (s Store) Header(ctx context.Context, player account.ID) (model.Header, error) {
	ctx = store.Uncancelled(ctx)
	counts, err := s.db.Reader.Counts(ctx, player)
	if err != nil {
		return model.Header{}, err
	}
	g, err := s.db.Reader.LiveGameOf(ctx, player)
	if store.OrMissing(err, nil) != nil {
		return model.Header{}, err
	}
	offer, err := s.db.Reader.LiveChallengeTo(ctx, store.Nullable(player))
	if store.OrMissing(err, nil) != nil {
		return model.Header{}, err
	}
	live := model.LiveGame{ID: g.PublicID, Opponent: g.Name, Deadline: store.TimeOf(g.Deadline)}
	if (game.State{Ply: g.Ply, Before: game.Match{Games: g.GamesBefore}}).UnderWay() {
		live.Most = time.Duration(g.Bank) * time.Millisecond
	}
	return model.Header{
		Waiting:       int(counts.Waiting),
		Unread:        int(counts.Unread - max(0, counts.UnreadTurns-1)),
		LiveGame:      live,
		LiveChallenge: model.LiveChallenge{ID: offer.ID, From: offer.Name, RematchOf: game.ID(offer.RematchOf)},
	}, nil
}
