package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
)

var (
	plainWaySeed      = flag.Uint64("plain-way.seed", 1, "the seed of the positions in which turns are tapped")
	plainWayPositions = flag.Int("plain-way.positions", 2, "how many positions of each phase to take")
	plainWayTurns     = flag.Int("plain-way.turns", 25, "the most turns to tap in one position")
)

// phase is a part of the game in which the board's shortcuts differ.
type phase int

const (
	midGame phase = iota
	onTheBar
	homeWithContact
	homeInARace
	phases
)

func phaseOf(p engine.Position) phase {
	switch {
	case p.Checkers(engine.Bar) > 0:
		return onTheBar
	case !p.Home():
		return midGame
	}
	for behind := engine.Point(20); behind <= engine.Bar; behind++ {
		if p.Flipped().Checkers(behind) > 0 {
			return homeWithContact
		}
	}
	return homeInARace
}

// positionsOfEachPhase plays random games, and takes at most one position of each phase from a game.
func positionsOfEachPhase(random *rand.Rand, count int) []engine.Position {
	var found [phases][]engine.Position
	for slices.ContainsFunc(found[:], func(some []engine.Position) bool { return len(some) < count }) {
		var met [phases][]engine.Position
		for p := engine.DefaultStart(); !p.Over(); {
			met[phaseOf(p)] = append(met[phaseOf(p)], p)
			turns := p.AppendTurns(nil)
			p = p.Play(turns[random.IntN(len(turns))])
		}
		for phase, some := range met {
			if len(some) > 0 && len(found[phase]) < count {
				found[phase] = append(found[phase], some[random.IntN(len(some))])
			}
		}
	}
	return slices.Concat(found[:]...)
}

// plainTurn is one way to enter a turn with no shortcut.
type plainTurn struct {
	// Number is tapped first. It is zero if the player keeps theirs without a tap.
	Number engine.Number
	Places []string
	// Pause is the time between taps, in milliseconds.
	Pause int
	want  string
}

// plainTurns lists every legal turn with one number, in every order of its steps. Before some steps
// the player takes up another checker, and thinks better of it.
func plainTurns(random *rand.Rand, d engine.Draft, soFar plainTurn) []plainTurn {
	next := d.Next(nil)
	if len(next) == 0 {
		if len(soFar.Places) == 0 {
			soFar.want += " pass"
		}
		soFar.Pause = []int{100, 500}[random.IntN(2)]
		return []plainTurn{soFar}
	}
	var all []plainTurn
	for _, after := range next {
		step, _ := after.Last()
		turn := soFar
		turn.Places = slices.Clone(soFar.Places)
		if other, _ := next[random.IntN(len(next))].Last(); mayBePutBack(d, other.From, step.From) {
			turn.Places = append(turn.Places, place(other.From))
		}
		turn.Places = append(turn.Places, place(step.From), place(step.To))
		turn.want += fmt.Sprintf(" %v/%v", step.From, step.To)
		all = append(all, plainTurns(random, after, turn)...)
	}
	return all
}

// mayBePutBack reports whether a checker has a choice of steps with the pair, and no way to another checker.
func mayBePutBack(d engine.Draft, checker, another engine.Point) bool {
	steps := 0
	for _, after := range d.Next(nil) {
		first, _ := after.Last()
		if first.From != checker {
			continue
		}
		steps++
		for _, whole := range after.Next(nil) {
			if second, _ := whole.Last(); second.From == first.To && second.To == another {
				return false
			}
		}
		if first.To == another {
			return false
		}
	}
	return steps > 1 && checker != another
}

// tapEach is a script that enters turns by clicks on the board, and gives what came of each.
// A finger does not always fall in the middle of a point, so that the clicks are near its sides by turns.
const tapEach = `(turns => {
	const find = selector => document.querySelector(selector);
	let now = performance.now(), side = 1;
	performance.now = () => now;
	return turns.map(({Number, Places, Pause}) => {
		while (!find("#undo").disabled) find("#undo").click();
		document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Escape", bubbles: true}));
		if (Number) find("#number-" + Number).click();
		let refusals = "";
		for (const place of Places ?? []) {
			now += Pause;
			side = -side;
			const box = find(place).getBoundingClientRect();
			const at = {clientX: box.x + box.width * (0.5 + 0.4 * side), clientY: box.y + box.height / 2};
			find(place).dispatchEvent(new MouseEvent("click", {...at, detail: 1, bubbles: true}));
			refusals += find("#prompt.refused")?.textContent ?? "";
		}
		return refusals + find("#confirm").value + (find("#confirm").disabled ? ", unfinished" : "");
	});
})(%s)`

// Pitfall 61.
func TestEveryLegalTurnCanBeEnteredThePlainWay(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	reduceMotion(b)
	random := rand.New(rand.NewPCG(*plainWaySeed, 0))
	entered := 0
	for _, p := range positionsOfEachPhase(random, *plainWayPositions) {
		held, other := p.Pair()
		var turns []plainTurn
		for own := engine.Number(1); own.Valid(); own++ {
			if own == other {
				continue
			}
			draft, pair := must(p.Draft(own)), fmt.Sprintf("%v%v:", own, other)
			turns = append(turns, plainTurns(random, draft, plainTurn{Number: own, want: pair})...)
			if own == held && len(draft.Next(nil)) > 0 {
				turns = append(turns, plainTurns(random, draft, plainTurn{want: pair})...)
			}
		}
		random.Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
		turns = turns[:min(len(turns), *plainWayTurns)]
		// The page cannot forget that a number was tapped, so the turns without one go first.
		slices.SortStableFunc(turns, func(a, b plainTurn) int { return int(a.Number) - int(b.Number) })

		b.visit("/analysis/" + strings.NewReplacer("+", "-", "/", "_").Replace(p.String()))
		b.await(".places")
		var made []string
		for batch := range slices.Chunk(turns, 10) { // so that no one script outlasts the browser's patience
			made = append(made, eval[[]string](b, fmt.Sprintf(tapEach, must(json.Marshal(batch))))...)
		}
		for i, turn := range turns {
			if got := made[i]; got != turn.want {
				t.Errorf("seed %d, position %v: number %d and %v make %q, want %q",
					*plainWaySeed, p, turn.Number, turn.Places, got, turn.want)
				break
			}
		}
		entered += len(turns)
	}
	t.Logf("entered %d turns", entered)
}

func TestATapOnAnotherOfYourStacksNeverChangesYourNumberAndSaysWhichWould(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/learn/2")
	finger := tapping{b}
	finger.tap(place(18))
	finger.tap(place(13))
	b.says("#prompt", "For 18/13, choose 5 first.")
	b.await(`.game:has(#point-13.selected) #confirm[value="21: pass"]`)
	fingerDragging(b).move(18, 13) // which can mean nothing else
	b.await(`#confirm[value="51: 18/13"]`)
}

func TestTheLessonOnBothNumbersTakesTheMoveThatItAsksFor(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/learn/3")
	finger := tapping{b}
	finger.tap(place(24))
	finger.tap(place(13))
	b.await("#confirm:enabled")
	finger.confirm()
	b.await("#passed")
}
