package jobs

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/search"
	"zarsiztavla/handlers/think"
)

// All the games that wait share one spell of thought on one thread. So a busy
// site gets a somewhat weaker computer, and not slower pages or replies.
const (
	thought      = 600 * time.Millisecond
	leastThought = 5 * time.Millisecond
	// turnsToCome is how many turns the time on a live clock is spread over.
	turnsToCome = 30
	// retry is how soon a job that failed is tried again, if nothing else happens.
	retry = 30 * time.Second
)

// Computer plays the computer's side of every game.
type Computer struct {
	db     *db.DB
	thread *think.Thread
	bot    *bot.Bot
	now    func() time.Time
}

// NewComputer thinks by the clock now.
func NewComputer(store *db.DB, thread *think.Thread, now func() time.Time) *Computer {
	return &Computer{store, thread, bot.New(search.Config{Memory: think.Memory, Now: now}, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))), now}
}

// Run does the jobs that are due, and again after each wake-up of db.Computer,
// until ctx ends or woken is closed.
func (c *Computer) Run(ctx context.Context, woken <-chan struct{}) {
	repeat(ctx, "the computer", retry, woken, c.Round)
}

// Round acts once in each game that waits. One that fails holds up no other.
func (c *Computer) Round(ctx context.Context) error {
	games, err := c.db.ComputerJobs(ctx)
	if len(games) == 0 {
		return err
	}
	return c.thread.Play(ctx, func() error { return c.actInEach(ctx, games) })
}

func (c *Computer) actInEach(ctx context.Context, games []match.ID) (failures error) {
	end := c.now().Add(thought)
	for i, id := range games { // the weak levels come first, and leave their share
		if ctx.Err() != nil {
			return ctx.Err()
		}
		err := c.act(ctx, id, max(end.Sub(c.now())/time.Duration(len(games)-i), leastThought))
		if err != nil && !overtaken(err) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

// overtaken reports whether the player acted while the computer was thinking.
// If that left it anything to do, it has been woken for it.
func overtaken(err error) bool {
	return errors.Is(err, match.ErrStale) || errors.Is(err, engine.ErrGameOver)
}

// act thinks outside any transaction, and then takes the same way as a person.
func (c *Computer) act(ctx context.Context, id match.ID, limit time.Duration) (err error) {
	defer recoverInto(&err)
	g, err := c.db.ComputerGame(ctx, id)
	if err != nil || !g.Awaits(g.Viewer) {
		return err
	}
	if g.Ticks(g.Viewer) {
		limit = max(min(limit, g.TimeLeft(g.Viewer, c.now())/turnsToCome), leastThought)
	}
	action, err := c.decide(ctx, g, limit)
	if err != nil {
		return err
	}
	// A turn would decline, unjudged, an offer that was made in the meantime.
	if latest, err := c.db.Game(ctx, id, g.Player, 0); err != nil || latest.Offers != g.Offers {
		return err
	}
	return c.db.Act(ctx, id, g.Player, action)
}

func (c *Computer) decide(ctx context.Context, g db.ComputerGame, limit time.Duration) (match.Action, error) {
	player := c.bot.For(g.Stakes())
	var err error
	action := answerOffers(g.View, func() (behind bool) {
		behind, err = player.Behind(ctx, g.Positions, g.ToMove() == g.Viewer, limit/2)
		return behind
	})
	if action != nil {
		return action, err
	}
	chosen, err := player.Choose(ctx, g.Positions, g.Level, limit)
	return match.Play{Turn: chosen.Turn.String(), Ply: g.Ply, Rev: &g.Rev}, err
}

// answerOffers is what the computer does before it would play a turn, or nil. It grants every
// takeback, and takes a draw if it is behind.
func answerOffers(g match.View, behind func() bool) match.Action {
	offers, courtesy := g.Offers[g.Viewer.Other()], bot.Courtesy(g)
	switch {
	case offers[match.Takeback].Open:
		return match.Accept{What: match.Takeback, Rev: &g.Rev}
	case courtesy != nil:
		return courtesy
	case !offers[match.Draw].Open:
		return nil
	case behind():
		return match.Accept{What: match.Draw, Rev: &g.Rev}
	default:
		return match.Decline{What: match.Draw}
	}
}
