package jobs

import (
	"context"
	"time"

	"zarsiztavla/db"
)

// BackUp keeps to a schedule for the database at path, until ctx ends. It tells made of each backup that is the latest.
func BackUp(ctx context.Context, path string, schedule db.Schedule, now func() time.Time, made func(time.Time)) {
	repeat(ctx, "backups", min(schedule.Every/10, 10*time.Minute), nil, func(ctx context.Context) error {
		latest, err := schedule.Run(ctx, path, now())
		if !latest.IsZero() {
			made(latest)
		}
		return err
	})
}
