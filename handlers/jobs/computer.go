package jobs

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
)

const (
	// On a live clock, the computer divides its time left among turnsToCome turns, and takes at most longestTurn.
	// That time is for waiting and thinking together. Only this can make a level search fewer positions than usual.
	turnsToCome, longestTurn = 30, 5 * time.Second
	// drawNodes is what the computer searches to judge the offer of a draw, at any level.
	drawNodes = 300_000
)

// Computer plays the computer's side of every game.
type Computer struct {
	db     *db.DB
	thread *enginepool.Pool
	now    func() time.Time
}

// NewComputer makes the computer player. It uses now to work out its time left in a live game.
func NewComputer(store *db.DB, thread *enginepool.Pool, now func() time.Time) *Computer {
	return &Computer{store, thread, now}
}

// Run does the jobs that are due, and again after each wake-up of model.ComputerTopic,
// until ctx ends or woken is closed.
func (c *Computer) Run(ctx context.Context, woken <-chan struct{}) {
	keepUp(ctx, "the computer", woken, c.Due)
}

// Due returns a task for each game that waits for the computer.
func (c *Computer) Due(ctx context.Context) ([]Task[game.ID], error) {
	games, err := c.db.Games.ComputerJobs(ctx)
	if err != nil {
		return nil, err
	}
	var tasks []Task[game.ID]
	for _, id := range games {
		tasks = append(tasks, Task[game.ID]{key: id, do: func(ctx context.Context) error {
			if err := c.act(ctx, id); !overtaken(err) {
				return err
			}
			return nil
		}})
	}
	return tasks, nil
}

// overtaken reports whether the player acted, or left, while the computer was thinking.
// If that left it anything to do, the job is still there.
func overtaken(err error) bool {
	return errors.Is(err, game.ErrStale) || errors.Is(err, engine.ErrGameOver) || errors.Is(err, model.ErrNotFound)
}

// act thinks outside any transaction, and then submits its action as a person's is submitted.
func (c *Computer) act(ctx context.Context, id game.ID) error {
	g, err := c.db.ComputerGame(ctx, id)
	if err != nil || !g.Awaits(g.Viewer) {
		return err
	}
	action, err := c.decide(ctx, g)
	if err != nil {
		return err
	}
	// If an offer came during the search, playing a turn would decline it without judging it.
	if latest, err := c.db.Games.Game(ctx, id, g.Player, 0); err != nil || latest.Offers != g.Offers {
		return err
	}
	return c.db.Act(ctx, id, g.Player, action)
}

// decide keeps to fair play. In a position that the engine must not help the opponent with, the computer's turn and
// its answer to the offer of a draw would be such help. So it plays by habit there, and declines.
func (c *Computer) decide(ctx context.Context, g db.ComputerGame) (game.Action, error) {
	_, withheld, err := c.db.Reviews.WithheldAtEnd(ctx, g.Opponent, g.Positions)
	if err != nil {
		return nil, err
	}
	action := answerOffers(g.View, func() bool {
		if withheld {
			return false
		}
		var best review.Option
		best, err = c.choose(ctx, g, game.MaxLevel, drawNodes)
		if g.ToMove() == g.Viewer {
			return best.Expected < 0.5
		}
		return best.Expected > 0.5
	})
	if action != nil {
		return action, err
	}
	if withheld {
		return game.PlayByHabit{Turn: bot.ByHabit(g.Position).String(), Ply: g.Ply, Rev: &g.Rev}, nil
	}
	chosen, err := c.choose(ctx, g, g.Level, bot.Nodes(g.Level))
	if err != nil {
		return nil, err
	}
	return game.Play{Turn: chosen.Turn.String(), Ply: g.Ply, Rev: &g.Rev}, nil
}

func (c *Computer) choose(ctx context.Context, g db.ComputerGame, level game.Level, nodes int) (review.Option, error) {
	client, request := enginepool.Client{Player: g.Opponent}, work.Request{
		Task:   work.Move,
		Game:   g.Positions,
		Stakes: g.Stakes(),
		Budget: work.Budget{Nodes: nodes},
		Level:  level,
		Seed:   rand.Uint64(),
	}
	var answer work.Answer
	var err error
	if g.IsLive() {
		answer, err = c.thread.PlayWithin(ctx, client, c.allowance(g), request)
	} else {
		answer, err = c.thread.Do(ctx, client, enginepool.Turn, request)
	}
	if err != nil {
		return review.Option{}, err
	}
	return answer.Options[0], nil
}

// allowance is the time that the computer gives itself in a live game.
func (c *Computer) allowance(g db.ComputerGame) time.Duration {
	if !g.Ticks(g.Viewer) {
		return longestTurn
	}
	return min(g.TimeLeft(g.Viewer, c.now())/turnsToCome, longestTurn)
}

// answerOffers is what the computer does before it would play a turn, or nil. It grants every
// takeback, and takes a draw if it is behind.
func answerOffers(g game.View, behind func() bool) game.Action {
	offers, courtesy := g.Offers[g.Viewer.Other()], bot.Courtesy(g)
	switch {
	case offers[game.Takeback].Open:
		return game.Accept{What: game.Takeback, Rev: &g.Rev}
	case courtesy != nil:
		return courtesy
	case !offers[game.Draw].Open:
		return nil
	case behind():
		return game.Accept{What: game.Draw, Rev: &g.Rev}
	default:
		return game.Decline{What: game.Draw}
	}
}
