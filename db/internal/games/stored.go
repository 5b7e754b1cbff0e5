package games

import (
	"context"
	"fmt"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// Stored is a game's rows with its state decoded. It holds the secret
// picks and orders, and so never leaves package db.
type Stored struct {
	query.GameColumns
	seats [2]query.NamedSeat
	Game  game.Game
}

// Load finds a game by ID.
func Load(ctx context.Context, q *query.Queries, id game.ID) (Stored, error) {
	row, err := q.GameByID(ctx, id)
	if err != nil {
		return Stored{}, store.OrMissing(err, model.ErrNotFound)
	}
	return decodeGame(row)
}

// LoadSeat loads a game that the player must be playing.
func LoadSeat(ctx context.Context, q *query.Queries, id game.ID, player account.ID) (Stored, game.Seat, error) {
	g, err := Load(ctx, q, id)
	if err == nil && g.SeatOf(player) == game.Spectator {
		err = game.ErrNotPlayer
	}
	return g, g.SeatOf(player), err
}

// InPlay loads a player's unfinished games.
func InPlay(ctx context.Context, q *query.Queries, player account.ID) ([]Stored, error) {
	return decodeGames(q.OpenGames(ctx, player))
}

// readPosition reads the game's position at a ply, and gives it the odds, which its text does not have.
func (g Stored) readPosition(text string, ply int) (engine.Position, error) {
	p, err := engine.ParsePosition(text)
	return g.Game.Odds.Apply(p, g.Game.Mover(ply)), g.damaged(err)
}

func (g Stored) damaged(cause error) error {
	if cause == nil {
		return nil
	}
	return store.Damaged(fmt.Sprint("game ", g.ID), cause)
}

// Player is who has a seat.
func (g Stored) Player(seat game.Seat) account.ID { return g.seats[seat].PlayerID }

// SeatOf returns a player's seat, or Spectator if they are not one of the game's players.
func (g Stored) SeatOf(player account.ID) game.Seat {
	for _, seat := range game.Seats() {
		if g.Player(seat) == player {
			return seat
		}
	}
	return game.Spectator
}

func (g Stored) seenBy(viewer account.ID, now time.Time) game.Snapshot {
	game := game.Snapshot{
		View: g.Game.SeenBy(g.SeatOf(viewer)), ID: g.PublicID, MatchID: g.MatchID, Begun: store.TimeOf(g.CreatedAt),
		Changed: store.TimeOf(g.UpdatedAt),
	}
	game.Origin, game.Run, game.Competition = g.Origin, g.run(), g.Competition()
	for seat, s := range g.seats {
		game.Names[seat], game.Levels[seat] = string(s.Name), s.Level
		game.Gains[seat], game.Corrections[seat] = s.Gain+int(s.Correction), int(s.Correction)
		game.Uncounted[seat], game.Bots[seat] = s.Uncounted, s.Bot
		game.Ratings[seat] = store.RatingOf(s.Rating, s.Deviation, s.Volatility, s.RatedAt, now)
	}
	return game
}

// Competition is the tournament or the ladder that the game is part of.
func (g Stored) Competition() game.Competition {
	return game.Competition{ID: g.CompetitionID, Name: g.CompetitionTitle, Round: g.Round}
}

func (g Stored) run() game.Score { return game.Score{g.ChallengerRun, g.AccepterRun} }

// RunFor returns the running score that a rematch would start with, if that player offered it.
func (g Stored) RunFor(challenger account.ID) game.Score {
	return game.Snapshot{View: g.Game.SeenBy(game.Spectator), Run: g.run()}.RunAfter().For(g.SeatOf(challenger))
}

// ErrGone refuses a message or a rematch to someone whose account has been deleted.
var ErrGone = problem.New(problem.Conflict, "gone", "that account has been deleted")

// CheckNotDeleted refuses a game in which either player's account has been deleted.
func (g Stored) CheckNotDeleted() error {
	if g.seats[0].Name == account.DeletedName || g.seats[1].Name == account.DeletedName {
		return ErrGone
	}
	return nil
}

// Level returns the computer's level, or zero in a game between people. The computer always has the Accepter's seat.
func (g Stored) Level() game.Level { return g.seats[game.Accepter].Level }
