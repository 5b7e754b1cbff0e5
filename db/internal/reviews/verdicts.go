package reviews

import (
	"fmt"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
)

// A stored verdict is its After, Loss, NumberLoss and Solved, then a semicolon and its Choice if it has one,
// then Best, and then BestPlay if it has one: "0.41 0.12 0.03 false|53: 8/3 6/3|63: 24/18 13/10".

func writeVerdicts(verdicts review.Review) string {
	var text strings.Builder
	for _, v := range verdicts {
		fmt.Fprintf(&text, "%v %v %v %v", v.After, v.Loss, v.NumberLoss, v.Solved)
		if v.Choice != review.Open {
			fmt.Fprint(&text, ";", v.Choice)
		}
		fmt.Fprint(&text, "|", v.Best)
		if v.BestPlay != (engine.Turn{}) {
			fmt.Fprint(&text, "|", v.BestPlay)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// ReadVerdicts reads a stored review.
func ReadVerdicts(text string) (verdicts review.Review, err error) {
	for line := range strings.Lines(text) {
		var v review.Verdict
		scores, turns, _ := strings.Cut(line, "|")
		scores, choice, _ := strings.Cut(scores, ";")
		v.Choice = review.Choice(choice)
		best, bestPlay, marked := strings.Cut(turns, "|")
		if _, err := fmt.Sscan(scores, &v.After, &v.Loss, &v.NumberLoss, &v.Solved); err != nil {
			return nil, err
		}
		if v.Best, err = engine.RestoreTurn(best); err != nil {
			return nil, err
		}
		if marked {
			if v.BestPlay, err = engine.RestoreTurn(bestPlay); err != nil {
				return nil, err
			}
		}
		verdicts = append(verdicts, v)
	}
	return verdicts, nil
}
