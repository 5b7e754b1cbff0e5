package jobs

import (
	"context"
	"time"

	"zarsiztavla/db"
)

// BackUp backs up the database at path on a schedule, until ctx ends.
// After each check it calls made with the time of the latest backup, if there is one.
func BackUp(ctx context.Context, path string, schedule db.Schedule, now func() time.Time, made func(time.Time)) {
	repeat(ctx, "backups", min(schedule.Every/10, 10*time.Minute), nil, func(ctx context.Context) error {
		latest, err := schedule.Run(ctx, path, now())
		if !latest.IsZero() {
			made(latest)
		}
		return err
	})
}
