package engine

import "slices"

// The plain generator: the rules written down as they read, on arrays, sharing
// nothing with the real one.

type plainBoard struct{ mine, theirs [26]int8 }

type plainPosition struct {
	plainBoard
	own, other int
}

type plainStep struct{ from, number int }

type plainPlay struct {
	steps []plainStep
	board plainBoard
}

func toPlain(p Position) plainPosition {
	q := plainPosition{own: int(p.own), other: int(p.other)}
	for at := Off; at <= Bar; at++ {
		q.mine[at], q.theirs[at] = int8(p.Checkers(at)), int8(p.Flipped().Checkers(at))
	}
	return q
}

func (b plainBoard) step(from, n int) (plainBoard, bool) {
	if b.mine[from] == 0 || (b.mine[25] > 0 && from != 25) {
		return b, false
	}
	to := from - n
	if to <= 0 {
		highest := 25
		for b.mine[highest] == 0 {
			highest--
		}
		if highest > 6 || (to < 0 && from != highest) {
			return b, false
		}
		to = 0
	} else if b.theirs[25-to] > 1 {
		return b, false
	} else if b.theirs[25-to] == 1 {
		b.theirs[25-to]--
		b.theirs[25]++
	}
	b.mine[from]--
	b.mine[to]++
	return b, true
}

// plays lists every legal order of steps for one pair.
func (b plainBoard) plays(x, y int) []plainPlay {
	var both, larger, smaller []plainPlay
	for _, n := range [][2]int{{x, y}, {y, x}} {
		for from := 25; from > 0; from-- {
			half, ok := b.step(from, n[0])
			if !ok {
				continue
			}
			if single := (plainPlay{[]plainStep{{from, n[0]}}, half}); n[0] > n[1] {
				larger = append(larger, single)
			} else {
				smaller = append(smaller, single)
			}
			for second := 25; second > 0; second-- {
				if whole, ok := half.step(second, n[1]); ok {
					both = append(both, plainPlay{[]plainStep{{from, n[0]}, {second, n[1]}}, whole})
				}
			}
		}
	}
	for _, plays := range [][]plainPlay{both, larger, smaller} {
		if len(plays) > 0 {
			return plays
		}
	}
	return []plainPlay{{nil, b}}
}

// successors maps each position that a turn leads to onto its written steps.
func (p plainPosition) successors() map[plainPosition][]plainStep {
	next := map[plainPosition][]plainStep{}
	if p.mine[0] == 15 || p.theirs[0] == 15 {
		return next
	}
	for own := 1; own <= 6; own++ {
		if own == p.other {
			continue
		}
		for _, play := range p.plays(own, p.other) {
			q := plainPosition{plainBoard{play.board.theirs, play.board.mine}, p.other, own}
			if known, ok := next[q]; !ok || slices.CompareFunc(play.steps, known, comparePlainSteps) > 0 {
				next[q] = play.steps
			}
		}
	}
	return next
}

func comparePlainSteps(a, b plainStep) int { return (a.from*10 + a.number) - (b.from*10 + b.number) }

func plainPerft(p plainPosition, depth int) uint64 {
	next := p.successors()
	if depth == 1 {
		return uint64(len(next))
	}
	var count uint64
	for q := range next {
		count += plainPerft(q, depth-1)
	}
	return count
}
