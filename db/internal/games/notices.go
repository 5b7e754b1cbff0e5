package games

import (
	"context"
	"slices"

	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// saveNotices deletes the notices that a change has made untrue, and adds those that it causes.
func saveNotices(ctx context.Context, t *store.Tx, g Stored, change game.Change) error {
	for _, seat := range game.Seats() {
		untrue, news := policy.GameNotices(g.Game, change, seat, g.SeatOf(t.Actor))
		if err := retireFresh(ctx, t, g, change, seat); err != nil {
			return err
		}
		if err := retire(ctx, t, g, seat, untrue...); err != nil {
			return err
		}
		if err := Notify(ctx, t, g, seat, news...); err != nil {
			return err
		}
	}
	return nil
}

// retireFresh deletes a seat's notices about what had just happened in a game, once the game has moved on.
func retireFresh(ctx context.Context, t *store.Tx, g Stored, change game.Change, seat game.Seat) error {
	if change.Rev == g.Rev {
		return nil
	}
	notices, err := t.GameNotices(ctx, query.GameNoticesParams{GameID: store.Nullable(g.ID), PlayerID: g.Player(seat)})
	if err != nil {
		return err
	}
	for _, n := range notices {
		if policy.Outdated(n.Kind, n.Unread, t.Actor == g.Player(seat), change.Ply < g.Ply) {
			if err := t.DeleteNotice(ctx, n.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func retire(ctx context.Context, t *store.Tx, g Stored, seat game.Seat, kinds ...model.NoticeKind) error {
	for _, kind := range kinds {
		err := t.RetireGameNotice(ctx, query.RetireGameNoticeParams{
			GameID: store.Nullable(g.ID), PlayerID: g.Player(seat), Kind: kind,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Notify gives a seat notices about a game. Each replaces the previous one of its kind. The computer gets no notices.
func Notify(ctx context.Context, t *store.Tx, g Stored, seat game.Seat, kinds ...model.NoticeKind) error {
	return notify(ctx, t, g, seat, true, kinds...)
}

func notify(ctx context.Context, t *store.Tx, g Stored, seat game.Seat, mayPush bool, kinds ...model.NoticeKind) error {
	if g.seats[seat].Level != 0 {
		return nil
	}
	player, opponent := g.Player(seat), g.Player(seat.Other())
	for _, kind := range kinds {
		if !policy.Sent(kind, g.Level() != 0) {
			continue
		}
		if slices.Contains(policy.Blockable(), kind) {
			blocked, err := players.Blocked(ctx, t.Queries, player, opponent)
			if err != nil {
				return err
			}
			if blocked {
				continue
			}
		}
		notice := query.AddNoticeParams{PlayerID: player, Kind: kind, OtherID: opponent, GameID: store.Nullable(g.ID)}
		if err := t.Notify(ctx, notice, mayPush && policy.Pushed(kind, g.Level() != 0)); err != nil {
			return err
		}
	}
	return nil
}
