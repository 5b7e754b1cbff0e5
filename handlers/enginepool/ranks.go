package enginepool

import "time"

// Rank is the kind of some work. Of two ranks with an equal claim, the earlier goes first.
type Rank uint8

// The ranks.
const (
	// LiveTurn is the computer's turn in a live game.
	LiveTurn Rank = iota
	// Question is asked by a page that is being served.
	Question
	// Turn is the computer's turn in any other game.
	Turn
	// ReviewStart is the first verdict of a review that somebody is looking at, and OpenedReview any later one.
	ReviewStart
	OpenedReview
	// Review is a verdict that nobody is waiting for.
	Review
	ranks
)

// weights divide the engine's time among the ranks that have requests waiting.
var weights = [ranks]time.Duration{LiveTurn: 6, Question: 4, Turn: 4, ReviewStart: 2, OpenedReview: 2, Review: 1}

// rota says which rank goes next, by start-time fair queueing. A rank that is served moves back by the time
// that it took over its weight, so one that waits comes to the front however busy the others are.
type rota struct {
	// front is the place of the rank that was served last.
	front time.Duration
	next  [ranks]time.Duration
}

// place is least for the rank that goes next. A rank saves up nothing while it has no requests.
func (r *rota) place(rank Rank) time.Duration { return max(r.next[rank], r.front) }

// before reports whether one rank goes before another.
func (r *rota) before(one, other Rank) bool {
	return r.place(one) < r.place(other) || r.place(one) == r.place(other) && one < other
}

// begin moves a rank back by the time that its request is expected to take.
func (r *rota) begin(rank Rank, expected time.Duration) {
	r.front = r.place(rank)
	r.next[rank] = r.front + expected/weights[rank]
}

// end corrects that, once the time is known.
func (r *rota) end(rank Rank, expected, took time.Duration) {
	r.next[rank] += (took - expected) / weights[rank]
}
