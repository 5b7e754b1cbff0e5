package jobs

import (
	"context"
	"time"

	"zarsiztavla/db"
)

// HoldMonthly keeps one of the site's monthly tournaments open, until ctx ends. If the host has turned them off, it
// only takes back one that nobody has joined.
func HoldMonthly(ctx context.Context, store *db.DB, off bool) {
	const job = "the monthly tournament"
	if off {
		report(ctx, job, store.Tournaments.DropMonthly(ctx))
		return
	}
	repeat(ctx, job, time.Minute, nil, store.Tournaments.HoldMonthly)
}
