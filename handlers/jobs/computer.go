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
	// turnsToCome is how many turns the time on a live clock is spread over, at nodesPerSecond.
	// That alone can make a level search less than its own number of positions.
	turnsToCome, nodesPerSecond = 30, 1_000_000
	leastNodes                  = 5000
	// drawNodes is what the computer searches to judge the offer of a draw, at any level.
	drawNodes = 300_000
)

// Computer plays the computer's side of every game.
type Computer struct {
	db     *db.DB
	thread *enginepool.Thread
	now    func() time.Time
}

// NewComputer reads live clocks by the clock now.
func NewComputer(store *db.DB, thread *enginepool.Thread, now func() time.Time) *Computer {
	return &Computer{store, thread, now}
}

// Run does the jobs that are due, and again after each wake-up of model.ComputerTopic,
// until ctx ends or woken is closed.
func (c *Computer) Run(ctx context.Context, woken <-chan struct{}) {
	keepUp(ctx, "the computer", woken, c.due)
}

// Round acts once in each game that waits. One that fails holds up no other.
func (c *Computer) Round(ctx context.Context) error {
	tasks, err := c.due(ctx)
	return errors.Join(err, together(ctx, tasks))
}

func (c *Computer) due(ctx context.Context) (tasks []task[game.ID], _ error) {
	games, err := c.db.Games.ComputerJobs(ctx)
	for _, id := range games {
		tasks = append(tasks, task[game.ID]{id, func(ctx context.Context) error {
			if err := c.act(ctx, id); !overtaken(err) {
				return err
			}
			return nil
		}})
	}
	return tasks, err
}

// overtaken reports whether the player acted, or left, while the computer was thinking.
// If that left it anything to do, the job is still there.
func overtaken(err error) bool {
	return errors.Is(err, game.ErrStale) || errors.Is(err, engine.ErrGameOver) || errors.Is(err, model.ErrNotFound)
}

// act thinks outside any transaction, and then takes the same way as a person.
func (c *Computer) act(ctx context.Context, id game.ID) error {
	g, err := c.db.ComputerGame(ctx, id)
	if err != nil || !g.Awaits(g.Viewer) {
		return err
	}
	action, err := c.decide(ctx, g)
	if err != nil {
		return err
	}
	// A turn would decline, unjudged, an offer that was made in the meantime.
	if latest, err := c.db.Games.Game(ctx, id, g.Player, 0); err != nil || latest.Offers != g.Offers {
		return err
	}
	return c.db.Act(ctx, id, g.Player, action)
}

func (c *Computer) decide(ctx context.Context, g db.ComputerGame) (game.Action, error) {
	var err error
	action := answerOffers(g.View, func() bool {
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
	chosen, err := c.choose(ctx, g, g.Level, bot.Nodes(g.Level))
	return game.Play{Turn: chosen.Turn.String(), Ply: g.Ply, Rev: &g.Rev}, err
}

func (c *Computer) choose(ctx context.Context, g db.ComputerGame, level game.Level, nodes int) (review.Option, error) {
	rank := enginepool.Turn
	if g.IsLive() {
		rank = enginepool.LiveTurn
	}
	if g.Ticks(g.Viewer) {
		nodes = min(nodes, max(int(g.TimeLeft(g.Viewer, c.now()).Seconds()*nodesPerSecond/turnsToCome), leastNodes))
	}
	answer, err := c.thread.Do(ctx, enginepool.Client{Player: g.Opponent}, rank, work.Request{
		Task: work.Move, Game: g.Positions, Stakes: g.Stakes(), Budget: work.Budget{Nodes: nodes}, Level: level, Seed: rand.Uint64(),
	})
	if err != nil {
		return review.Option{}, err
	}
	return answer.Options[0], nil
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
