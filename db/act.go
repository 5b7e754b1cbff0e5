package db

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// ErrTooLate answers an action in a game whose time had run out. The timeout is stored.
var ErrTooLate = errors.New("time ran out before that arrived")

// Act carries out a player's action on a game. Everything that follows from it
// goes into one commit, which is on disk when Act returns nil.
func (d *DB) Act(ctx context.Context, id match.ID, by account.ID, action match.Action) error {
	late := false
	err := d.write(ctx, func(ctx context.Context, t *tx) error {
		g, seat, err := loadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		if timeout, expired := g.match.Expire(t.time()); expired {
			late = true
			return t.save(ctx, g, timeout)
		}
		change, err := g.match.Apply(seat, action, g.history(ctx, t.Queries), t.time())
		if err != nil {
			return err
		}
		t.actor = by
		t.concern(by)
		return t.save(ctx, g, change)
	})
	if err == nil && late {
		return ErrTooLate
	}
	return err
}

// save stores a change to a game, and all that follows from it.
func (t *tx) save(ctx context.Context, g storedGame, change match.Change) error {
	before, after := g.match, change.Match
	if after.Rev != before.Rev {
		if err := t.SaveGame(ctx, g.gameRow(after, t.now)); err != nil {
			return err
		}
	}
	// A change of orders alone must not wake the opponent, who would learn of it.
	if after.Rev != before.Rev || after.Offers != before.Offers || after.Clocks != before.Clocks {
		t.concern(g.player(match.Challenger), g.player(match.Accepter))
	}
	for _, step := range []func(context.Context, storedGame, match.Change) error{
		t.saveTurns, t.saveSeats, t.saveNotices, t.saveComputerJob, t.saveEnd,
	} {
		if err := step(ctx, g, change); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) saveSeats(ctx context.Context, g storedGame, change match.Change) error {
	for _, seat := range match.Seats() {
		if row := t.seatRow(g, change.Match, seat); row != t.seatRow(g, g.match, seat) {
			if err := t.SaveSeat(ctx, row); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *tx) saveEnd(ctx context.Context, g storedGame, change match.Change) error {
	if !change.Over() {
		return nil
	}
	if err := t.rate(ctx, g, change.State); err != nil {
		return err
	}
	if change.Ply > 0 {
		if err := t.queueReview(ctx, g.PublicID, false); err != nil {
			return err
		}
	}
	err := t.EndSeats(ctx, query.EndSeatsParams{GameID: g.ID, EndedAt: t.now, Continued: change.Continued()})
	if err != nil || change.Final() {
		return err
	}
	return t.continueSeries(ctx, g, change.State)
}
