package store

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/internal/query"
)

// Outage is the longest pause between calls of Alive in a site that is running. While a live clock
// runs, the site notes that it is alive after each Beat, and LiveOutage is the longest.
const (
	Outage     = time.Minute
	Beat       = time.Second / 2
	LiveOutage = 2 * time.Second
)

// LiveBreak lies between two rounds of a live tournament. After downtime its players get a whole one to come back in.
const LiveBreak = 20 * time.Second

// Alive notes that the site is running, and gives back a pause that is longer than allowed.
// Live clocks allow for less, by the difference between Outage and LiveOutage.
func (d *DB) Alive(ctx context.Context, allowed time.Duration) error {
	return d.write(ctx, allowed, func(ctx context.Context, t *Tx) error { return t.SetAlive(ctx, t.Now) })
}

// refundDowntime delays every clock, vacation and challenge by the time the site was down. Each
// write begins with it, since a machine that has just woken may get a request before it gets to Alive.
func (t *Tx) refundDowntime(ctx context.Context, allowed time.Duration) (refunded bool, _ error) {
	since, err := t.AliveAt(ctx)
	gap := t.Now - since
	if err != nil || since == 0 || gap <= (allowed-Outage+LiveOutage).Milliseconds() {
		return false, err
	}
	if gap <= allowed.Milliseconds() {
		return true, errors.Join(t.DelayLiveClocks(ctx, gap), t.SetAlive(ctx, t.Now))
	}
	return true, errors.Join(
		t.DelayClocks(ctx, gap), t.DelayReturns(ctx, query.DelayReturnsParams{Gap: gap, Since: since}),
		t.DelayExpiries(ctx, gap),
		t.DelayLiveRounds(ctx, query.DelayLiveRoundsParams{Gap: gap, Earliest: t.Now + LiveBreak.Milliseconds()}),
		t.SetAlive(ctx, t.Now),
	)
}
