package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
)

// ChallengeComputer starts a game with the computer. If by is zero, a new guest plays it.
// It returns the game and who plays.
func (s Store) ChallengeComputer(ctx context.Context, by account.ID, level game.Level, terms game.Terms) (game.ID, account.ID, error) {
	return s.seatComputer(ctx, by, level, bot.Prepare(terms.NewGame(game.Match{})))
}

// PlayComputer is ChallengeComputer for a Classic game in which the computer has those picks ready.
func (s Store) PlayComputer(ctx context.Context, by account.ID, level game.Level, pick, afterTie engine.Number) (game.ID, account.ID, error) {
	return s.seatComputer(ctx, by, level, game.Prepared(pick, afterTie))
}

func (s Store) seatComputer(ctx context.Context, by account.ID, level game.Level, fresh game.Game) (game.ID, account.ID, error) {
	g, err := store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (Stored, error) {
		computer, err := t.PlayerByKey(ctx, account.Key(level.Name()))
		if err != nil {
			return Stored{}, store.OrMissing(err, game.ErrLevel)
		}
		if by == 0 {
			by, err = players.AddGuest(ctx, t)
		} else {
			err = CheckRoom(ctx, t, by)
		}
		if err != nil {
			return Stored{}, err
		}
		return Add(ctx, t, New{Game: fresh, Players: [2]account.ID{by, computer.ID}, Origin: game.FromComputer})
	})
	return g.PublicID, by, err
}
