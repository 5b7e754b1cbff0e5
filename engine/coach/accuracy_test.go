package coach

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

var rounds = flag.Int("rounds", 4, "the games between each two levels in BenchmarkAccuracy")

// BenchmarkAccuracy has some levels play each other, and prints each one's accuracy against each. It also prints
// what a turn of each level loses on average, how far that varies from game to game, and its marks in each half.
func BenchmarkAccuracy(b *testing.B) {
	levels := []game.Level{1, 2, 3, 4, 44, 46}
	judge := New(search.Config{Memory: Memory}, Usual())
	tallies, halves := map[[2]game.Level][]review.Tally{}, map[[2]game.Level][2]int{}
	for seed := 1000; b.Loop(); {
		for i, one := range levels {
			for _, other := range levels[i:] {
				for round := range *rounds {
					pair := [2]game.Level{one, other}
					if seed++; round/2%2 == 1 {
						pair = [2]game.Level{other, one}
					}
					verdicts := playBetween(b.Context(), seed, pair).reviewed(b.Context(), judge)
					for player := range 2 {
						key := [2]game.Level{pair[player], pair[1-player]}
						tallies[key] = append(tallies[key], verdicts.Tally(player))
						marks := halves[key]
						for _, ply := range verdicts.Worst(player) {
							marks[2*ply/len(verdicts)]++
						}
						halves[key] = marks
					}
				}
			}
		}
	}
	for _, level := range levels {
		fmt.Println(rowOf(level, levels, tallies, halves))
	}
}

func rowOf(
	level game.Level, levels []game.Level, tallies map[[2]game.Level][]review.Tally, halves map[[2]game.Level][2]int,
) string {
	row := fmt.Sprintf("level %-3v", level)
	var all review.Tally
	var games, sum, squares float64
	for _, opponent := range levels {
		var accuracy float64
		against := tallies[[2]game.Level{level, opponent}]
		for _, t := range against {
			accuracy += 100 * t.Accuracy() / float64(len(against))
			all.Turns, all.Slips = all.Turns+t.Turns, all.Slips+t.Slips
			games, sum, squares = games+1, sum+t.MeanSlip(), squares+t.MeanSlip()*t.MeanSlip()
		}
		marks := halves[[2]game.Level{level, opponent}]
		row += fmt.Sprintf(" | %2.0f%% marks %.1f+%.1f", accuracy,
			float64(marks[0])/float64(len(against)), float64(marks[1])/float64(len(against)))
	}
	return row + fmt.Sprintf(" | slip %.3f ± %.3f", all.MeanSlip(), math.Sqrt(squares/games-sum*sum/games/games))
}
