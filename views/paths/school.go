package paths

import (
	"strconv"

	"zarsiztavla/engine/principle"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/school"
)

// School lists the lessons in strategy.
const School = "/school"

// ThemeLesson leads to the school's lesson on a kind of mistake.
func ThemeLesson(theme review.Theme) string { return School + "/themes/" + string(theme) }

// SchoolLesson is where a lesson begins.
func SchoolLesson(name principle.Name) string { return School + "/" + string(name) }

// SchoolQuestion is one of a lesson's questions, from 1.
func SchoolQuestion(name principle.Name, step int) string {
	return SchoolLesson(name) + "/" + strconv.Itoa(step)
}

// Drill is the page from which a chapter's drill is begun.
func Drill(chapter school.ChapterName) string { return School + "/drills/" + string(chapter) }

// ThemePuzzle leads to a puzzle on a kind of mistake.
func ThemePuzzle(theme review.Theme) string { return "/puzzles/next?theme=" + string(theme) }
