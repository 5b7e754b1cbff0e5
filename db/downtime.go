package db

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/internal/query"
)

// Outage is the longest pause between calls of Alive in a site that is running.
// Each write first gives back a longer one, since a machine that has just woken may
// get a request before it gets to Alive.
const Outage = time.Minute

// Alive notes that the site is running. If it has not done so for longer than
// allowed, the site was down, and that time is given back.
func (d *DB) Alive(ctx context.Context, allowed time.Duration) error {
	return d.writeAfter(ctx, allowed, func(ctx context.Context, t *tx) error { return t.SetAlive(ctx, t.now) })
}

// giveBack delays every clock, vacation and challenge by the time the site was down.
func (t *tx) giveBack(ctx context.Context, allowed time.Duration) error {
	since, err := t.AliveAt(ctx)
	gap := t.now - since
	if err != nil || since == 0 || gap <= allowed.Milliseconds() {
		return err
	}
	return errors.Join(
		t.DelayClocks(ctx, gap), t.DelayReturns(ctx, query.DelayReturnsParams{Gap: gap, Since: since}),
		t.DelayExpiries(ctx, gap), t.SetAlive(ctx, t.now),
	)
}
