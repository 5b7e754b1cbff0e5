package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
)

// ChallengeComputer draws the computer's opening picks, if the game has any, and starts it on those terms.
func (s Store) ChallengeComputer(
	ctx context.Context, by account.ID, level game.Level, terms game.Terms,
) (game.ID, account.ID, error) {
	fresh := terms.NewGame(game.Match{})
	if fresh.Picking() {
		fresh = bot.Prepare(fresh, s.PickSeed())
	}
	return s.PlayComputer(ctx, by, level, fresh)
}

// PlayComputer starts a game in which the computer's picks have been prepared. If by is zero, a new guest
// plays it. It returns the game and its player.
func (s Store) PlayComputer(
	ctx context.Context, by account.ID, level game.Level, prepared game.Game,
) (game.ID, account.ID, error) {
	player := by
	g, err := store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (Stored, error) {
		computer, err := t.PlayerByKey(ctx, account.Key(level.Name()))
		if err != nil {
			return Stored{}, store.OrMissing(err, game.ErrLevel)
		}
		if by == 0 {
			player, err = players.AddGuest(ctx, t)
		} else {
			err = CheckRoom(ctx, t, by)
		}
		if err != nil {
			return Stored{}, err
		}
		return Add(ctx, t, New{Game: prepared, Players: [2]account.ID{player, computer.ID}, Origin: game.FromComputer})
	})
	return g.PublicID, player, err
}
