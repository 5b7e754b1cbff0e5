package views

import (
	"slices"
	"strconv"

	"zarsiztavla/engine"
	"zarsiztavla/views/i18n"
)

// Lesson is one small position of the tutorial.
type Lesson struct {
	number   int
	Position engine.Position
	// hint follows a turn that misses the goal, and moral one that meets it.
	title, task, hint, moral i18n.Key
	// goal judges the position after the learner's turn, seen by the opponent.
	goal func(next engine.Position) bool
}

var lessons = []Lesson{
	{1, written("4HPwATDgc/ABMA:53"), "learn.first", "learn.first_task", "", "learn.first_moral",
		func(engine.Position) bool { return true }},
	{2, written("4HPwATDgc/AgMA:62"), "learn.number", "learn.number_task", "learn.number_hint", "learn.number_moral",
		func(next engine.Position) bool {
			return holds(next, 18, 0) && next.Flipped().Checkers(13)+next.Flipped().Checkers(11) == 5
		}},
	{3, written("4HPwATDgc/ADIA:26"), "learn.both", "learn.both_task", "learn.both_hint", "learn.both_moral",
		func(next engine.Position) bool { return holds(next, 13, 7) }},
	{4, written("4HPwESDgc/ABMA:26"), "learn.hit", "learn.hit_task", "learn.hit_hint", "learn.hit_moral",
		func(next engine.Position) bool { return next.Checkers(engine.Bar) > 0 }},
	{5, written("m23AATCw5+ADQA:56"), "learn.enter", "learn.enter_task", "learn.enter_hint", "learn.enter_moral",
		func(next engine.Position) bool { return holds(next, engine.Bar, 0) }},
	{6, written("4HPwATDgc/ABMA:61"), "learn.close", "learn.close_task", "learn.close_hint", "learn.close_moral",
		func(next engine.Position) bool { return holds(next, 5, 2) }},
	{7, written("4HPwAWBmm4kHAA:16"), "learn.shut", "learn.shut_task", "learn.shut_hint", "learn.shut_moral",
		noReply(func(p engine.Position) bool { return holds(p, engine.Bar, 0) })},
	{8, written("uHsOAwC7u0MAAA:16"), "learn.off", "learn.off_task", "learn.off_hint", "learn.off_moral",
		func(next engine.Position) bool { return holds(next, engine.Off, 1) }},
	{9, written("UAAAWAAAAAAAAA:64"), "learn.race", "learn.race_task", "learn.race_hint", "learn.race_moral",
		noReply(engine.Position.Over)},
}

// holds reports whether the player who has just moved has count checkers there.
func holds(next engine.Position, at engine.Point, count int) bool {
	return next.Flipped().Checkers(at) == count
}

// noReply is the goal that no turn of the opponent's leads to a bad position.
func noReply(bad func(engine.Position) bool) func(engine.Position) bool {
	return func(next engine.Position) bool {
		return !slices.ContainsFunc(next.AppendTurns(nil), func(reply engine.Turn) bool { return bad(next.Play(reply)) })
	}
}

// LessonNamed finds a lesson by its number, from 1.
func LessonNamed(number string) (Lesson, bool) {
	i := slices.IndexFunc(lessons, func(l Lesson) bool { return strconv.Itoa(l.number) == number })
	if i < 0 {
		return Lesson{}, false
	}
	return lessons[i], true
}

// Page shows the lesson, or if played is a turn, what came of it.
func (l Lesson) Page(played engine.Turn, f Form) Page {
	return Page{title: plain(l.title), body: lesson(l, played, f)}
}

func lessonPath(number int) string { return "/learn/" + strconv.Itoa(number) }
