package games

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// BeginVacation stops all of a player's clocks for some days.
func (s Store) BeginVacation(ctx context.Context, player account.ID, days int) error {
	return s.changeVacation(ctx, player, func(v account.Vacation, now time.Time) (account.Vacation, error) {
		return v.Begin(now, days)
	})
}

// EndVacation starts them again now, with the time that they had.
func (s Store) EndVacation(ctx context.Context, player account.ID) error {
	return s.changeVacation(ctx, player, func(v account.Vacation, now time.Time) (account.Vacation, error) {
		return v.End(now), nil
	})
}

func (s Store) changeVacation(
	ctx context.Context, player account.ID, change func(account.Vacation, time.Time) (account.Vacation, error),
) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		row, err := t.PlayerByID(ctx, player)
		if err != nil {
			return err
		}
		v, err := change(players.VacationOf(row), t.Time())
		if err != nil || v == players.VacationOf(row) {
			return err
		}
		inPlay, err := InPlay(ctx, t.Queries, player)
		if err != nil {
			return err
		}
		for _, g := range inPlay {
			if err := Save(ctx, t, g, g.Game.Away(g.SeatOf(player), v.Until, t.Time())); err != nil {
				return err
			}
		}
		t.Wake(model.LobbyTopic, model.PlayerTopic(player))
		return t.SetVacation(ctx, query.SetVacationParams{
			ID: player, AwayUntil: store.MillisOf(v.Until), VacationYear: v.Year, VacationTaken: v.Taken,
		})
	})
}
