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
	row, err := s.db.Reader.Header(ctx, player)
	if err != nil {
		return model.Header{}, store.OrMissing(err, nil)
	}
	header := model.Header{Waiting: int(row.Waiting), Unread: int(row.Unread - max(0, row.UnreadTurns-1))}
	if row.HasLiveGame {
		if header.LiveGame, err = s.liveGame(ctx, player); err != nil {
			return model.Header{}, err
		}
	}
	if row.HasLiveChallenge {
		offer, err := s.db.Reader.LiveChallengeTo(ctx, store.Nullable(player))
		if store.OrMissing(err, nil) != nil {
			return model.Header{}, err
		}
		header.LiveChallenge = model.LiveChallenge{ID: offer.ID, From: offer.Name, RematchOf: game.ID(offer.RematchOf)}
	}
	return header, nil
}

func (s Store) liveGame(ctx context.Context, player account.ID) (model.LiveGame, error) {
	g, err := s.db.Reader.LiveGameOf(ctx, player)
	if err != nil {
		return model.LiveGame{}, store.OrMissing(err, nil)
	}
	live := model.LiveGame{ID: g.PublicID, Opponent: g.Name, Deadline: store.TimeOf(g.Deadline)}
	if (game.State{Ply: g.Ply, Before: game.Match{Games: g.GamesBefore}}).UnderWay() {
		live.Most = time.Duration(g.Bank) * time.Millisecond
	}
	return live, nil
}
