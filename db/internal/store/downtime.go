package store

import (
	"context"
	"time"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/model"
)

// Beat is how often the site notes that it is alive while a live clock runs. It is well within model.LiveOutage.
const Beat = time.Second / 2

// Tolerance says how long the site may go without noting that it is alive, before the pause counts as downtime.
type Tolerance struct {
	// A pause longer than All is given back to every clock, vacation and challenge.
	All time.Duration
	// A shorter pause that is longer than Live is given back to the clocks of live games only.
	Live time.Duration
}

// WhileRunning is the tolerance of a running site. At start-up it is zero, since any pause was downtime.
var WhileRunning = Tolerance{All: model.Outage, Live: model.LiveOutage}

// Alive notes that the site is running, and gives back any pause that is longer than allowed.
func (d *DB) Alive(ctx context.Context, allowed Tolerance) error {
	return d.write(Urgently(ctx), allowed, func(ctx context.Context, t *Tx) error { return t.SetAlive(ctx, t.Now) })
}

// refundDowntime gives back the time that the site was down. Every write begins with it, because a
// machine that has just woken from sleep may get a request before it next calls Alive.
func (t *Tx) refundDowntime(ctx context.Context, allowed Tolerance) (refunded bool, _ error) {
	since, err := t.AliveAt(ctx)
	if err != nil {
		return false, err
	}
	gap := t.Now - since
	switch {
	case since == 0: // The site has never run.
		return false, nil
	case gap > allowed.All.Milliseconds():
		err = t.delayEverything(ctx, since, gap)
	case gap > allowed.Live.Milliseconds():
		err = t.DelayLiveClocks(ctx, gap)
	default:
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return true, t.SetAlive(ctx, t.Now)
}

// delayEverything puts off every clock, vacation, challenge and live round by gap milliseconds. The players of a round
// get at least the usual break in which to come back.
func (t *Tx) delayEverything(ctx context.Context, since, gap int64) error {
	if err := t.DelayClocks(ctx, gap); err != nil {
		return err
	}
	if err := t.DelayReturns(ctx, query.DelayReturnsParams{Gap: gap, Since: since}); err != nil {
		return err
	}
	if err := t.DelayExpiries(ctx, gap); err != nil {
		return err
	}
	earliest := t.Now + model.UsualBreak.Milliseconds()
	return t.DelayLiveRounds(ctx, query.DelayLiveRoundsParams{Gap: gap, Earliest: earliest})
}
