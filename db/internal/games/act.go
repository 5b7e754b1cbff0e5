package games

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// ErrTooLate answers an action in a game whose time had run out. The timeout is stored.
var ErrTooLate = problem.New(problem.Conflict, "too_late", "time ran out before that arrived")

// Act carries out a player's action on a game. Everything that follows from it
// goes into one commit, which is on disk when Act returns nil.
func (s Store) Act(ctx context.Context, id game.ID, by account.ID, action game.Action) error {
	late := false
	err := s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		g, seat, err := LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		if timeout, expired := g.Game.Expire(t.Time()); expired {
			late = true
			return Save(ctx, t, g, timeout)
		}
		change, err := g.Game.Apply(seat, action, g.history(ctx, t.Queries), t.Time())
		if err != nil {
			return err
		}
		t.Actor = by
		t.WakePlayers(by)
		return Save(ctx, t, g, change)
	})
	if err == nil && late {
		return ErrTooLate
	}
	return err
}

// Save stores a change to a game, and all that follows from it.
func Save(ctx context.Context, t *store.Tx, g Stored, change game.Change) error {
	before, after := g.Game, change.Game
	if after.Rev != before.Rev {
		if err := t.SaveGame(ctx, g.gameRow(after, t.Now)); err != nil {
			return err
		}
	}
	// A change of orders alone must not wake the opponent, who would learn of it.
	if after.Rev != before.Rev || after.Offers != before.Offers || after.Clocks != before.Clocks {
		t.WakePlayers(g.Player(game.Challenger), g.Player(game.Accepter))
		t.Wake(model.GameTopic(g.PublicID))
	}
	for _, step := range []func(context.Context, *store.Tx, Stored, game.Change) error{
		saveTurns, saveSeats, saveNotices, saveComputerJob, saveEnd,
	} {
		if err := step(ctx, t, g, change); err != nil {
			return err
		}
	}
	return nil
}

func saveSeats(ctx context.Context, t *store.Tx, g Stored, change game.Change) error {
	for _, seat := range game.Seats() {
		if row := seatRow(t, g, change.Game, seat); row != seatRow(t, g, g.Game, seat) {
			if err := t.SaveSeat(ctx, row); err != nil {
				return err
			}
		}
	}
	return nil
}

func saveEnd(ctx context.Context, t *store.Tx, g Stored, change game.Change) error {
	if !change.Over() {
		return nil
	}

	if change.Ply > 0 {
		if err := errors.Join(QueueReview(ctx, t, g.PublicID, g.Player(game.Challenger), false), addOpening(ctx, t, g, change.State)); err != nil {
			return err
		}
	}
	if change.Binding && change.Final() {
		t.Ended = append(t.Ended, g.PublicID)
	}
	err := t.EndSeats(ctx, query.EndSeatsParams{GameID: g.ID, EndedAt: t.Now, Continued: change.Continued()})
	if err != nil {
		return err
	}
	if change.Final() {
		return rate(ctx, t, g, change.State)
	}
	return continueMatch(ctx, t, g, change.State)
}

// Leave resigns a game and its match, or aborts one that is not under way. A binding one is forfeited.
// If the write is not the player's own doing, they are ousted instead.
func Leave(ctx context.Context, t *store.Tx, g Stored, player account.ID) error {
	if timeout, expired := g.Game.Expire(t.Time()); expired {
		return Save(ctx, t, g, timeout)
	}
	if t.Actor != player {
		return Save(ctx, t, g, g.Game.Oust(g.SeatOf(player), t.Time()))
	}
	if g.Game.Binding {
		return Save(ctx, t, g, g.Game.Forfeit(g.SeatOf(player), t.Time()))
	}
	var action game.Action = game.Abort{}
	if g.Game.UnderWay() {
		action = game.Concede{}
	}
	change, err := g.Game.Apply(g.SeatOf(player), action, g.history(ctx, t.Queries), t.Time())
	if err != nil {
		return err
	}
	return Save(ctx, t, g, change)
}
