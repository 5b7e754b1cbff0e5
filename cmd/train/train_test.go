package main

import (
	"bytes"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/puzzle"
)

func call(t *testing.T, line string) (out, errs string, status int) {
	var stdout, stderr strings.Builder
	status = run(t.Context(), strings.Fields(line), &stdout, &stderr)
	return stdout.String(), stderr.String(), status
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

func TestAMinedPuzzleHasALegalAnswerAndItsGrade(t *testing.T) {
	var out strings.Builder
	status := run(t.Context(), strings.Fields("puzzles --each 2 --times 1 --threads 1 --games 3"), &out, io.Discard)
	if status != 0 || out.Len() == 0 {
		t.Fatalf("status %d, and %q", status, out.String())
	}
	for line := range strings.Lines(out.String()) {
		line, _, _ := strings.Cut(line, " | ")
		fields := strings.SplitN(line, " ", 5)
		p, err := engine.ParsePosition(fields[1])
		answer, illegal := p.ParseTurn(fields[4])
		if err != nil || illegal != nil {
			t.Fatalf("%s: %v, %v", line, err, illegal)
		}
		tried, err := tryLevels(t.Context(), puzzle.Puzzle{Position: p, Answer: answer})
		if err != nil || string(tried.grade) != fields[0] {
			t.Errorf("%s is %s: %v", line, tried.grade, err)
		}
	}
}

func TestAPuzzleIsConfirmedAlikeWhateverCameBefore(t *testing.T) {
	a, p := newChecker(1), puzzle.Number(5).Puzzle().Position
	first, err := a.confirm(t.Context(), p)
	if again, _ := a.confirm(t.Context(), p); err != nil || first.Grade == "" || again != first {
		t.Errorf("%v, and then %v: %v", first, again, err)
	}
}

func TestAPuzzleIsGradedAgainAsTheFileHasIt(t *testing.T) {
	for _, grade := range puzzle.Grades() {
		want := grade.Numbers()[0].Puzzle()
		bare := puzzle.Puzzle{Position: want.Position, Best: want.Best, Second: want.Second, Answer: want.Answer}
		if got, err := newChecker(1).graded(t.Context(), bare); err != nil || got != want {
			t.Errorf("%v is graded as %v: %v", want, got, err)
		}
	}
}

func TestLearningRepeatsExactlyAndGoesOnFromItsCheckpoint(t *testing.T) {
	t.Chdir(t.TempDir())
	learn := func(flags, name string) []byte {
		t.Helper()
		_, errs, _ := call(t, "learn --games 4 --round 2 --threads 2 --at-odds 0.5 "+flags+" "+name)
		contains(t, errs, "4/4 games")
		file, _ := os.ReadFile(name)
		return file
	}
	first := learn("", "a.net")
	if !bytes.Equal(first, learn("", "b.net")) {
		t.Error("the same run gave another network")
	}
	_, errs, _ := call(t, "learn a.net")
	contains(t, errs, "is there already")
	if bytes.Equal(first, learn("--nodes 100 --from a.net", "a.net")) {
		t.Error("going on changed nothing")
	}
}

func TestTargetsLookAheadUntilATurnStrays(t *testing.T) {
	var l lesson
	for i, expected := range []float64{0.5, 0.25, 0.5, 0} {
		l.add(eval.Sample{Position: engine.DefaultStart(), Expected: float32(expected)}, i == 1)
	}
	targets := l.targets()
	for i, want := range []float64{0.5 + lambda/4, 0.25, 0.5 + lambda/2, 0} {
		if got := float64(targets[i].Expected); math.Abs(got-want) > 0.002 {
			t.Errorf("target %d is %v, want %v", i, got, want)
		}
	}
}

func TestALeadThatGoesNowhereIsHalved(t *testing.T) {
	for lead, stalls := range map[float64]bool{0.4: true, 0.05: false} {
		var l lesson
		for ply := range patience {
			l.add(eval.Sample{Position: engine.DefaultStart(), Expected: float32(0.5 + lead*float64(1-ply%2*2))}, false)
		}
		if l.stalled() != stalls || stalls && math.Abs(float64(l.targets()[0].Expected)-0.7) > 0.002 {
			t.Errorf("a lead of %v: stalled is %v, and the target %v", lead, l.stalled(), l.samples[0].Expected)
		}
	}
}

func TestTheArenaSwapsColours(t *testing.T) {
	out, _, _ := call(t, "arena --games 6 depth=1 depth=1")
	contains(t, out, "50.0 %, Elo +0")
	out, _, _ = call(t, "arena --games 6 random nodes=300")
	contains(t, out, "random against nodes=300: 0 won, 0 drawn, 6 lost, 0.0 %, Elo -∞")
}

func TestInTheArenaTheFirstPlayerGivesTheOdds(t *testing.T) {
	out, _, _ := call(t, "arena --rules v2 --odds 4 --games 6 nodes=100,blind nodes=500")
	contains(t, out, ": 0 won, 0 drawn, 6 lost")
}

func TestEloComesWithAnErrorThatGoesByPairs(t *testing.T) {
	var loose, tight tally
	for i := range 200 {
		loose.add([][2]halfPoints{{2, 2}, {2, 2}, {2, 2}, {0, 0}}[i%4])
		tight.add([][2]halfPoints{{2, 2}, {2, 0}}[i%2])
	}
	contains(t, loose.String(), "300 won, 0 drawn, 100 lost, 75.0 %, Elo +191 (+135 to +246)")
	contains(t, tight.String(), "75.0 %, Elo +191 (+159 to +223)")
}

func TestTheSequentialTestStopsOnceItCanTell(t *testing.T) {
	var better, same tally
	for i := range 400 {
		better.add([][2]halfPoints{{2, 2}, {2, 0}, {2, 2}, {0, 0}}[i%4])
		if same.add([][2]halfPoints{{2, 2}, {2, 0}, {0, 2}, {0, 0}}[i%4]); i == 23 && better.test(30) != undecided {
			t.Error("it has decided after 24 pairs")
		}
	}
	if better.test(30) != pays || same.test(30) != doesNotPay {
		t.Errorf("%s, and %s", better.test(30), same.test(30))
	}
	out, _, _ := call(t, "arena --rules v2 --mars --gain 30 --games 2000 depth=1 random")
	contains(t, out, ": 40 won", "it pays")
}

func TestAnotherProgramPlaysAndMustKeepToTheRules(t *testing.T) {
	script := filepath.Join(t.TempDir(), "player")
	if err := os.WriteFile(script, []byte("#!/bin/sh\nread game; echo 4HPwATDgc/ABMA:65 0.5 resign"), 0o700); err != nil {
		t.Fatal(err)
	}
	_, errs, _ := call(t, "arena --threads 1 greedy run="+script)
	contains(t, errs, "which no legal turn leads to")

	p := engine.DefaultStart()
	want := p.AppendTurns(nil)[3]
	player, err := startProgram(t.Context(), []string{"sh", "-c", "read game; echo " + p.Play(want).String()})
	if err != nil {
		t.Fatal(err)
	}
	if got, err := player(t.Context(), []engine.Position{p}); got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := player(t.Context(), []engine.Position{p}); err == nil {
		t.Error("a program that has ended still answers")
	}
}

func TestAStudyReportsOnEveryNumber(t *testing.T) {
	out, _, _ := call(t, "study --games 12 level=2")
	contains(t, out, "  1: ", "  6: ", "after a tie on 6", "Endings of 12 games")
}

func TestAMistakeIsNamed(t *testing.T) {
	for line, cause := range map[string]string{
		"":                              "USAGE",
		"arena random":                  "two players",
		"arena --games 3 random random": "must be even",
		"arena --games 0 random random": "from 1 to",
		"arena random clever":           `"clever" means nothing`,
		"arena random level=9":          "from 1 to 5",
		"arena random threads=2":        "needs a level",
		"arena random net=main.go":      "main.go: this is not a network",
		"arena --odds 5 random random":  "from 1 to 4",
		"learn --at-odds 2 x.net":       "from 0 to 1",
		"learn --rate 2 x.net":          "between 0 and 1",
		"study --games 2 random":        "at least 6",
	} {
		if out, errs, status := call(t, line); out != "" || status == 0 || !strings.Contains(errs, cause) {
			t.Errorf("%q gives %q, %q and status %d", line, out, errs, status)
		}
	}
}

func TestEveryPrincipleIsPutToTheTestAndJudgedByItsInterval(t *testing.T) {
	out, _, _ := call(t, "principles --games 2 --nodes 50 level=3")
	contains(t, out, "| always-hit | 2 |", "| two-off |", "First to bear off: 2 games")
	for want, e := range map[standing]evidence{
		rule:    {trials: 100, search: 65, chance: 70, habit: 50},
		idea:    {trials: 100, search: 45, chance: 15, habit: 50, gain: 1},
		dropped: {trials: 10, search: 6, chance: 4, habit: 4},
	} {
		if got := e.standing(); got != want {
			t.Errorf("%+v is %s, want %s", e, got, want)
		}
	}
}

func TestTheSchoolsScoresAreWrittenAsTheyAreRead(t *testing.T) {
	kept, err := os.ReadFile("../../engine/school/scores.txt")
	if out, _, _ := call(t, "school"); err != nil || out != string(kept) {
		t.Errorf("scores.txt is not what the command prints: %v", err)
	}
}
