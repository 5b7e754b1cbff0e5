package eval

import (
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// BenchmarkEvaluate scores every turn of every position in some games. It reports how many times faster the
// vector path is than the portable one, and the Tournament network's speed as a share of the Classic one's.
func BenchmarkEvaluate(b *testing.B) {
	if !kernel.Vector {
		b.Skip("this processor has no vector path")
	}
	positions := sampleGames(4)
	boards, turns, total := make([][2]Accumulator, len(positions)), make([][]engine.Turn, len(positions)), 0
	for i, p := range positions {
		boards[i][engine.Classic].Set(classic(), engine.Stakes{}, engine.Situation{Position: p})
		at := engine.Situation{Position: p, Ply: i % 200, LastOff: i % 200 / 30 * 30}
		boards[i][engine.Tournament].Set(tournament(), engine.Stakes{Ruleset: engine.Tournament}, at)
		turns[i] = p.AppendTurns(nil)
		total += len(turns[i])
	}
	seconds := func(rules engine.Ruleset, vector bool) float64 {
		kernel.Vector = vector
		before := b.Elapsed()
		for i := range boards {
			for _, turn := range turns[i] {
				boards[i][rules].After(turn)
			}
		}
		return (b.Elapsed() - before).Seconds()
	}
	var portable, classic, vector float64
	for b.Loop() {
		portable += seconds(engine.Tournament, false)
		classic += seconds(engine.Classic, true)
		vector += seconds(engine.Tournament, true)
	}
	b.ReportMetric(float64(b.N*total)/portable, "portable/s")
	b.ReportMetric(float64(b.N*total)/vector, "vector/s")
	b.ReportMetric(portable/vector, "times")
	b.ReportMetric(classic/vector, "of-classic")
}
