package db

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// maxGames is how many games a person may have in play.
const maxGames = 500

// ErrTooManyGames refuses a game to someone who has maxGames.
var ErrTooManyGames = errors.New("a player can have at most 500 games in play")

func (t *tx) checkRoom(ctx context.Context, players ...account.ID) error {
	for _, player := range players {
		if games, err := t.CountOpenGames(ctx, player); err != nil {
			return err
		} else if games >= maxGames {
			return ErrTooManyGames
		}
	}
	return nil
}

// addGame seats two players at a new game, and starts their clocks. series is empty unless the game
// goes on with one.
func (t *tx) addGame(ctx context.Context, m match.Match, players [2]account.ID, series match.ID) (storedGame, error) {
	id := match.ID(newID())
	if m.Points != 0 && series == "" {
		series = match.ID(newID())
	}
	key, err := t.AddGame(ctx, query.AddGameParams{
		PublicID: id, Rules: m.Rules, Days: m.Days, Rated: m.Rated, Points: m.Points, SeriesID: series,
		GamesBefore: m.Before.Games, ChallengerScore: m.Before.Score[match.Challenger], AccepterScore: m.Before.Score[match.Accepter],
		FirstSeat: m.First, Secret: match.Digits(m.Secret), AfterTie: match.Digits(m.AfterTie), Now: t.now,
	})
	if err != nil {
		return storedGame{}, err
	}
	for _, seat := range match.Seats() {
		if err := t.AddSeat(ctx, query.AddSeatParams{GameID: key, Seat: seat, PlayerID: players[seat]}); err != nil {
			return storedGame{}, err
		}
	}
	g, err := loadGame(ctx, t.Queries, id)
	if err != nil {
		return g, err
	}
	m = g.match.Begin(t.time())
	for _, seat := range match.Seats() {
		if err := t.SaveSeat(ctx, t.seatRow(g, m, seat)); err != nil {
			return g, err
		}
		if err := t.tell(ctx, g, seat, noticesDue(m, seat)...); err != nil {
			return g, err
		}
	}
	return g, nil
}
