package jobs

import (
	"context"
	"sync"
	"time"

	"zarsiztavla/db"
)

// tick is how late a timeout or a reminder may be, well within db.Outage, and liveTick how late a live game's.
const tick, liveTick = 10 * time.Second, 250 * time.Millisecond

// KeepTime ends games whose time has run out, with nobody looking, and sends
// reminders, until ctx ends.
func KeepTime(ctx context.Context, store *db.DB) {
	var live sync.WaitGroup
	defer live.Wait()
	live.Go(func() { repeat(ctx, "live clocks", liveTick, nil, store.Upkeep.KeepLiveTime) })
	repeat(ctx, "clocks", tick, nil, func(ctx context.Context) error {
		if err := store.Alive(ctx, db.Outage, db.LiveOutage); err != nil {
			return err
		}
		return store.Upkeep.KeepTime(ctx)
	})
}
