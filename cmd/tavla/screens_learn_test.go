package main

import "testing"

func TestScreensOfLearning(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	checkScreens(t, c.server,
		screen{name: "rules", reader: c.stranger, path: "/rules"},
		screen{name: "lesson", reader: c.stranger, path: "/learn/1"},
		screen{name: "lesson-right", reader: c.stranger, path: "/learn/2?turn=41:18/13"},
		screen{name: "lesson-wrong", reader: c.stranger, path: "/learn/2?turn=21:8/5"},
		screen{name: "lesson-ten", reader: c.stranger, path: "/learn/10"},
		screen{name: "lesson-eleven", reader: c.stranger, path: "/learn/11"},
		screen{name: "puzzle", reader: c.stranger, path: "/puzzles"},
		screen{name: "puzzle-answer", reader: c.stranger, path: "/puzzles/1?show=answer"},
		screen{name: "own-puzzles", reader: c.ali, path: "/puzzles/mine"},
	)
}
