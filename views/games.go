package views

import (
	"time"

	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/game"
	"zarsiztavla/views/internal/paths"
	"zarsiztavla/views/internal/ui"
)

// Game shows a game as it stands now. whole is set if no turn or message is left out.
func Game(g match.Game, company club.Company, f Form, now time.Time, whole bool) Page {
	model := game.New(g, company, f.inGame(), now)
	if f.Handed.Turn != "" && f.Handed.Rev == g.Rev && g.Standing() == match.ToPlay {
		model.Form.Handed, _ = g.Position.ParseTurn(f.Handed.Turn) // the page does without one that is not legal
	}
	page := Page{title: model.Title(), body: game.Body(model), live: model.Live(), playable: true}
	if whole {
		page.live.Path += "?show=all"
	}
	if g.Over() && g.Ply > 0 {
		page.preview, page.summary = model.Path+paths.PreviewEnding, game.Ending(g)
	}
	return page
}

// Local shows a game for two at one device, as seen by the player who is to
// act. g holds all its turns, and locked is the other player's secret pick.
func Local(g match.Game, locked engine.Number, f Form) Page {
	model := game.Model{Game: g, Light: match.Challenger, Path: paths.LocalGame(g.State, g.Turns), Form: f.inGame(), Shared: true, FirstPick: locked}
	return Page{title: model.Title(), body: game.Body(model), address: model.Path, playable: true}
}

// Plan shows the planning board, on which turns are only tried.
func Plan(g match.Game, from int, line *match.Line, f Form, now time.Time) Page {
	plan := game.NewPlan(g, from, line, f.inGame(), now)
	live := plan.Live()
	return Page{title: ui.Plain("plan.title"), body: game.PlanBody(plan), address: live.Path, live: live, playable: true}
}

// Said is htmx's answer to a message or a note: what was wrong with it, if anything.
func Said(f Form) Page {
	if f.In == NoteField {
		return Page{body: game.NoteVerdict(f.inGame().Note)}
	}
	return Page{body: ui.Problem(f.Problem)}
}

// Record shows the record of the game at a path.
func Record(path, text string) Page {
	return Page{title: ui.Plain("game.record"), body: game.Record(path, text), address: path + "/record?view=on"}
}

// BrokenRule is the sentence for the rule of play that err is, or else empty.
func BrokenRule(err error) i18n.Key { return game.BrokenRule(err) }
