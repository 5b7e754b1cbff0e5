package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/match"
)

const computerJob = "computer"

// ChallengeComputer starts a game with the computer. If by is zero, a new guest plays it.
// It returns the game and who plays.
func (d *DB) ChallengeComputer(ctx context.Context, by account.ID, level match.Level, terms match.Terms) (match.ID, account.ID, error) {
	return d.seatComputer(ctx, by, level, terms.Game(match.Series{}).Prepared(bot.Picks()))
}

// PlayComputer is ChallengeComputer for a Classic game in which the computer has those picks ready.
func (d *DB) PlayComputer(ctx context.Context, by account.ID, level match.Level, pick, afterTie engine.Number) (match.ID, account.ID, error) {
	return d.seatComputer(ctx, by, level, match.Prepared(pick, afterTie))
}

func (d *DB) seatComputer(ctx context.Context, by account.ID, level match.Level, m match.Match) (match.ID, account.ID, error) {
	g, err := written(ctx, d, func(ctx context.Context, t *tx) (storedGame, error) {
		computer, err := t.PlayerByKey(ctx, account.Key(level.Name()))
		if err != nil {
			return storedGame{}, orMissing(err, match.ErrLevel)
		}
		if by == 0 {
			by, err = t.addGuest(ctx)
		} else {
			err = t.checkRoom(ctx, by)
		}
		if err != nil {
			return storedGame{}, err
		}
		return t.addGame(ctx, m, [2]account.ID{by, computer.ID}, "")
	})
	return g.PublicID, by, err
}

// level is that of the computer, which is always the Accepter, or zero.
func (g storedGame) level() match.Level {
	return match.LevelNamed(string(g.seats[match.Accepter].Name))
}

// saveComputerJob keeps a job for as long as the game waits for the computer.
func (t *tx) saveComputerJob(ctx context.Context, g storedGame, change match.Change) error {
	switch {
	case g.level() == 0:
		return nil
	case change.Awaits(match.Accepter):
		t.announce(Computer)
		return t.AddJob(ctx, query.AddJobParams{Kind: computerJob, GameID: g.ID, DueAt: t.now})
	default:
		return t.DeleteJob(ctx, query.DeleteJobParams{Kind: computerJob, GameID: g.ID})
	}
}

// ComputerJobs lists the games that wait for the computer, by level and then
// the longest waiting first.
func (d *DB) ComputerJobs(ctx context.Context) ([]match.ID, error) {
	return d.readers.JobsByAccepter(ctx, computerJob)
}

// ComputerGame is what the computer needs to act in a game.
type ComputerGame struct {
	match.View
	Player account.ID
	Level  match.Level
	// Positions is the game so far, oldest first.
	Positions []engine.Position
}

// ComputerGame is a game as the computer sees it.
func (d *DB) ComputerGame(ctx context.Context, id match.ID) (game ComputerGame, err error) {
	err = d.readers.transact(ctx, func(q *query.Queries) error {
		g, err := loadGame(ctx, q, id)
		if err != nil {
			return err
		}
		texts, err := q.Positions(ctx, g.ID)
		if err != nil {
			return err
		}
		game = ComputerGame{g.match.SeenBy(match.Accepter), g.player(match.Accepter), g.level(), make([]engine.Position, len(texts))}
		for i, text := range texts {
			if game.Positions[i], err = g.readPosition(text); err != nil {
				return err
			}
		}
		return nil
	})
	return game, err
}
