package views

import (
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/views/study"
	"zarsiztavla/views/ui"
)

// Rules states the rules of the game.
func Rules() Page { return Page{title: ui.Plain("rules.title"), body: study.Rules()} }

// Study is a line on the analysis board, and what the engine says of where it ends.
type Study study.Line

// Path is the analysis board as it stands.
func (s Study) Path() string { return study.Line(s).Path() }

// Analysis shows the analysis board.
func Analysis(s Study, f Form) Page {
	return Page{title: ui.Plain("analysis.title"), body: study.Analysis(study.Line(s), f.plain()), address: s.Path(), playable: true}
}

// Tool is what a tap on the editor's board does.
type Tool = study.Tool

// The tools.
const (
	AddLight = study.AddLight
	AddDark  = study.AddDark
	Remove   = study.Remove
)

// Setup is a position in the editor, as Light sees it.
type Setup = study.Setup

// Editor shows the position editor or, for htmx, only what a change replaces.
func Editor(s Setup, problem string, changeOnly bool) Page {
	if changeOnly {
		return Page{body: study.EditorNews(s, problem)}
	}
	return Page{title: ui.Plain("editor.title"), body: study.Editor(s, problem)}
}

// Position asks again for a position that could not be read.
func Position(f Form) Page {
	return Page{title: ui.Plain("analysis.title"), body: study.PositionPage(f.plain(), f.Ruleset)}
}

// Lesson shows a lesson, or if played is a turn, what came of it.
func Lesson(topic lesson.Topic, played engine.Turn, f Form) Page {
	if topic == lesson.OpeningPick {
		return PickLesson(played.Number())
	}
	return Page{title: study.LessonTitle(topic), body: study.LessonBody(topic, played, f.plain()), playable: true}
}

// PickLesson shows the lesson on the opening pick or, if a number has been picked, what came of it.
func PickLesson(number engine.Number) Page {
	line := game.Line{Game: game.New()}
	_ = line.Do(game.Accepter, game.Pick{Number: lesson.OpponentsPick}) // it is in range
	_ = line.Do(game.Challenger, game.Pick{Number: number})             // one that is not leaves the pick open
	return Page{title: study.LessonTitle(lesson.OpeningPick), body: study.PickLesson(line.SeenBy(game.Challenger))}
}

// Attempt is how far the reader has come with finding a turn.
type Attempt struct {
	Form
	// Played is zero until a turn has been tried.
	Played engine.Turn
	// Revealed is set once the reader has asked for the answer.
	Revealed bool
}

func (a Attempt) inStudy() study.Attempt {
	return study.Attempt{Form: a.plain(), Played: a.Played, Revealed: a.Revealed}
}

// NoBlunders says that the reader has none to play again.
func NoBlunders() Page { return Page{title: ui.Plain("puzzle.mine"), body: study.NoBlunders()} }

// Puzzle shows a puzzle, or what came of an attempt at it, with its rating and the reader's.
func Puzzle(n puzzle.Number, a Attempt, solving model.PuzzleProgress, f Frame) Page {
	e := study.PuzzleExercise(n, a.inStudy(), ui.Frame(f))
	return Page{title: e.Title, body: study.PuzzleBody(e, n, solving), playable: true}
}
