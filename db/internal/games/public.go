package games

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/game"
)

// GamesToWatch lists up to most of the public games in play that have moved last, without their
// turns. The live ones come first, and then the oldest, so that the order is steady.
func (s Store) GamesToWatch(ctx context.Context, most int) ([]game.Snapshot, error) {
	stored, err := decodeGames(s.db.Reader.GamesToWatch(ctx, int64(most)))
	slices.SortFunc(stored, func(a, b Stored) int {
		return cmp.Or(cmp.Compare(min(b.Base, 1), min(a.Base, 1)), cmp.Compare(a.ID, b.ID))
	})
	return s.seenBy(0, stored), err
}

// PublicGames lists up to most of a player's public games as a spectator sees them: first those in play, and
// then the latest that have finished.
func (s Store) PublicGames(ctx context.Context, player account.ID, most int) ([]game.Snapshot, error) {
	open, err := decodeGames(s.db.Reader.PublicGamesOf(ctx, query.PublicGamesOfParams{
		PlayerID: player, Most: int64(most / 2),
	}))
	if err != nil {
		return nil, err
	}
	past, err := decodeGames(s.db.Reader.PublicGamesOf(ctx, query.PublicGamesOfParams{
		PlayerID: player, Since: 1, Until: math.MaxInt64, Most: int64(most - len(open)),
	}))
	if err != nil {
		return nil, err
	}
	return s.seenBy(0, append(open, past...)), nil
}
