package engine

import (
	"bufio"
	"compress/gzip"
	"os"
	"strings"
	"testing"
)

// at maps a player's own points to the checkers on them; the rest are off.
type at map[Point]int

// board sets up a position in which the opponent holds other.
func board(mine, theirs at, other Number) Position {
	build := func(counts at) (s side) {
		for p, n := range counts {
			for range n {
				s = s.with(p)
			}
		}
		return s
	}
	return Position{mover: build(mine), opponent: build(theirs), own: other%MaxNumber + 1, other: other}
}

type knownAnswer struct {
	position Position
	next     []string
}

func knownAnswers(tb testing.TB) []knownAnswer {
	tb.Helper()
	file, err := os.Open("testdata/legal-turns.txt.gz")
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		tb.Fatal(err)
	}
	var answers []knownAnswer
	lines := bufio.NewScanner(unzipped)
	for lines.Scan() {
		fields := strings.Fields(lines.Text())
		p, err := ParsePosition(fields[0])
		if err != nil {
			tb.Fatal(err)
		}
		answers = append(answers, knownAnswer{p, fields[1:]})
	}
	if len(answers) != 2000 {
		tb.Fatalf("read %d positions, want 2000: %v", len(answers), lines.Err())
	}
	return answers
}

// exposedBlots is the first of Exposure's two lists.
func exposedBlots(p Position) []Point {
	exposed, _ := p.Exposure()
	return exposed
}
