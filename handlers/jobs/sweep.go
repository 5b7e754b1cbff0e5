package jobs

import (
	"context"
	"log/slog"
	"time"

	"zarsiztavla/db"
)

// Sweep clears away what is old and reminds the host of reports, now and then every hour, until ctx ends.
func Sweep(ctx context.Context, store *db.DB) {
	repeat(ctx, "sweeping", time.Hour, nil, func(ctx context.Context) error {
		report(ctx, "reminding the host", remindHost(ctx, store))
		return store.Upkeep.Sweep(ctx)
	})
}

// remindHost logs a warning if reports wait that no moderator can rule on.
func remindHost(ctx context.Context, store *db.DB) error {
	waiting, err := store.Moderation.HostReports(ctx)
	if err != nil {
		return err
	}
	if len(waiting) > 0 {
		slog.Warn("reports wait that no moderator can rule on; read them with tavla reports", "reports", len(waiting))
	}
	return nil
}
