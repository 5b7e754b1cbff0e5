package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// Nobody is put in a second live game with people. A game with the computer does not count.
var (
	ErrBusy         = problem.New(problem.Conflict, "busy", "you are in a live game, which must end first")
	ErrOpponentBusy = problem.New(problem.Conflict, "opponent_busy",
		"the other player is in a live game, which must end first")
)

// needsFreePlayers reports whether a game is a live one between people. A match's next game does not count, since its
// players have been playing that match all along.
func (g New) needsFreePlayers() bool {
	return g.Game.IsLive() && g.Origin != game.FromComputer && g.Origin != game.FromMatch
}

// CheckNotBusy refuses a live game to players of whom any is Busy. The error is worded for the one who asks.
func CheckNotBusy(ctx context.Context, t *store.Tx, asker account.ID, among ...account.ID) error {
	busy, err := Busy(ctx, t, among...)
	switch {
	case err != nil:
		return err
	case len(busy) == 0:
		return nil
	case len(busy) == 1 && busy[0] != asker:
		return ErrOpponentBusy
	default:
		return ErrBusy
	}
}

// Busy lists those of some players who are in a live game with a person.
func Busy(ctx context.Context, t *store.Tx, among ...account.ID) ([]account.ID, error) {
	var busy []account.ID
	for _, player := range among {
		seated, err := t.InLiveGame(ctx, player)
		if err != nil {
			return nil, err
		}
		if seated {
			busy = append(busy, player)
		}
	}
	return busy, nil
}

// TellAtLiveGame gives a player a notice on the live game that they are playing.
func TellAtLiveGame(ctx context.Context, t *store.Tx, player account.ID, kind model.NoticeKind) error {
	row, err := t.LiveGameOf(ctx, player)
	if err != nil {
		return err
	}
	g, err := Load(ctx, t.Queries, row.PublicID)
	if err != nil {
		return err
	}
	return Notify(ctx, t, g, g.SeatOf(player), kind)
}
