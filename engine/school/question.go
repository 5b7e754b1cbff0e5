package school

import (
	_ "embed" // the scores
	"fmt"
	"slices"
	"strings"
	"sync"

	"zarsiztavla/engine"
)

// Question is a position that shows a principle, and the turn that the lesson explains.
type Question struct {
	Position engine.Position
	Answer   engine.Turn
}

// Question returns the lesson's example for step 0, and one of its questions for a step from 1 to Questions.
// The lesson must not be the Pick.
func (l Lesson) Question(step int) Question {
	position, answer, _ := strings.Cut(l.written[step], " ")
	p := must(engine.ParsePosition(position))
	return Question{p, must(p.ParseTurn(answer))}
}

// must is for what is written in this package, all of which the tests read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Outcome is what the engine makes of a turn.
type Outcome struct {
	// Reply is the opponent's best, or zero if the Turn ends the game.
	Turn, Reply engine.Turn
	// Score is the expected score of the player who makes the Turn.
	Score float64
}

// String is the outcome's line in scores.txt, where it follows the line of its position.
func (o Outcome) String() string {
	if o.Reply == (engine.Turn{}) {
		return fmt.Sprintf("\t%.3f\t%v", o.Score, o.Turn)
	}
	return fmt.Sprintf("\t%.3f\t%v\t%v", o.Score, o.Turn, o.Reply)
}

// "train school" writes this file.
//
//go:embed scores.txt
var file string

var scores = sync.OnceValue(func() map[engine.Position][]Outcome {
	all := map[engine.Position][]Outcome{}
	var p engine.Position
	for line := range strings.Lines(file) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(fields) == 1 {
			p = must(engine.ParsePosition(fields[0]))
			continue
		}
		o := Outcome{Turn: must(p.ParseTurn(fields[2]))}
		must(fmt.Sscan(fields[1], &o.Score))
		if len(fields) > 3 {
			o.Reply = must(p.Play(o.Turn).ParseTurn(fields[3]))
		}
		all[p] = append(all[p], o)
	}
	return all
})

// Outcomes has one for each legal turn, the best first. It is empty if the position has yet to be scored.
func (q Question) Outcomes() []Outcome { return scores()[q.Position] }

// Outcome is that of a legal turn.
func (q Question) Outcome(turn engine.Turn) Outcome {
	all := q.Outcomes()
	return all[slices.IndexFunc(all, func(o Outcome) bool { return o.Turn == turn })]
}

// PassedBy reports whether a legal turn is as good as the Answer.
func (q Question) PassedBy(turn engine.Turn) bool {
	return asGood(q.Outcome(turn).Score, q.Outcome(q.Answer).Score)
}

// tolerance is how much less than the answer a turn may score, and still pass. Two deep searches of one turn can
// differ by nearly that much.
const tolerance = 0.07

func asGood(score, best float64) bool { return best-score < tolerance }

// NumberWillDo reports whether some turn with a number passes.
func (q Question) NumberWillDo(n engine.Number) bool {
	return slices.ContainsFunc(q.Outcomes(), func(o Outcome) bool { return o.Turn.Number() == n && q.PassedBy(o.Turn) })
}
