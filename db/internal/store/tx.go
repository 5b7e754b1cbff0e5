package store

import (
	"context"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Tx is one write, with one time for all that it stores.
type Tx struct {
	*query.Queries
	// Now is in milliseconds since the Unix epoch.
	Now int64
	// Actor is the player whose doing it is, if anyone's.
	Actor account.ID
	// Ended holds the games that have decided something for a tournament or a ladder.
	Ended  []game.ID
	topics []model.Topic
}

// Time is Now.
func (t *Tx) Time() time.Time { return time.UnixMilli(t.Now) }

// Wake has the topics' listeners woken if the transaction commits.
func (t *Tx) Wake(topics ...model.Topic) { t.topics = append(t.topics, topics...) }

// WakePlayers is Wake for players' own topics.
func (t *Tx) WakePlayers(players ...account.ID) {
	for _, player := range players {
		t.Wake(model.PlayerTopic(player))
	}
}

// Write does all of work or none, and wakes listeners only once it is on disk.
func (d *DB) Write(ctx context.Context, work func(context.Context, *Tx) error) error {
	return d.write(ctx, Outage, work)
}

// Written is Write for work that has a result.
func Written[T any](ctx context.Context, d *DB, work func(context.Context, *Tx) (T, error)) (result T, err error) {
	err = d.Write(ctx, func(ctx context.Context, t *Tx) error {
		result, err = work(ctx, t)
		return err
	})
	return result, err
}

// write first gives back any pause in the site's running that is longer than allowed.
func (d *DB) write(ctx context.Context, allowed time.Duration, work func(context.Context, *Tx) error) error {
	t, refunded := &Tx{Queries: d.writes}, false
	err := d.Writer.Write(ctx, func(ctx context.Context) (err error) {
		t.Now = d.Now().UnixMilli()
		if refunded, err = t.refundDowntime(ctx, allowed); err != nil {
			return err
		}
		if err := work(ctx, t); err != nil || len(t.Ended) == 0 {
			return err
		}
		return d.Settle(ctx, t)
	})
	if err != nil {
		if refunded { // the refusal has undone that too, and its page is about to show the clocks
			_ = d.Writer.Write(ctx, func(ctx context.Context) error {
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
