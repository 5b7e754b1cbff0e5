package db

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
)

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
		t.announce(Lobby, TopicOf(player))
		if err != nil {
			return err
		}
		return t.SetVacation(ctx, query.SetVacationParams{ID: player, AwayUntil: millisOf(v.Until), VacationYear: v.Year, VacationTaken: v.Taken})
	})
}
