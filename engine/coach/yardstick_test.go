package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// playedGame is a game, or its beginning.
type playedGame struct {
	stakes engine.Stakes
	start  engine.Position
	turns  []engine.Turn
}

// through returns the game up to and including a turn.
func (g playedGame) through(ply int) playedGame {
	return playedGame{g.stakes, g.start, g.turns[:ply+1]}
}

// last returns the last turn, and the positions that lead to it.
func (g playedGame) last() ([]engine.Position, engine.Turn) {
	return g.start.Positions(g.turns[:len(g.turns)-1]), g.turns[len(g.turns)-1]
}

// reviewed returns the verdicts on all the turns.
func (g playedGame) reviewed(ctx context.Context, judge *Coach) (all review.Review) {
	for v, err := range judge.For(g.stakes).Review(ctx, []engine.Position{g.start}, g.turns) {
		all = append(all, must(v, err))
	}
	return all
}

// pairings are weak, middling and strong levels of the computer, whose faults imitate those of people.
var pairings = [][2]game.Level{{1, 2}, {3, 3}, {44, 45}, {2, 2}, {35, 4}, {2, 3}, {43, 43}, {3, 42}, {33, 37}}

// playGame plays up to 160 turns. The seed also decides the ruleset and the levels.
func playGame(ctx context.Context, seed int) playedGame {
	return playBetween(ctx, seed, pairings[seed%len(pairings)])
}

func playBetween(ctx context.Context, seed int, levels [2]game.Level) playedGame {
	random, stakes := rand.New(rand.NewPCG(uint64(seed), 30)), engine.Stakes{Ruleset: engine.Ruleset(seed % 2)}
	player, held := bot.New(search.Config{Memory: 1 << 16}, random).For(stakes), engine.Number(1+random.IntN(6))
	g := playedGame{stakes: stakes, start: must(engine.Start(1+(held+engine.Number(random.IntN(5)))%6, held))}
	for line := []engine.Position{g.start}; stakes.Ruleset.Ending(line).Stop == 0 && len(g.turns) < 160; {
		level := levels[len(g.turns)%2]
		g.turns = append(g.turns, must(player.ChooseWithin(ctx, line, level, bot.Nodes(level))).Turn)
		line = g.start.Positions(g.turns)
	}
	return g
}

// judgeEvenly is the yardstick: it gives every position the same effort, which is times the usual. For each number it
// chooses a turn with a quarter of that, and scores it with half. Only the verdict's After and Loss are set.
func judgeEvenly(ctx context.Context, s *search.Searcher, g playedGame, times float64) review.Verdict {
	line, played := g.last()
	best := func(line []engine.Position, part float64, only func(engine.Turn) bool) search.Result {
		return must(s.Best(ctx, line, search.Limits{
			Nodes: int(part * times * float64(Usual().Nodes)), SolverNodes: int(times * float64(Usual().SolverNodes)),
			Stakes: g.stakes, Only: only,
		}))
	}
	here, scores, before := line[len(line)-1], map[engine.Turn]float64{}, 0.0
	score := func(turn engine.Turn) {
		if _, known := scores[turn]; known {
			return
		}
		next := append(slices.Clip(line), here.Play(turn))
		if end := g.stakes.Ruleset.Ending(next); end.Stop != 0 {
			scores[turn] = float64(1-end.Result) / 2
		} else {
			scores[turn] = rounded(1 - best(next, 0.5, nil).Expected)
		}
		before = max(before, scores[turn])
	}
	s.Forget()
	for n := engine.Number(1); n.Valid(); n++ {
		if _, taken := here.Pair(); n != taken {
			score(best(line, 0.25, func(t engine.Turn) bool { return t.Number() == n }).Turn)
		}
	}
	score(played)
	return review.Verdict{After: scores[played], Loss: rounded(before - scores[played])}
}
