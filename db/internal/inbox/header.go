package inbox

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
)

// Header is what every page tells a player.
func (s Store) Header(ctx context.Context, player account.ID) (club.Header, error) {
	ctx = store.Uncancelled(ctx)
	counts, err := s.Reader.Counts(ctx, player)
	if err != nil {
		return club.Header{}, err
	}
	game, err := s.Reader.LiveGameOf(ctx, player)
	if store.OrMissing(err, nil) != nil {
		return club.Header{}, err
	}
	offer, err := s.Reader.LiveChallengeTo(ctx, store.Nullable(player))
	if store.OrMissing(err, nil) != nil {
		return club.Header{}, err
	}
	live := club.LiveGame{ID: game.PublicID, Opponent: game.Name, Deadline: store.TimeOf(game.Deadline)}
	if (match.State{Ply: game.Ply, Before: match.Series{Games: game.GamesBefore}}).UnderWay() {
		live.Most = time.Duration(game.Bank) * time.Millisecond
	}
	return club.Header{
		Waiting:       int(counts.Waiting),
		Unread:        int(counts.Unread - max(0, counts.UnreadTurns-1)),
		LiveGame:      live,
		LiveChallenge: club.LiveChallenge{ID: offer.ID, From: offer.Name, RematchOf: match.ID(offer.RematchOf)},
	}, nil
}
