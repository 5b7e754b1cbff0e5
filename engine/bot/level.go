package bot

import (
	"cmp"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/game"
)

// temperament is how a level falls short, in the ways that people do.
type temperament struct {
	// nodes is how far it looks ahead; 1 is not at all.
	nodes int
	// forgetful is the share of turns in which it forgets that the opponent will
	// have its number to play.
	forgetful float64
	// habit is how much a point of Instinct sways it, and haze how far off its
	// judgement of a turn tends to be. Both are in log-odds.
	habit, haze float64
}

var temperaments = map[game.Level]temperament{
	1:             {nodes: 1, forgetful: 1, habit: 0.3, haze: 1.6},
	2:             {nodes: 1, forgetful: 1, habit: 0.1, haze: 0.4},
	3:             {nodes: 1, forgetful: 0.2, habit: 0.02, haze: 0.1},
	33:            {nodes: 1, forgetful: 0.03, habit: 0.005, haze: 0.04},
	35:            {nodes: 150, haze: 0.06},
	37:            {nodes: 250, haze: 0.05},
	4:             {nodes: 400, haze: 0.04},
	42:            {nodes: 700, haze: 0.035},
	43:            {nodes: 1400, haze: 0.03},
	44:            {nodes: 3000, haze: 0.03},
	45:            {nodes: 8000, haze: 0.025},
	46:            {nodes: 22_000, haze: 0.02},
	47:            {nodes: 70_000, haze: 0.015},
	48:            {nodes: 250_000, haze: 0.01},
	game.MaxLevel: {nodes: 1_000_000},
}

// Nodes is how many positions a level searches for a turn on the site.
func Nodes(level game.Level) int { return temperaments[level].nodes }

// favour is how far the level misjudges each turn of a game's last position.
func (t temperament) favour(b *Bot, game []engine.Position) func(engine.Turn) eval.Score {
	var board eval.Accumulator
	p := game[len(game)-1]
	board.Set(cmp.Or(b.network, eval.For(b.stakes.Ruleset)), b.stakes, engine.Latest(game))
	forgets := b.random.Float64() < t.forgetful
	return func(turn engine.Turn) eval.Score {
		favour := eval.Score(float64(eval.Unit) * (t.habit*float64(Instinct(p, turn)) + t.haze*b.random.NormFloat64()))
		if !forgets {
			return favour
		}
		var anyNumber eval.Score
		for n := engine.Number(1); n <= engine.MaxNumber; n++ {
			anyNumber += board.AfterHolding(turn, n)
		}
		return favour + anyNumber/eval.Score(engine.MaxNumber) - board.After(turn)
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
