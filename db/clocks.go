package db

import (
	"context"
	"errors"

	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
)

// KeepTime ends the games and challenges whose time has run out, and sends the
// reminders that are due. A game that fails holds up no other.
func (d *DB) KeepTime(ctx context.Context) error {
	now := d.now().UnixMilli()
	late, lateErr := d.readers.LateGames(ctx, now)
	due, dueErr := d.readers.RemindedGames(ctx, now)
	lapsed, lapsedErr := d.readers.ExpiredChallenges(ctx, now)
	failures := errors.Join(lateErr, dueErr, lapsedErr)
	for _, id := range append(late, due...) {
		failures = errors.Join(failures, d.write(ctx, func(ctx context.Context, t *tx) error { return t.keepTime(ctx, id) }))
	}
	for _, row := range lapsed {
		failures = errors.Join(failures, d.write(ctx, func(ctx context.Context, t *tx) error {
			stored, err := t.Challenge(ctx, row.ID)
			if err != nil || stored.Status != club.Open || stored.ExpiresAt > t.now {
				return err
			}
			return t.closeChallenge(ctx, challengeOf(stored, t.time()), club.Expired, 0)
		}))
	}
	return failures
}

func (t *tx) keepTime(ctx context.Context, id match.ID) error {
	g, err := loadGame(ctx, t.Queries, id)
	if err != nil {
		return err
	}
	if timeout, late := g.match.Expire(t.time()); late {
		return t.save(ctx, g, timeout)
	}
	for seat, s := range g.seats {
		if err == nil && s.RemindAt != 0 && s.RemindAt <= t.now {
			row := t.seatRow(g, g.match, match.Seat(seat))
			row.RemindAt = 0
			err = errors.Join(t.SaveSeat(ctx, row), t.tell(ctx, g, match.Seat(seat), club.Reminder))
		}
	}
	return err
}
