package games

import (
	"context"
	"reflect"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// ErrTooLate answers an action in a game whose time had run out. The timeout is stored.
var ErrTooLate = problem.New(problem.Conflict, "too_late", "time ran out before that arrived")

// Save stores a change to a game, and all that follows from it. If the change may end the game, the write
// must be a results.Write.
func Save(ctx context.Context, t *store.Tx, g Stored, change game.Change) error {
	if row := g.gameRow(change.Game, t.Now); row != g.gameRow(g.Game, t.Now) {
		if err := t.SaveGame(ctx, row); err != nil {
			return err
		}
	}
	wakeViewers(t, g, change.Game)
	for _, step := range []func(context.Context, *store.Tx, Stored, game.Change) error{
		saveTurns, saveSeats, saveNotices, saveComputerJob, saveEnd,
	} {
		if err := step(ctx, t, g, change); err != nil {
			return err
		}
	}
	return nil
}

// wakeViewers wakes each player, and the spectators, if their own view of the game has changed.
// So nobody is woken by another's secret, and learns of it that way.
func wakeViewers(t *store.Tx, g Stored, changed game.Game) {
	differs := func(viewer game.Seat) bool { return !reflect.DeepEqual(g.Game.SeenBy(viewer), changed.SeenBy(viewer)) }
	public := differs(game.Spectator)
	if public {
		t.Wake(model.GameTopic(g.PublicID))
	}
	for _, seat := range game.Seats() {
		if public || differs(seat) {
			t.WakePlayers(g.Player(seat))
		}
	}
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
		if err := QueueReview(ctx, t, g.PublicID, g.Player(game.Challenger), false); err != nil {
			return err
		}
		if err := addOpening(ctx, t, g, change.State); err != nil {
			return err
		}
	}
	if change.Binding && change.Final() {
		t.Unrecorded = append(t.Unrecorded, g.PublicID)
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

// TakeUnrecorded loads the games in t.Unrecorded and empties that list. The caller must record their results.
func TakeUnrecorded(ctx context.Context, t *store.Tx) ([]Stored, error) {
	var ended []Stored
	for _, id := range t.Unrecorded {
		g, err := Load(ctx, t.Queries, id)
		if err != nil {
			return nil, err
		}
		ended = append(ended, g)
	}
	t.Unrecorded = nil
	return ended, nil
}
