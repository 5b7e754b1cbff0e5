package study

import (
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/school"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// stop is a lesson or a drill, as the school's lists show it.
type stop struct {
	id      school.ID
	chapter school.ChapterName
	path    string
	title   ui.Message
	// number counts the lessons from 1, and is zero for a drill.
	number int
	// lesson is zero for a drill, and drill for a lesson.
	lesson school.Lesson
	drill  school.Drill
}

// stops lists the whole school in order.
func stops() (all []stop) {
	number := 0
	for _, c := range school.Chapters() {
		for _, l := range c.Lessons {
			number++
			all = append(all, stop{
				id: l.ID, chapter: c.Name, path: paths.SchoolLesson(l.Name), title: schoolTitle(l), number: number, lesson: l,
			})
		}
		all = append(all, stop{
			id: c.Drill.ID, chapter: c.Name, path: paths.Drill(c.Name), title: drillTitle(c), drill: c.Drill,
		})
	}
	return all
}

// picture is the position that the stop's page begins with.
func (s stop) picture() engine.Position {
	switch {
	case s.number == 0:
		return s.drill.Position()
	case s.lesson.Name == school.Pick:
		return engine.DefaultStart()
	default:
		return s.lesson.Question(0).Position
	}
}

// nextStop is the first that has yet to be passed.
func nextStop(p account.Progress) (_ stop, unfinished bool) {
	for _, s := range stops() {
		if !s.id.In(p.School) {
			return s, true
		}
	}
	return stop{}, false
}

// stopAfter is what follows a lesson. There always is one, since a chapter ends in a drill.
func stopAfter(l school.Lesson) stop {
	all := stops()
	return all[1+slices.IndexFunc(all, func(s stop) bool { return s.id == l.ID })]
}

// stopsPassed counts the lessons and the drills that have been passed.
func stopsPassed(p account.Progress) (passed int) {
	for _, s := range stops() {
		if s.id.In(p.School) {
			passed++
		}
	}
	return passed
}

// StartPath is the reader's next lesson on the rules, or after those the next in the school.
func StartPath(p account.Progress) string {
	if topic, unfinished := NextLesson(p); unfinished {
		return lessonPath(topic)
	}
	if s, unfinished := nextStop(p); unfinished {
		return s.path
	}
	return paths.School
}
