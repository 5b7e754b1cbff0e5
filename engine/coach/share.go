package coach

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/search"
)

// share is the part of a Coach's nodes that one search takes.
type share float64

// These figures were tuned against the deep judge. BenchmarkMarks and BenchmarkReview show what a change to one does.
const (
	// leastShare is for the glance at each number, and is the least that any search takes.
	leastShare share = 1.0 / 32
	// sharePerSwing is what scoring a turn takes for each unit of search.Result.Swing.
	sharePerSwing share = 8
	// marsShare is the least that scoring a turn takes when a mars is near.
	marsShare share = 1.0 / 2
	// The favourites are the numbers that look best at a glance. Any other is scored briefly at first. It gets the
	// position's full share only if it then trails the best by less than closeGap times that share.
	favourites = 2
	closeGap   = 0.04
)

// shareFor is the share that scoring a turn is due, where a shorter search has swung so far.
func shareFor(swing float64) share { return min(max(sharePerSwing*share(swing), leastShare), 1) }

// of returns that share of some nodes, and at least one.
func (s share) of(nodes int) int { return max(int(s*share(nodes)), 1) }

// choosing is the share for choosing a turn that is then scored with s.
func (s share) choosing() share { return s / 2 }

// brief is the share for the first score of a number that is not among the favourites.
func (s share) brief() share { return max(s/4, leastShare) }

// worthRepeating reports whether a search that had the share spent is worth running again with s.
func (s share) worthRepeating(spent share) bool { return s > 2*spent }

// scoringShare is the share that scoring each turn of a position is due, after a glance at each number.
func scoringShare(stakes engine.Stakes, game []engine.Position, glances []search.Result) share {
	var swings float64
	for _, glance := range glances {
		swings += glance.Swing
	}
	due := shareFor(swings / float64(len(glances)))
	if marsIsNear(stakes, game) {
		return max(due, marsShare)
	}
	return due
}

// marsIsNear reports whether a player to whom a mars is worth more is bearing off, while the other has yet to begin.
// Such a game is mostly decided, so its scores do not swing, but a mars counts only if the search sees it to the end.
func marsIsNear(stakes engine.Stakes, game []engine.Position) bool {
	p, mover := game[len(game)-1], (len(game)-1)&1
	own, others := p.Checkers(engine.Off), p.Flipped().Checkers(engine.Off)
	return stakes.Mars[mover] && own > 0 && others == 0 || stakes.Mars[mover^1] && others > 0 && own == 0
}
