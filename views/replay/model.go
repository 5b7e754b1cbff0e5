// Package replay draws a finished or imported game turn by turn, with its review.
package replay

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/board"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
	"zarsiztavla/views/why"
)

// Step is a replay after Ply turns.
type Step struct {
	model.Replay
	Ply int
	// Place is the step that the board shows, if the turn has lines to step through.
	Place why.Place
	// Explanations has those of ToExplain that have been worked out. EngineBusy is set if one could not be.
	Explanations map[int]review.Explanation
	EngineBusy   bool
	// Withheld is set if the reader may not have the engine's opinion of the turn.
	Withheld bool
	// Rivals maps the ply of each withheld turn to the game in play for whose sake it is withheld.
	Rivals map[int]model.ProtectedGame
}

// Model is a Step as one reader is shown it. Its players are 0, the first, and 1.
type Model struct {
	Step
	positions []engine.Position
	// light is the player who is drawn at the bottom.
	light int
}

// newModel prepares a Step for the reader.
func newModel(m Step, f ui.Frame) Model {
	r := Model{Step: m, positions: m.Positions()}
	if !m.Imported && m.Own[1] || m.Imported && f.Player != "" && f.Player == m.Names[1] {
		r.light = 1
	}
	r.Review = m.shownReview()
	r.Names = KnownNames(f.Language, m.Names)
	return r
}

// KnownNames returns the players' names, with placeholders for those that an imported record lacks.
func KnownNames(l i18n.Language, names [2]string) [2]string {
	return [2]string{
		cmp.Or(names[0], l.Say("replay.first", i18n.Args{})),
		cmp.Or(names[1], l.Say("replay.second", i18n.Args{})),
	}
}

// Updates is how the page steps from one turn to another, by replacing only its parts.
func (r Model) Updates() ui.Updates {
	l := ui.Updates{
		Version:      fmt.Sprint(len(r.Turns), "-", r.Reviewing(), "-", r.Outdated, "-", len(r.Rivals)),
		PartsVersion: ui.Digest(fmt.Sprint(r.Ply, r.Place, len(r.Review), len(r.Explanations), r.EngineBusy)),
		Parts:        []templ.Component{play.DrawBoard(r.Diagram()), turnCard(r), analysisRow(r)},
	}
	if r.Reviewing() {
		l.Parts = append(l.Parts, reviewProgress(r))
	}
	return l
}

func (r Model) path(ply int) string { return paths.Replay(r.Replay, min(max(ply, 0), len(r.Turns))) }

// Title names the players.
func (r Model) Title() ui.Message {
	return ui.Message{Key: "game.title", Args: i18n.Args{Name: r.Names[r.light], Detail: r.Names[1-r.light]}}
}

// Colour is that of a player, or of whoever moves after that many turns.
func (r Model) Colour(ply int) board.Colour {
	if ply%2 == r.light {
		return board.Light
	}
	return board.Dark
}

// NamesByColour is Names for a Diagram.
func (r Model) NamesByColour() map[board.Colour]string {
	return map[board.Colour]string{board.Light: r.Names[r.light], board.Dark: r.Names[1-r.light]}
}

// Diagram is the board at the step, or at the Place in a marked turn's lines.
func (r Model) Diagram() play.Diagram {
	tb := play.Diagram{
		Board: board.Facing(r.Start, r.Colour(0)), ID: "stage",
		Names: r.NamesByColour(), Profiles: !r.Imported, Game: r.game(r.Ply),
	}
	if r.Own[r.light] && !r.Imported {
		tb.You = board.Light
	}
	if r.Ply == 0 {
		return tb
	}
	tb.Board = play.BoardAfter(r.positions[r.Ply-1], r.Colour(r.Ply-1), r.Turns[r.Ply-1])
	if v, _ := r.verdict(); v.Mark() != review.Sound {
		lines := r.explanation(r.Ply - 1)
		tb.Board = lines.Board()
		if shown := lines.Shown(); len(shown) > 1 || shown[0] != r.Turns[r.Ply-1] {
			line := r.Start.Positions(slices.Concat(r.Turns[:r.Ply-1], shown))
			tb.Game.State = r.At(0).Branch(engine.Latest(line)).State
		}
	}
	tb.Glide = true
	return tb
}

// Outcome says who won.
func (r Model) Outcome() ui.Message { return outcome(r.Result, r.Names, r.Playing) }

func outcome(result record.Result, names [2]string, playing bool) ui.Message {
	switch {
	case result == record.FirstWins:
		return ui.Named("game.winner", names[0])
	case result == record.SecondWins:
		return ui.Named("game.winner", names[1])
	case result == record.Drawn:
		return ui.Plain("standing.drew")
	case playing:
		return ui.Plain("replay.playing")
	default:
		return ui.Plain("replay.no_result")
	}
}

// game is the game after that many turns.
func (r Model) game(ply int) play.Model {
	g := game.Snapshot{View: game.View{Viewer: game.Spectator, State: r.At(ply)}, Names: r.Names}
	return play.Bare(g, game.Seats()[r.light])
}

// studyPath is the analysis board after that many turns. Under Tournament rules it has the turns
// before too, since the count goes by them.
func (r Model) studyPath(ply int) string {
	g := r.At(0)
	if r.Ruleset != engine.Classic {
		return paths.Study(g, r.Start, r.Turns[:ply], r.Colour(0) == board.Dark)
	}
	g.Odds = g.Odds.For(g.Mover(ply))
	return paths.Study(g, r.positions[ply], nil, r.Colour(ply) == board.Dark)
}

// odds says who gave what, from the reader's side if they played. It is zero for an even game.
func (r Model) odds(ctx context.Context) ui.Message {
	reader := game.Spectator
	if r.Own[r.light] && !r.Imported {
		reader = game.Seats()[r.light]
	}
	return ui.OddsFor(ctx, r.At(0).Odds, reader, r.Names)
}
