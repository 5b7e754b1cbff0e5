package jobs

import (
	"context"
	"sync"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
)

const (
	// tick is how late a timeout or a reminder may be. It is well within model.Outage.
	tick = 10 * time.Second
	// liveTick is how late a live game's timeout may be.
	liveTick = 250 * time.Millisecond
)

// KeepTime ends games whose time has run out, with nobody looking, and sends
// reminders, until ctx ends.
func KeepTime(ctx context.Context, store *db.DB) {
	var live sync.WaitGroup
	defer live.Wait()
	live.Go(func() { repeat(ctx, "live clocks", liveTick, nil, store.Upkeep.KeepLiveTime) })
	repeat(ctx, "clocks", tick, nil, func(ctx context.Context) error {
		if err := store.Alive(ctx, model.Outage, model.LiveOutage); err != nil {
			return err
		}
		return store.Upkeep.KeepTime(ctx)
	})
}
