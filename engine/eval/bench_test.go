package eval

import (
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// BenchmarkEvaluate scores every turn of every position in some games, on each
// path in turn, and reports how many times faster the vector path is.
func BenchmarkEvaluate(b *testing.B) {
	if !kernel.Vector {
		b.Skip("this processor has no vector path")
	}
	positions := sampleGames(4)
	boards, turns, total := make([]Board, len(positions)), make([][]engine.Turn, len(positions)), 0
	for i, p := range positions {
		boards[i].SetAt(For(engine.Tournament), engine.Stakes{Ruleset: engine.Tournament}, engine.Moment{Position: p, Ply: i % 200, LastOff: i % 200 / 30 * 30})
		turns[i] = p.AppendTurns(nil)
		total += len(turns[i])
	}
	var seconds [2]float64
	for b.Loop() {
		for path, vector := range []bool{false, true} {
			kernel.Vector = vector
			before := b.Elapsed()
			for i := range boards {
				for _, turn := range turns[i] {
					boards[i].After(turn)
				}
			}
			seconds[path] += (b.Elapsed() - before).Seconds()
		}
	}
	b.ReportMetric(float64(b.N*total)/seconds[0], "portable/s")
	b.ReportMetric(float64(b.N*total)/seconds[1], "vector/s")
	b.ReportMetric(seconds[0]/seconds[1], "times")
}
