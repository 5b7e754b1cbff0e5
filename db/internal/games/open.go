package games

import (
	"context"
	"math"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// OpenGamesPage is a page of a player's unfinished games, without their turns. They are in the order of OpenGames,
// but for those that are put off, which go last.
func (s Store) OpenGamesPage(
	ctx context.Context, player account.ID, page model.Page,
) (found model.Paged[model.OpenGame], err error) {
	now := s.db.Now()
	err = s.db.Read(ctx, func(q *query.Queries) error {
		rows, err := q.OpenSeats(ctx, query.OpenSeatsParams{
			PlayerID: player, Now: now.UnixMilli(), Most: page.Wanted(), Skipped: page.Skipped(),
		})
		if err != nil {
			return err
		}
		seats := model.Fill(page, rows)
		ids := store.List(store.Map(seats.Entries, func(row query.OpenSeatsRow) game.ID { return row.PublicID }))
		stored, err := decodeGames(q.GamesByID(ctx, ids))
		if err != nil {
			return err
		}
		written, err := q.GamesWithMessages(ctx, query.GamesWithMessagesParams{PlayerID: player, Ids: ids})
		if err != nil {
			return err
		}
		games, messages := map[game.ID]game.Snapshot{}, map[game.ID]bool{}
		for _, g := range stored {
			games[g.PublicID] = g.seenBy(player, now)
		}
		for _, id := range written {
			messages[id] = true
		}
		found.Page, found.Entries = seats.Page, store.Map(seats.Entries, func(row query.OpenSeatsRow) model.OpenGame {
			marks := model.GameMarks{Message: messages[row.PublicID], PutOff: row.PutOff}
			return model.OpenGame{Snapshot: games[row.PublicID], Marks: marks}
		})
		return nil
	})
	return found, err
}

// OpenGameIDs lists all of a player's unfinished games in the order of OpenGames, and those of them that wait for the
// player's pick or turn.
func (s Store) OpenGameIDs(ctx context.Context, player account.ID) (playing, waiting []game.ID, _ error) {
	const never = math.MaxInt64 // By then no game is put off.
	rows, err := s.db.Reader.OpenSeats(ctx, query.OpenSeatsParams{PlayerID: player, Now: never, Most: model.All})
	if err != nil {
		return nil, nil, err
	}
	playing, waiting = []game.ID{}, []game.ID{}
	for _, row := range rows {
		playing = append(playing, row.PublicID)
		if row.Standing.Waiting() {
			waiting = append(waiting, row.PublicID)
		}
	}
	return playing, waiting, nil
}
