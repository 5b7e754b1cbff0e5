package games

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/problem"
)

// ErrTooLate answers an action in a game whose time had run out. The timeout is stored.
var ErrTooLate = problem.New(problem.Conflict, "too_late", "time ran out before that arrived")

// Act carries out a player's action on a game. Everything that follows from it
// goes into one commit, which is on disk when Act returns nil.
func (s Store) Act(ctx context.Context, id match.ID, by account.ID, action match.Action) error {
	late := false
	err := s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		g, seat, err := LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		if timeout, expired := g.Match.Expire(t.Time()); expired {
			late = true
			return Save(ctx, t, g, timeout)
		}
		change, err := g.Match.Apply(seat, action, g.history(ctx, t.Queries), t.Time())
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
func Save(ctx context.Context, t *store.Tx, g Stored, change match.Change) error {
	before, after := g.Match, change.Match
	if after.Rev != before.Rev {
		if err := t.SaveGame(ctx, g.gameRow(after, t.Now)); err != nil {
			return err
		}
	}
	// A change of orders alone must not wake the opponent, who would learn of it.
	if after.Rev != before.Rev || after.Offers != before.Offers || after.Clocks != before.Clocks {
		t.WakePlayers(g.Player(match.Challenger), g.Player(match.Accepter))
		t.Wake(store.GameTopic(g.PublicID))
	}
	for _, step := range []func(context.Context, *store.Tx, Stored, match.Change) error{
		saveTurns, saveSeats, saveNotices, saveComputerJob, saveEnd,
	} {
		if err := step(ctx, t, g, change); err != nil {
			return err
		}
	}
	return nil
}

func saveSeats(ctx context.Context, t *store.Tx, g Stored, change match.Change) error {
	for _, seat := range match.Seats() {
		if row := seatRow(t, g, change.Match, seat); row != seatRow(t, g, g.Match, seat) {
			if err := t.SaveSeat(ctx, row); err != nil {
				return err
			}
		}
	}
	return nil
}

func saveEnd(ctx context.Context, t *store.Tx, g Stored, change match.Change) error {
	if !change.Over() {
		return nil
	}

	if change.Ply > 0 {
		if err := errors.Join(QueueReview(ctx, t, g.PublicID, g.Player(match.Challenger), false), addOpening(ctx, t, g, change.State)); err != nil {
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
	return continueSeries(ctx, t, g, change.State)
}

// Leave resigns a game and its series, or aborts one that is not under way. A binding one is forfeited.
// If the write is not the player's own doing, they are ousted instead.
func Leave(ctx context.Context, t *store.Tx, g Stored, player account.ID) error {
	if timeout, expired := g.Match.Expire(t.Time()); expired {
		return Save(ctx, t, g, timeout)
	}
	if t.Actor != player {
		return Save(ctx, t, g, g.Match.Oust(g.SeatOf(player), t.Time()))
	}
	if g.Match.Binding {
		return Save(ctx, t, g, g.Match.Forfeit(g.SeatOf(player), t.Time()))
	}
	var action match.Action = match.Abort{}
	if g.Match.UnderWay() {
		action = match.Concede{}
	}
	change, err := g.Match.Apply(g.SeatOf(player), action, g.history(ctx, t.Queries), t.Time())
	if err != nil {
		return err
	}
	return Save(ctx, t, g, change)
}
