package jobs

import (
	"context"
	"time"

	"zarsiztavla/db"
)

// tick is how late a timeout or a reminder may be. It is well within db.Outage.
const tick = 10 * time.Second

// KeepTime ends games whose time has run out, with nobody looking, and sends
// reminders, until ctx ends.
func KeepTime(ctx context.Context, store *db.DB) {
	repeat(ctx, "clocks", tick, nil, func(ctx context.Context) error {
		if err := store.Alive(ctx, db.Outage); err != nil {
			return err
		}
		return store.KeepTime(ctx)
	})
}
