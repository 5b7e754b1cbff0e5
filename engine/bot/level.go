package bot

import (
	"cmp"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/game"
)

// profile describes how a level falls short of the best play. Its faults imitate those of people.
type profile struct {
	// nodes is how many positions the level searches. With 1 it does not look ahead at all.
	nodes int
	// forgetful is the share of turns in which the level forgets that the opponent will also play the
	// number that it chooses.
	forgetful float64
	// habit is how much each point of Instinct adds to a turn's score, and noise is the standard
	// deviation of the random error in that score. Both are in log-odds.
	habit, noise float64
}

var profiles = map[game.Level]profile{
	1:             {nodes: 1, forgetful: 1, habit: 0.3, noise: 1.6},
	2:             {nodes: 1, forgetful: 1, habit: 0.1, noise: 0.4},
	3:             {nodes: 1, forgetful: 0.2, habit: 0.02, noise: 0.1},
	33:            {nodes: 1, forgetful: 0.03, habit: 0.005, noise: 0.04},
	35:            {nodes: 150, noise: 0.06},
	37:            {nodes: 250, noise: 0.05},
	4:             {nodes: 400, noise: 0.04},
	42:            {nodes: 700, noise: 0.035},
	43:            {nodes: 1400, noise: 0.03},
	44:            {nodes: 3000, noise: 0.03},
	45:            {nodes: 8000, noise: 0.025},
	46:            {nodes: 22_000, noise: 0.02},
	47:            {nodes: 70_000, noise: 0.015},
	48:            {nodes: 250_000, noise: 0.01},
	game.MaxLevel: {nodes: 1_000_000},
}

// Nodes is how many positions a level searches for a turn on the site.
func Nodes(level game.Level) int { return profiles[level].nodes }

// favour returns the error that the level adds to the score of each turn in the game's last position.
func (pr profile) favour(b *Bot, game []engine.Position) func(engine.Turn) eval.Score {
	var accumulator eval.Accumulator
	p := game[len(game)-1]
	accumulator.Set(cmp.Or(b.network, eval.For(b.stakes.Ruleset, p)), b.stakes, engine.Latest(game))
	forgets := b.random.Float64() < pr.forgetful
	gives, _ := p.Odds()
	numbers := gives.Numbers()
	return func(turn engine.Turn) eval.Score {
		logOdds := pr.habit*float64(Instinct(p, turn)) + pr.noise*b.random.NormFloat64()
		favour := eval.Score(float64(eval.Unit) * logOdds)
		if !forgets {
			return favour
		}
		var anyNumber eval.Score
		for _, n := range numbers {
			anyNumber += accumulator.AfterHolding(turn, n)
		}
		return favour + anyNumber/eval.Score(len(numbers)) - accumulator.After(turn)
	}
}

// Instinct is how much a turn appeals at a glance: it likes to hit, to make
// points, to bear off and to play a big number, and dislikes blots.
func Instinct(p engine.Position, turn engine.Turn) int {
	appeal, after := int(turn.Number())/2, p.Play(turn).Flipped()
	var counted [engine.Bar + 1]bool
	for i := range uint(2) {
		step := turn.Step(i)
		if step.Hit {
			appeal += 8
		} else if step.From != engine.Off && step.To == engine.Off {
			appeal += 6
		}
		for _, at := range [2]engine.Point{step.From, step.To} {
			if at != engine.Off && at != engine.Bar && !counted[at] {
				counted[at] = true
				appeal += worth(after.Checkers(at)) - worth(p.Checkers(at))
			}
		}
	}
	return appeal
}

func worth(checkers int) int {
	switch checkers {
	case 0:
		return 0
	case 1:
		return -1
	default:
		return 4
	}
}
