package search

import (
	"slices"
	"unsafe"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// worker is one thread's search. Its accumulators are its first field, so that they start on cache lines.
type worker struct {
	accumulators [maxPly]eval.Accumulator
	plies        [maxPly]ply
	table        *table
	caches       []scoreCache
	gains        gains

	// path is the game so far and then the line being searched; the root is at path[root].
	path              [engine.MaxPlies + maxPly]visit
	root              int
	played            [sieveSize]bool             // by hash: false if the game so far has no such position
	repeated          bool                        // whether any position has stood twice
	favours, ceilings [engine.MaxTurns]eval.Score // of the root's turns
	limits            Limits
	budget            budget
	nodes             int
}

const sieveSize = 4096

// ply is the room for one position of the line being searched.
type ply struct {
	static     eval.Score // the network's score for the mover
	turns      [engine.MaxTurns]engine.Turn
	candidates [engine.MaxTurns]candidate
}

func newWorker(t *table, bytes int) *worker {
	bytes -= int(unsafe.Sizeof(worker{}))
	return &worker{table: t, caches: make([]scoreCache, max(bytes/int(unsafe.Sizeof(scoreCache{})), 1024))}
}

func (w *worker) forget() {
	w.gains = gains{}
	for i := range w.caches {
		w.caches[i].hash = 0
	}
}

func (w *worker) begin(n *eval.Network, b budget, game []engine.Position, limits Limits) {
	w.played, w.repeated = [len(w.played)]bool{}, false
	for i, p := range game {
		w.path[i] = visit{Situation: engine.Situation{Position: p}, hash: p.Hash()}
		seen := &w.played[w.path[i].hash%sieveSize]
		w.repeated = w.repeated || *seen && slices.Contains(game[:i], p)
		*seen = true
	}
	w.root, w.limits, w.budget, w.nodes = len(game)-1, limits, b, 0
	w.path[w.root] = newVisit(limits.Stakes, engine.Latest(game))
	w.path[w.root].key ^= limits.Ban.salt(0)
	seen := limits.Stakes
	if !limits.Ambitious {
		seen.Mars = [2]bool{}
	}
	w.accumulators[0].Set(n, seen, w.path[w.root].Situation)
	w.plies[0].static = w.accumulators[0].Score()
}
