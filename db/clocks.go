package db

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// Outage is the longest pause between calls of Alive in a site that is running.
const Outage = time.Minute

// Alive notes that the site is running. If it has not done so for longer than
// allowed, the site was down, and that time is given back.
func (d *DB) Alive(ctx context.Context, allowed time.Duration) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		if err := t.giveBack(ctx, allowed); err != nil {
			return err
		}
		return t.SetAlive(ctx, t.now)
	})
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

// expire ends a game whose time has run out, and reports whether it did. Otherwise
// it returns the game as it stands, perhaps with time given back.
func (t *tx) expire(ctx context.Context, g storedGame) (_ storedGame, late bool, err error) {
	if _, late = g.match.Expire(t.time()); !late {
		return g, false, nil
	}
	// A machine that has just woken may get here before it gets to Alive.
	if err := t.giveBack(ctx, Outage); err != nil {
		return g, false, err
	}
	if g, err = loadGame(ctx, t.Queries, g.PublicID); err != nil {
		return g, false, err
	}
	change, late := g.match.Expire(t.time())
	if late {
		err = t.save(ctx, g, change)
	}
	return g, late, err
}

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
			return t.closeChallenge(ctx, d.challengeOf(stored), club.Expired, 0)
		}))
	}
	return failures
}

func (t *tx) keepTime(ctx context.Context, id match.ID) error {
	g, err := loadGame(ctx, t.Queries, id)
	if err != nil {
		return err
	}
	g, late, err := t.expire(ctx, g)
	for seat, s := range g.seats {
		if err == nil && !late && s.RemindAt != 0 && s.RemindAt <= t.now {
			row := g.seatRow(g.match, match.Seat(seat))
			row.RemindAt = 0
			err = errors.Join(t.SaveSeat(ctx, row), t.tell(ctx, g, match.Seat(seat), club.Reminder))
		}
	}
	return err
}

// BeginVacation stops all of a player's clocks for some days.
func (d *DB) BeginVacation(ctx context.Context, player account.ID, days int) error {
	return d.changeVacation(ctx, player, func(v account.Vacation, now time.Time) (account.Vacation, error) { return v.Begin(now, days) })
}

// EndVacation starts them again now, with the time that they had.
func (d *DB) EndVacation(ctx context.Context, player account.ID) error {
	return d.changeVacation(ctx, player, func(v account.Vacation, now time.Time) (account.Vacation, error) { return v.End(now), nil })
}

func (d *DB) changeVacation(ctx context.Context, player account.ID, change func(account.Vacation, time.Time) (account.Vacation, error)) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		if err := t.giveBack(ctx, Outage); err != nil {
			return err
		}
		row, err := t.PlayerByID(ctx, player)
		if err != nil {
			return err
		}
		v, err := change(playerOf(row).Vacation, t.time())
		if err != nil {
			return err
		}
		games, err := decodeGames(t.OpenGames(ctx, player))
		for i := 0; err == nil && i < len(games); i++ {
			err = t.save(ctx, games[i], games[i].match.Away(games[i].seatOf(player), v.Until, t.time()))
		}
		if t.concern(player); err != nil {
			return err
		}
		return t.SetVacation(ctx, query.SetVacationParams{ID: player, AwayUntil: millisOf(v.Until), VacationYear: v.Year, VacationTaken: v.Taken})
	})
}
