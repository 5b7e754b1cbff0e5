package replay

import (
	"context"
	"image"

	"zarsiztavla/db/model"
	"zarsiztavla/views/board"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/study"
	"zarsiztavla/views/ui"
)

// Imports is the page that takes records, and lists those that the reader has imported.
// faultyLine is the line of the form's text that its problem is in, or zero.
func Imports(list []model.Import, f ui.Form, faultyLine int) ui.Page {
	return ui.Page{Title: ui.Plain("import.title"), Body: imports(list, f, faultyLine)}
}

// Replay is the page of one step of a game, with the game's review.
func Replay(step Step, f ui.Frame) ui.Page {
	r := newModel(step, f)
	updates := r.Updates()
	page := ui.Page{
		Title:   r.Title(),
		Body:    body(r, updates),
		Address: paths.Replay(step.Replay, step.Ply),
		Updates: updates,
		Replay:  true,
	}
	if !r.Playing {
		page.Preview, page.Summary = paths.Base(r.Replay)+paths.PreviewEnding, r.Outcome()
	}
	return page
}

// Retry is the page on which the turn that led to a step is played again. That turn must have been reviewed.
func Retry(step Step, a study.Attempt, s study.Sequel, f ui.Frame) ui.Page {
	r := newModel(step, f)
	e := r.exercise(a, s, f)
	return ui.Page{Title: e.Title, Body: study.ExerciseBody(e), Playable: true}
}

// Picture draws the preview for a link to a game. It shows the last position, the players and the result.
func Picture(ctx context.Context, g model.Replay) (image.Image, error) {
	r := newModel(Step{Replay: g, Ply: len(g.Turns)}, *ui.FrameOf(ctx))
	caption := board.Caption{
		Heading: ui.SiteName,
		Light:   ui.ShownName(ctx, r.Names[r.light]),
		Dark:    ui.ShownName(ctx, r.Names[1-r.light]),
		Footing: r.Outcome().In(ctx) + " · " + ui.Counted("game.turns", len(r.Turns)).In(ctx),
	}
	if odds := r.odds(ctx); odds.Key != "" {
		caption.Odds = odds.In(ctx)
	}
	return board.Picture(r.Diagram().Board, caption)
}
