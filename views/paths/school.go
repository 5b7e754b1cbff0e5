package paths

import "zarsiztavla/engine/review"

// School lists the lessons in strategy.
const School = "/school"

// ThemeLesson leads to the school's lesson on a kind of mistake.
func ThemeLesson(theme review.Theme) string { return School + "/themes/" + string(theme) }

// ThemePuzzle leads to a puzzle on a kind of mistake.
func ThemePuzzle(theme review.Theme) string { return "/puzzles/next?theme=" + string(theme) }
