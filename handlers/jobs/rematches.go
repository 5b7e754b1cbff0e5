package jobs

import (
	"context"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/presence"
)

// Rematches ends the offers of a live rematch whose makers have left the site.
type Rematches struct {
	DB       *db.DB
	Presence *presence.Register
	Now      func() time.Time
}

// Run does a Round every few seconds, until ctx ends.
func (r Rematches) Run(ctx context.Context) { repeat(ctx, "rematches", tick, nil, r.Round) }

// Round ends each offer whose maker has been silent for as long as would forfeit a game.
func (r Rematches) Round(ctx context.Context) error {
	offers, err := r.DB.Challenges.LiveRematches(ctx)
	if err != nil {
		return err
	}
	for _, offer := range offers {
		if r.Now().Sub(r.Presence.SilentSince(offer.Challenger.ID)) < game.GoneTime {
			continue
		}
		if err := r.DB.Challenges.Lapse(ctx, offer.ID); err != nil {
			return err
		}
	}
	return nil
}
