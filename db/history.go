package db

import (
	"context"
	"iter"
	"math"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// FinishedGames lists up to most of a player's finished games, newest first and
// without their turns. A series is listed once it is over, as its last game.
// If before is set, the list goes on from that game.
func (d *DB) FinishedGames(ctx context.Context, player account.ID, filter club.Filter, before match.ID, most int) ([]match.Game, error) {
	stored, err := d.finished(ctx, player, filter, before, most)
	games := d.seenBy(player, stored)
	for i := 0; err == nil && i < len(games); i++ {
		games[i].Series, err = stored[i].parts(ctx, d.readers.Queries)
	}
	return games, err
}

// EveryFinishedGame is FinishedGames with no limit, with the turns, and with all the games of a
// series, oldest first. It holds only a few games at a time, and no transaction while the caller has one.
func (d *DB) EveryFinishedGame(ctx context.Context, player account.ID, filter club.Filter) iter.Seq2[match.Game, error] {
	const batch = 100
	return func(yield func(match.Game, error) bool) {
		for before, full := match.ID(""), true; full; {
			stored, err := d.finished(ctx, player, filter, before, batch)
			if err != nil {
				yield(match.Game{}, err)
				return
			}
			for _, g := range stored {
				var games []match.Game
				series, err := g.series(ctx, d.readers.Queries)
				if err == nil {
					games, err = d.wholeSeries(ctx, d.readers.Queries, series, player, All)
				}
				if err != nil {
					yield(match.Game{}, err)
					return
				}
				for _, game := range games {
					if !yield(game, nil) {
						return
					}
				}
				before = g.PublicID
			}
			full = len(stored) == batch
		}
	}
}

func (d *DB) finished(ctx context.Context, player account.ID, f club.Filter, before match.ID, most int) ([]storedGame, error) {
	page := query.FinishedGamesParams{
		PlayerID: player, Since: max(1, millisOf(f.Since)), EndedAt: math.MaxInt64, Standing: f.Standing, OrRated: true, Most: int64(most),
	}
	if f.Rated != nil {
		page.Rated, page.OrRated = *f.Rated, *f.Rated
	}
	if !f.Until.IsZero() {
		page.EndedAt = f.Until.UnixMilli()
	}
	if f.Opponent != "" {
		switch opponent, err := d.readers.PlayerByKey(ctx, f.Opponent); {
		case err == nil:
			page.Opponent = opponent.ID
		case f.Opponent.Reserved():
			page.Computer = 1
		default:
			return nil, orMissing(err, nil)
		}
	}
	if before != "" {
		last, err := loadGame(ctx, d.readers.Queries, before)
		if err != nil {
			return nil, err
		}
		if ended := last.seats[match.Challenger].EndedAt; ended < page.EndedAt {
			page.EndedAt, page.GameID = ended, last.ID
		}
	}
	return decodeGames(d.readers.FinishedGames(ctx, page))
}
