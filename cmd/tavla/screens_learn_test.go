package main

import (
	"fmt"
	"net/url"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/engine/puzzle"
)

// solve posts the answer to a puzzle, and returns the path of the verdict.
func (c client) solve(n puzzle.Number) string {
	return c.post(fmt.Sprint("/puzzles/", n, "/turn"), "turn="+url.QueryEscape(n.Puzzle().Answer.String()))
}

// missedPuzzle and mendedPuzzle show a wrong answer, and the answer that was asked for after it.
var (
	missedPuzzle = "/puzzles/2?turn=" + url.QueryEscape(allowsAHit)
	mendedPuzzle = "/puzzles/2?show=answer&missed=" + url.QueryEscape(allowsAHit)
)

func TestScreensOfLearning(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.ali.post("/learn/1/turn", "turn=53: 13/5")
	solved := c.ali.solve(1)
	checkScreens(t, c.server,
		screen{name: "learn", reader: c.ali, path: "/learn"},
		screen{name: "lessons", reader: c.ali, path: "/learn/lessons"},
		screen{name: "rules", reader: c.stranger, path: "/rules"},
		screen{name: "lesson", reader: c.stranger, path: "/learn/2"},
		screen{name: "lesson-right", reader: c.stranger, path: "/learn/2?turn=51:18/13+6/5"},
		screen{name: "lesson-wrong", reader: c.stranger, path: "/learn/2?turn=21:8/5"},
		screen{name: "lesson-ten", reader: c.stranger, path: "/learn/10"},
		screen{name: "lesson-last", reader: c.stranger, path: "/learn/11?turn=46:bar/21*+21/15"},
		screen{name: "lesson-odds", reader: c.stranger, path: "/learn/12"},
		screen{name: "puzzle", reader: c.ali, path: "/puzzles/2"},
		screen{name: "puzzle-solved", reader: c.ali, path: solved},
		screen{name: "puzzle-answer", reader: c.stranger, path: "/puzzles/1?show=answer"},
		screen{name: "puzzle-missed", reader: c.stranger, path: missedPuzzle},
		screen{name: "puzzle-mended", reader: c.stranger, path: mendedPuzzle},
		screen{name: "own-puzzles", reader: c.ali, path: "/puzzles/mine"},
	)
}

// lessonStates lists the path of each lesson's task, and of one verdict of each kind that it can give.
func lessonStates() []string {
	states := []string{"/learn/10", "/learn/10?number=1", "/learn/10?number=4"}
	for topic := lesson.FirstTurn; topic.Valid(); topic++ {
		if topic == lesson.OpeningPick {
			continue
		}
		states = append(states, fmt.Sprint("/learn/", topic))
		verdicts := map[bool]engine.Turn{}
		for _, turn := range topic.Position().AppendTurns(nil) {
			verdicts[topic.PassedBy(turn)] = turn
		}
		for _, turn := range verdicts {
			states = append(states, fmt.Sprint("/learn/", topic, "?turn=", url.QueryEscape(turn.String())))
		}
	}
	return states
}

func TestEveryLessonAndAPuzzleFitAPhoneWithNoScrolling(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	b := newBrowser(t, c.server)
	b.wear(looks["phone"])
	b.show(screen{reader: c.ali, path: "/puzzles"})
	states := append(lessonStates(), "/puzzles", c.ali.solve(1), "/puzzles/1?show=answer")
	states = append(states, c.ali.post("/puzzles/2/turn", "turn="+url.QueryEscape(allowsAHit)))
	for _, language := range []string{"tr", "en"} {
		c.ali.post("/settings/preferences", "language="+language)
		for _, path := range states {
			b.visit(path)
			same(t, "below the screen of "+path+", in "+language, eval[string](b, `[...document.querySelectorAll(
				".board, .task, #passed, #missed, .panel .button, #own-rating"
			)].filter(part => part.checkVisibility() && part.getBoundingClientRect().bottom > innerHeight)
				.map(part => part.id || part.className).join()`), "")
		}
	}
}
