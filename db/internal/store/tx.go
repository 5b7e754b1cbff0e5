package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

var errUnrecorded = errors.New("a write ended a competition's game but did not record its result; use results.Write")

// errUnchanged has the writer undo a write that has left every row as it was.
var errUnchanged = errors.New("nothing has changed")

// Work is the body of a write. It is rehearsed before it is run, so it must do nothing but through its Tx,
// and a second run must overwrite whatever the first has left in its caller's variables.
type Work = func(context.Context, *Tx) error

// Tx is one write. Everything that it stores has the same time.
type Tx struct {
	*query.Queries
	// Now is in milliseconds since the Unix epoch.
	Now int64
	// Actor is the player who asked for the write. It is zero if the site, its host or a moderator did.
	Actor account.ID
	// Unrecorded lists the games that this write has ended, and whose tournament or ladder has yet to get the
	// result. The write commits only if it is empty: see package results.
	Unrecorded []game.ID
	topics     []model.Topic
	arrivals   *arrivals
	// refunded is set if the write began by giving back downtime.
	refunded bool
}

// Time returns Now as a time.Time.
func (t *Tx) Time() time.Time { return time.UnixMilli(t.Now) }

// Wake has the topics' listeners woken if the transaction commits a change.
func (t *Tx) Wake(topics ...model.Topic) { t.topics = append(t.topics, topics...) }

// WakePlayers is Wake for players' own topics.
func (t *Tx) WakePlayers(players ...account.ID) {
	for _, player := range players {
		t.Wake(model.PlayerTopic(player))
	}
}

// Write does all of work or none, and wakes listeners only once it is on disk. If work changes no row,
// nothing is stored and nobody is woken. Work that may end a game goes through results.Write instead.
func (d *DB) Write(ctx context.Context, work Work) error {
	if settled, refusal := d.rehearse(ctx, work); settled {
		return refusal
	}
	return d.write(ctx, WhileRunning, work)
}

// Written is Write for work that has a result.
func Written[T any](ctx context.Context, d *DB, work func(context.Context, *Tx) (T, error)) (result T, err error) {
	err = d.Write(ctx, func(ctx context.Context, t *Tx) error {
		result, err = work(ctx, t)
		return err
	})
	return result, err
}

func (d *DB) newTx(q *query.Queries) *Tx {
	return &Tx{Queries: q, Now: d.Now().UnixMilli(), arrivals: &d.arrivals}
}

// run first gives back any pause in the site's running that is longer than allowed.
func (t *Tx) run(ctx context.Context, allowed Tolerance, work Work) (err error) {
	if t.refunded, err = t.refundDowntime(ctx, allowed); err != nil {
		return err
	}
	if err := work(ctx, t); err != nil {
		return err
	}
	if len(t.Unrecorded) > 0 {
		return errUnrecorded
	}
	return nil
}

// write is Write with no rehearsal.
func (d *DB) write(ctx context.Context, allowed Tolerance, work Work) error {
	t := &Tx{}
	err := d.queue(ctx, func(ctx context.Context) error {
		t = d.newTx(d.writes)
		if err := t.run(ctx, allowed, work); err != nil {
			d.Refused.Add(1)
			return err
		}
		if !d.Writer.Changed() {
			d.Unchanged.Add(1)
			return errUnchanged
		}
		return nil
	})
	if errors.Is(err, errUnchanged) {
		return nil
	}
	if err != nil {
		// The rollback has undone the refund too. Make it again, since the page that reports the error shows clocks.
		if t.refunded {
			_ = d.queue(ctx, func(ctx context.Context) error {
				_, err := t.refundDowntime(ctx, allowed)
				return err
			})
		}
		return err
	}
	slices.Sort(t.topics)
	for _, topic := range slices.Compact(t.topics) {
		d.Wake(topic)
	}
	return nil
}
