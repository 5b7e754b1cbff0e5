package play

import (
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// Game is the page of a stored game. whole is set if no turn or message has been left out.
func Game(g model.GamePage, f Form, now time.Time, whole bool) ui.Page {
	s := New(g, f, now)
	return s.page(s.version(), whole)
}

func (s *Model) page(version string, whole bool) ui.Page {
	page := ui.Page{Title: s.Title(), Body: body(s), Updates: s.updates(version), Playable: true}
	if whole {
		page.Updates.Path += "?show=all"
	}
	if s.Over() && s.Ply > 0 {
		page.Preview, page.Summary = s.Path+paths.PreviewEnding, Ending(s.Snapshot)
	}
	return page
}

// Local is the page of a game for two at one device, as seen by the player who is to act.
// g holds all its turns, and firstPick is the other player's secret pick.
func Local(g game.Snapshot, firstPick engine.Number, f Form) ui.Page {
	s := Bare(g, game.Challenger)
	s.Path, s.Form, s.Shared, s.FirstPick = localPath(g), f, true, firstPick
	return ui.Page{Title: s.Title(), Body: body(&s), Address: s.Path, Playable: true}
}

// Plan is the planning board, on which turns are only tried. The line begins at the game's ply from.
func Plan(g game.Snapshot, from int, line *game.Line, f Form, now time.Time) ui.Page {
	g.Automatic = nil // the line's turns are not the game's
	p := planModel{New(model.GamePage{Snapshot: g}, f, now), from, line}
	updates := p.Updates()
	return ui.Page{
		Title:    ui.Plain("plan.title"),
		Body:     planBody(p),
		Address:  updates.Path,
		Updates:  updates,
		Playable: true,
	}
}

// ChatReply tells htmx what was wrong with a message, if anything was.
func ChatReply(f ui.Form) ui.Page { return ui.Page{Body: ui.Problem(f.Problem)} }

// NoteReply tells htmx what came of saving a note.
func NoteReply(f NoteForm) ui.Page { return ui.Page{Body: noteVerdict(f)} }

// Record is the page that shows the record of the game at a path.
func Record(path, text string) ui.Page {
	return ui.Page{Title: ui.Plain("game.record"), Body: recordBody(path, text), Address: path + "/record?view=on"}
}
