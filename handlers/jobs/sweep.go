package jobs

import (
	"context"
	"time"

	"zarsiztavla/db"
)

// Sweep clears away what is old, now and then every hour, until ctx ends.
func Sweep(ctx context.Context, store *db.DB) { repeat(ctx, "sweeping", time.Hour, nil, store.Sweep) }
