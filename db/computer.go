package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// Workers is woken as a player would be, after a commit that leaves a job to do.
const Workers account.ID = -1

const computerJob = "computer"

// PlayComputer starts a game in which the computer has those picks ready. If by
// is zero, a new guest plays it. It returns the game and who plays.
func (d *DB) PlayComputer(ctx context.Context, by account.ID, level match.Level, pick, afterTie engine.Number) (match.ID, account.ID, error) {
	id := match.ID(newID())
	err := d.write(ctx, func(ctx context.Context, t *tx) error {
		computer, err := t.PlayerByKey(ctx, account.Key(level.Name()))
		if err != nil {
			return orMissing(err, match.ErrLevel)
		}
		if by == 0 {
			if by, err = t.addGuest(ctx); err != nil {
				return err
			}
		}
		_, err = t.addGame(ctx, id, match.Prepared(pick, afterTie), [2]account.ID{by, computer.ID})
		return err
	})
	return id, by, err
}

// level is that of the computer, which is always the Accepter, or zero.
func (g storedGame) level() match.Level { return match.LevelNamed(string(g.AccepterName)) }

// saveComputerJob keeps a job for as long as the game waits for the computer.
func (t *tx) saveComputerJob(ctx context.Context, g storedGame, m match.Match) error {
	switch {
	case g.level() == 0:
		return nil
	case m.Playing() && (m.ToMove() == match.Accepter || m.DrawOffers[match.Challenger].Open):
		t.concern(Workers)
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
		written, err := q.Positions(ctx, g.ID)
		if err != nil {
			return err
		}
		game = ComputerGame{g.match.SeenBy(match.Accepter), g.AccepterID, g.level(), make([]engine.Position, len(written))}
		for i, text := range written {
			if game.Positions[i], err = engine.ParsePosition(text); err != nil {
				return damaged(g.ID, err)
			}
		}
		return nil
	})
	return game, err
}
