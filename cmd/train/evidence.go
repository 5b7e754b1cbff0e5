package main

import (
	"cmp"
	"fmt"
	"io"
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/principle"
)

// trial is a position that puts a principle to the test.
type trial struct {
	position           engine.Position
	following, defying []engine.Turn
	// followed and defied are the scores of the best turn of each kind.
	followed, defied float64
}

func (t trial) decided() bool {
	return max(t.followed, t.defied) < decidedScore || min(t.followed, t.defied) > 1-decidedScore
}

// appeal is that of the turn that appeals most at a glance.
func (t trial) appeal(turns []engine.Turn) int {
	most := math.MinInt
	for _, turn := range turns {
		most = max(most, bot.Instinct(t.position, turn))
	}
	return most
}

// evidence sums up a principle's trials. It counts those in which the search, a random turn and habit would follow the
// principle. A tie counts half.
type evidence struct {
	trials                int
	search, chance, habit float64
	// gain is the sum of what following it adds to the score.
	gain float64
}

func (e *evidence) add(t trial) {
	e.trials++
	e.search += float64(1+cmp.Compare(t.followed, t.defied)) / 2
	e.habit += float64(1+cmp.Compare(t.appeal(t.following), t.appeal(t.defying))) / 2
	e.chance += float64(len(t.following)) / float64(len(t.following)+len(t.defying))
	e.gain += t.followed - t.defied
}

// standing is what the figures make of a principle.
type standing string

const (
	// A rule is right more often than not, and more often than chance or habit would have it.
	rule standing = "rule"
	// An idea is right in a third of the trials, and twice as often as chance or habit would have it. It also gains
	// on average.
	idea    standing = "idea"
	dropped standing = "dropped"
)

// standing judges by the lower end of the 95 % interval.
func (e evidence) standing() standing {
	n := float64(e.trials)
	low, _ := wilson(e.search/n, n)
	switch untaught := min(e.chance, e.habit) / n; {
	case low > 0.5 && low > untaught:
		return rule
	case low > 1.0/3 && low > 2*untaught && e.gain > 0:
		return idea
	default:
		return dropped
	}
}

func writeEvidence(out io.Writer, all map[principle.Name]*evidence) {
	fmt.Fprintln(out, "| principle | positions | engine | chance | habit | gain | standing |")
	for _, pr := range principle.All() {
		e := all[pr.Name]
		mean := func(sum float64) float64 { return 100 * sum / float64(max(e.trials, 1)) }
		fmt.Fprintf(out, "| %s | %d | %.0f %% | %.0f %% | %.0f %% | %+.0f | %s |\n",
			pr.Name, e.trials, mean(e.search), mean(e.chance), mean(e.habit), mean(e.gain), e.standing())
	}
}

// A lead in pips is taken after leadPly turns, and put into classes of leadStep pips.
const leadPly, leadStep = 40, 20

// leads has the results of players who have led in pips, and of those who bore off first.
type leads struct {
	inPips   [4]results
	firstOff results
	counted  int
}

func (l *leads) add(start engine.Position, line *game.Line) {
	positions := start.Positions(line.Turns)
	if len(positions) > leadPly {
		p, leader := positions[leadPly], line.First
		if p.Pips() > p.Flipped().Pips() {
			p, leader = p.Flipped(), leader.Other()
		}
		l.inPips[min((p.Flipped().Pips()-p.Pips())/leadStep, len(l.inPips)-1)][pointsOf(line.State, leader)]++
	}
	mover := line.First
	for _, turn := range line.Turns {
		if turn.BearsOff() {
			l.firstOff[pointsOf(line.State, mover)]++
			break
		}
		mover = mover.Other()
	}
	if !line.Position.Over() {
		l.counted++
	}
}

func (l *leads) write(out io.Writer) {
	write := func(who string, r results) {
		low, high := wilson(r.score(), float64(r.games()))
		fmt.Fprintf(out, "%s: %d games, scores %.0f %% (%.0f to %.0f)\n", who, r.games(), 100*r.score(), 100*low, 100*high)
	}
	for i, r := range l.inPips {
		write(fmt.Sprintf("Ahead after %d turns, by %d pips or more", leadPly, i*leadStep), r)
	}
	write("First to bear off", l.firstOff)
	fmt.Fprintln(out, "Games decided by the count:", l.counted)
}
