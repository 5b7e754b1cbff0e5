package games

import (
	"context"

	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// CheckClocks ends a game whose time has run out, or sends its reminders that are due.
func CheckClocks(ctx context.Context, t *store.Tx, id game.ID) error {
	g, err := Load(ctx, t.Queries, id)
	if err != nil {
		return err
	}
	if timeout, late := g.Game.Expire(t.ClockTime(g.PublicID)); late {
		return Save(ctx, t, g, timeout)
	}
	for seat, s := range g.seats {
		if s.RemindAt != 0 && s.RemindAt <= t.Now {
			row := seatRow(t, g, g.Game, game.Seat(seat))
			row.RemindAt = 0
			if err := t.SaveSeat(ctx, row); err != nil {
				return err
			}
			if err := Notify(ctx, t, g, game.Seat(seat), model.Reminder); err != nil {
				return err
			}
		}
	}
	return nil
}
