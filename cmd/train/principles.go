package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/principle"
	"zarsiztavla/engine/search"
)

const (
	// principleSpread varies the games' first turns, in log-odds.
	principleSpread = 0.1
	// A position is decided if its score is within decidedScore of 0 or 1, whether a principle is followed or not. Each
	// game is given triesInAGame chances to show a position that is not.
	decidedScore = 0.1
	triesInAGame = 4
)

// inquiry tests the principles on games of a player against itself.
type inquiry struct {
	effort
	nodes     int
	searchers sync.Pool
	lock      sync.Mutex
	evidence  map[principle.Name]*evidence
	leads     leads
}

func principlesCommand(flags *flag.FlagSet) action {
	q := inquiry{evidence: map[principle.Name]*evidence{}}
	q.declare(flags, 600)
	countFlag(flags, &q.nodes, "nodes", 3000, "the `number` of positions searched for the best turn of each kind")
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 1 {
			return errors.New("give one player, after the flags")
		}
		q.stakes.Ruleset = engine.Tournament
		if err := q.run(ctx, playerName(args[0]), status); err != nil {
			return err
		}
		writeEvidence(out, q.evidence)
		q.leads.write(out)
		return nil
	}
}

// run plays the games. They seldom end in a close race, so it also plays one such race for each.
func (q *inquiry) run(ctx context.Context, name playerName, status io.Writer) error {
	bar := newProgress(status, q.games, time.Now)
	defer bar.end()
	q.searchers.New = func() any { return search.New(search.Config{Memory: 1 << 20}) }
	for _, pr := range principle.All() {
		q.evidence[pr.Name] = &evidence{}
	}
	played := 0
	return q.share(ctx, q.games, []playerName{name, name},
		func(ctx context.Context, _ int, players []player, random *rand.Rand) error {
			start := randomStart(random)
			whole, err := q.playOut(ctx, variedOpening(start, q.stakes, principleSpread, random), [2]player(players))
			if err != nil {
				return err
			}
			raceStart, err := closeRace(random)
			if err != nil {
				return err
			}
			race, err := q.playOut(ctx, prelude{start: raceStart}, [2]player(players))
			if err != nil {
				return err
			}
			moments := slices.Concat(momentsOf(start, whole), momentsOf(raceStart, race))
			if err := q.examine(ctx, moments, random); err != nil {
				return err
			}
			q.lock.Lock()
			defer q.lock.Unlock()
			q.leads.add(start, whole)
			played++
			bar.show(played, "")
			return nil
		})
}

// momentsOf lists a game as it stood before each of its turns.
func momentsOf(start engine.Position, line *game.Line) (moments [][]engine.Position) {
	positions := start.Positions(line.Turns)
	for ply := range line.Turns {
		moments = append(moments, positions[:ply+1])
	}
	return moments
}

// examine tests each principle on at most one of a game's moments, so that its trials are independent.
func (q *inquiry) examine(ctx context.Context, moments [][]engine.Position, random *rand.Rand) error {
	searcher := q.searchers.Get().(*search.Searcher)
	defer q.searchers.Put(searcher)
	searcher.Forget()
	for _, pr := range principle.All() {
		random.Shuffle(len(moments), func(i, j int) { moments[i], moments[j] = moments[j], moments[i] })
		tries := 0
		for _, moment := range moments {
			t := trial{position: moment[len(moment)-1]}
			if t.following, t.defying = pr.Sort(t.position); len(t.following) == 0 || len(t.defying) == 0 {
				continue
			}
			var err error
			if t.followed, err = q.bestOf(ctx, searcher, moment, t.following); err != nil {
				return err
			}
			if t.defied, err = q.bestOf(ctx, searcher, moment, t.defying); err != nil {
				return err
			}
			if !t.decided() {
				q.lock.Lock()
				q.evidence[pr.Name].add(t)
				q.lock.Unlock()
				break
			}
			if tries++; tries == triesInAGame {
				break
			}
		}
	}
	return nil
}

func (q *inquiry) bestOf(
	ctx context.Context, searcher *search.Searcher, game []engine.Position, turns []engine.Turn,
) (float64, error) {
	best, err := searcher.Best(ctx, game, search.Limits{
		Nodes: q.nodes, SolverNodes: 8 * q.nodes, Stakes: q.stakes,
		Only: func(t engine.Turn) bool { return slices.Contains(turns, t) },
	})
	return best.Steady, err
}
