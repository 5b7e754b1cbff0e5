package search

import (
	"testing"
	"time"

	"zarsiztavla/engine"
)

// BenchmarkThreads searches the same positions on one thread and on two, and
// reports how many times more nodes a second two get through.
func BenchmarkThreads(b *testing.B) {
	game := []engine.Position{engine.DefaultStart()}
	for s := New(Config{}); len(game) < 40; {
		game = append(game, game[len(game)-1].Play(best(b, s, game, Limits{Nodes: 2000}).Turn))
	}
	var nodes, seconds [2]float64
	for b.Loop() {
		for i := range 2 {
			s := New(Config{Threads: i + 1})
			before := b.Elapsed()
			for ply := 1; ply < len(game); ply += 4 {
				nodes[i] += float64(best(b, s, game[:ply], Limits{Time: 100 * time.Millisecond}).nodes)
			}
			seconds[i] += (b.Elapsed() - before).Seconds()
		}
	}
	b.ReportMetric(nodes[0]/seconds[0], "one-thread/s")
	b.ReportMetric(nodes[1]/seconds[1], "two-threads/s")
	b.ReportMetric(nodes[1]/seconds[1]/(nodes[0]/seconds[0]), "times")
}

// BenchmarkMemory has as its bytes all that a search takes by default.
func BenchmarkMemory(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		best(b, New(Config{}), []engine.Position{engine.DefaultStart()}, Limits{Nodes: 100_000})
	}
}
