// Package school holds the lessons in strategy: their order, their positions and the engine's score for every turn
// in those. docs/school.md has the evidence for each.
package school

import (
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/principle"
	"zarsiztavla/engine/review"
)

// Ruleset is the one under which the positions are scored, and the drills are played.
const Ruleset = engine.Tournament

// ID is the place of a lesson or a drill in a player's record, from 0 to 63. It is stored, so it must not change.
type ID uint8

// Bit is a record that holds only this ID.
func (id ID) Bit() uint64 { return 1 << id }

// In reports whether a record holds the ID.
func (id ID) In(record uint64) bool { return record&id.Bit() != 0 }

// Chapter is some lessons, and the drill that ends them.
type Chapter struct {
	Name    ChapterName
	Lessons []Lesson
	Drill   Drill
}

// ChapterName names a Chapter, and is in its drill's address.
type ChapterName string

// Questions is how many each lesson asks, after its example.
const Questions = 2

// Lesson teaches the principle that it is named after.
type Lesson struct {
	ID   ID
	Name principle.Name
	// written is empty for the Pick.
	written examples
}

// FollowedBy reports whether a turn in a position does what the lesson teaches, however well it scores. The lesson must
// not be the Pick.
func (l Lesson) FollowedBy(p engine.Position, turn engine.Turn) bool {
	for _, taught := range principle.All() {
		if taught.Name == l.Name {
			following, _ := taught.Sort(p)
			return slices.Contains(following, turn)
		}
	}
	return false
}

// examples holds a lesson's example and then its questions, each as a position and its answer.
type examples [1 + Questions]string

// Chapters lists them in the order that they are taught.
func Chapters() []Chapter { return chapters }

// Lessons lists those of all the chapters.
func Lessons() (all []Lesson) {
	for _, c := range chapters {
		all = append(all, c.Lessons...)
	}
	return all
}

// LessonNamed finds a lesson.
func LessonNamed(name principle.Name) (_ Lesson, found bool) {
	for _, l := range Lessons() {
		if l.Name == name {
			return l, true
		}
	}
	return Lesson{}, false
}

// ChapterNamed finds a chapter.
func ChapterNamed(name ChapterName) (_ Chapter, found bool) {
	if i := slices.IndexFunc(chapters, func(c Chapter) bool { return c.Name == name }); i >= 0 {
		return chapters[i], true
	}
	return Chapter{}, false
}

// OnTheme names the lesson on a kind of mistake.
func OnTheme(theme review.Theme) (name principle.Name, found bool) {
	name, found = map[review.Theme]principle.Name{
		review.Blots:        "reach",
		review.Hits:         "hit-the-leader",
		review.Points:       "deny-a-point",
		review.BackCheckers: "deny-a-run",
		review.ShutOuts:     "closed-number",
		review.BearingOff:   "bear-off-safely",
		review.Numbers:      "far-blots",
	}[theme]
	return name, found
}
