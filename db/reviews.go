package db

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
)

// Replay is the game or the import with that ID, and its review so far.
func (d *DB) Replay(ctx context.Context, id match.ID, viewer account.ID) (club.Replay, error) {
	g, err := d.Game(ctx, id, viewer, All)
	r := club.Replay{Game: record.Of(g), ID: id, Own: [2]bool{g.Viewer == g.First, g.Viewer == g.First.Other()}, Playing: !g.Over(), Automatic: g.Automatic}
	if errors.Is(err, ErrNotFound) {
		r, err = importedReplay(ctx, d.readers.Queries, id, viewer)
	}
	if err != nil || r.Playing {
		return r, err
	}
	row, err := d.readers.Review(ctx, id)
	if err != nil {
		return r, orMissing(err, nil)
	}
	r.Wanted = row.Wanted
	r.Review, err = readVerdicts(row.Verdicts)
	return r, damaged("review", err)
}

// WantReview puts a review that someone waits for ahead of the rest. An import has
// none until then.
func (d *DB) WantReview(ctx context.Context, r club.Replay) error {
	if r.Wanted || !r.Reviewing() {
		return nil
	}
	return d.write(ctx, func(ctx context.Context, t *tx) error { return t.queueReview(ctx, r.ID, true) })
}

func (t *tx) queueReview(ctx context.Context, id match.ID, wanted bool) error {
	t.announce(Reviewer)
	return t.QueueReview(ctx, query.QueueReviewParams{ID: id, Wanted: wanted, QueuedAt: t.now})
}

// NextReview is the review to work on, or empty. Those that are wanted come first.
func (d *DB) NextReview(ctx context.Context) (match.ID, error) {
	id, err := d.readers.NextReview(ctx)
	return id, orMissing(err, nil)
}

// SaveReview stores a review as far as it has come. One that is not done goes to the
// back of its queue, so that a long game holds up no other.
func (d *DB) SaveReview(ctx context.Context, r club.Replay) error {
	row := query.SaveReviewParams{ID: r.ID, Verdicts: writeVerdicts(r.Review)}
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		if r.Reviewing() {
			row.QueuedAt = t.now
		}
		return t.SaveReview(ctx, row)
	})
}

// PutOffReview sends a review that has failed behind all others.
func (d *DB) PutOffReview(ctx context.Context, id match.ID) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		return t.PutOffReview(ctx, query.PutOffReviewParams{ID: id, QueuedAt: t.now})
	})
}
