package views

import (
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// Game shows a game as it stands now. whole is set if no turn or message is left out.
func Game(g game.Snapshot, company model.Company, f Form, now time.Time, whole bool) Page {
	model := play.New(g, company, f.inGame(), now)
	if f.Handed.Turn != "" && f.Handed.Rev == g.Rev && g.SeatStatus() == game.ToPlay {
		model.Form.Handed, _ = g.Position.ParseTurn(f.Handed.Turn) // the page does without one that is not legal
	}
	page := Page{title: model.Title(), body: play.Body(model), live: model.Updates(), playable: true}
	if whole {
		page.live.Path += "?show=all"
	}
	if g.Over() && g.Ply > 0 {
		page.preview, page.summary = model.Path+paths.PreviewEnding, play.Ending(g)
	}
	return page
}

// Local shows a game for two at one device, as seen by the player who is to
// act. g holds all its turns, and locked is the other player's secret pick.
func Local(g game.Snapshot, locked engine.Number, f Form) Page {
	model := play.Model{Snapshot: g, Light: game.Challenger, Path: paths.LocalGame(g.State, g.Turns), Form: f.inGame(), Shared: true, FirstPick: locked}
	return Page{title: model.Title(), body: play.Body(model), address: model.Path, playable: true}
}

// Plan shows the planning board, on which turns are only tried.
func Plan(g game.Snapshot, from int, line *game.Line, f Form, now time.Time) Page {
	plan := play.NewPlan(g, from, line, f.inGame(), now)
	live := plan.Updates()
	return Page{title: ui.Plain("plan.title"), body: play.PlanBody(plan), address: live.Path, live: live, playable: true}
}

// Said is htmx's answer to a message or a note: what was wrong with it, if anything.
func Said(f Form) Page {
	if f.In == NoteField {
		return Page{body: play.NoteVerdict(f.inGame().Note)}
	}
	return Page{body: ui.Problem(f.Problem)}
}

// Record shows the record of the game at a path.
func Record(path, text string) Page {
	return Page{title: ui.Plain("game.record"), body: play.Record(path, text), address: path + "/record?view=on"}
}

// BrokenRule is the sentence for the rule of play that err is, or else empty.
func BrokenRule(err error) i18n.Key { return play.BrokenRule(err) }
