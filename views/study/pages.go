// Package study draws what a player learns from: the rules, lessons, puzzles and the analysis board.
package study

import (
	"context"
	"image"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/views/board"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// Learn is the Learn tab.
func Learn(a model.Achievements) ui.Page {
	return ui.Page{Title: ui.Plain("nav.learn"), Body: learnTab(a)}
}

// Lessons lists the lessons.
func Lessons() ui.Page { return ui.Page{Title: ui.Plain("learn.all"), Body: lessonList()} }

// Rules is the page that states the rules of the game.
func Rules() ui.Page { return ui.Page{Title: ui.Plain("rules.title"), Body: rules()} }

// Analysis is the analysis board. The form's text is a turn that was refused.
func Analysis(l Line, f ui.Form) ui.Page {
	return ui.Page{Title: ui.Plain("analysis.title"), Body: analysis(l, f), Address: l.Path(), Playable: true}
}

// Position is the page that asks again for a position that could not be read.
func Position(f ui.Form, terms game.Terms) ui.Page {
	return ui.Page{Title: ui.Plain("analysis.title"), Body: positionBody(f, terms)}
}

// Editor is the position editor.
func Editor(s Setup, problem string) ui.Page {
	return ui.Page{Title: ui.Plain("editor.title"), Body: editor(s, problem)}
}

// EditorChange is the part of Editor that htmx replaces after a change.
func EditorChange(s Setup, problem string) ui.Page {
	return ui.Page{Body: editorChange(s, problem)}
}

// Lesson is the page of a lesson, with what came of the attempt if a turn has been played.
func Lesson(topic lesson.Topic, a Attempt) ui.Page {
	if topic == lesson.OpeningPick {
		return PickLesson(a.Played.Number())
	}
	return ui.Page{Title: lessonTitle(topic), Body: lessonBody(topic, a.Played, a.Form), Playable: true}
}

// PickLesson is the lesson on the opening pick, with what came of it if a number has been picked.
func PickLesson(number engine.Number) ui.Page {
	line := game.Line{Game: game.New()}
	_ = line.Do(game.Accepter, game.Pick{Number: lesson.OpponentsPick}) // this number is valid
	_ = line.Do(game.Challenger, game.Pick{Number: number})             // an invalid number leaves the pick open
	return ui.Page{Title: lessonTitle(lesson.OpeningPick), Body: pickLesson(line.SeenBy(game.Challenger))}
}

// Puzzle is the page of a puzzle, with what came of the attempt, the puzzle's rating and the reader's.
func Puzzle(n puzzle.Number, a Attempt, s Sequel, progress model.PuzzleProgress, f ui.Frame) ui.Page {
	e := puzzleExercise(n, a, s, progress, f)
	return ui.Page{
		Title: e.Title, Body: puzzleBody(e, n.Puzzle()), Playable: true,
		Preview: paths.Puzzle(n) + paths.PreviewEnding, Summary: ui.Plain("themes.invitation"),
	}
}

// PuzzlePicture draws the preview for a link to a puzzle.
func PuzzlePicture(ctx context.Context, n puzzle.Number) (image.Image, error) {
	return board.Picture(board.Facing(n.Puzzle().Position, board.Light), board.Caption{
		Heading: ui.SiteName,
		Light:   ui.T(ctx, "board.you"),
		Dark:    ui.T(ctx, "board.opponent"),
		Footing: ui.Counted("puzzle.numbered", int(n)).In(ctx) + " · " + ui.T(ctx, gradeText[n.Puzzle().Grade]),
	})
}

// NoBlunders is the page that says that the reader has no blunder to play again.
func NoBlunders() ui.Page { return ui.Page{Title: ui.Plain("puzzle.mine"), Body: noBlunders()} }
