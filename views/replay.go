package views

import (
	"cmp"
	"context"
	"fmt"
	"image/png"
	"io"
	"slices"

	"github.com/a-h/templ"

	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/board"
)

// Moment is a replay after Ply turns.
type Moment struct {
	club.Replay
	Ply int
	// Better shows the board after the best turn, in place of the one that was played.
	Better bool
	// Withheld is set if the reader may not have the engine's opinion of the turn.
	Withheld bool
	// Sealed hides the whole review.
	//
	// Deprecated: Rivals withholds only the turns concerned.
	Sealed bool
	// Rivals holds each turn that is withheld, by the count of turns before it, with the game that is the cause.
	Rivals map[int]club.Rival
}

// retelling is a Moment as it is laid before its reader. Its players are 0, the first, and 1.
type retelling struct {
	Moment
	positions []engine.Position
	// light is the player who is drawn at the bottom.
	light int
}

func retell(m Moment, f Frame) retelling {
	r := retelling{Moment: m, positions: m.Positions()}
	if !m.Imported && m.Own[1] || m.Imported && f.Player != "" && f.Player == m.Names[1] {
		r.light = 1
	}
	r.Review = slices.Clone(m.Review)
	for ply := range r.Review {
		if r.withholds(ply) {
			r.Review[ply] = review.Verdict{} // which has no mark
		}
	}
	r.Names = knownNames(f.Language, m.Names)
	return r
}

// withholds reports whether the reader may not have the verdict on the turn after so many.
func (r retelling) withholds(ply int) bool { return r.Rivals[ply] != club.Rival{} }

// firstRival is the game that the earliest withheld turn is withheld for, if there is one.
func (r retelling) firstRival() (rival club.Rival, turns int) {
	for ply := len(r.Turns) - 1; ply >= 0; ply-- {
		if r.withholds(ply) {
			rival, turns = r.Rivals[ply], turns+1
		}
	}
	return rival, turns
}

// tally sums up those of a player's turns that are not withheld.
func (r retelling) tally(player int) review.Tally {
	var shown review.Review
	for ply := player; ply < len(r.Review); ply += 2 {
		if !r.withholds(ply) {
			shown = append(shown, r.Review[ply], review.Verdict{}) // the second is the other player's
		}
	}
	return shown.Tally(0)
}

// worstTurn is the count of turns after a player's marked turn that lost the most, or zero.
func (r retelling) worstTurn(player int) (worst int) {
	for ply := player; ply < len(r.Review); ply += 2 {
		if v := r.Review[ply]; v.Mark() != review.Sound && (worst == 0 || v.Loss > r.Review[worst-1].Loss) {
			worst = ply + 1
		}
	}
	return worst
}

func (r retelling) reviewed() bool { return r.Reviewed() && !r.Sealed }

func (r retelling) reviewing() bool { return r.Reviewing() && !r.Sealed }

// knownNames stands in for the names that an import does not have.
func knownNames(l i18n.Language, names [2]string) [2]string {
	return [2]string{cmp.Or(names[0], l.Say("replay.first", i18n.Args{})), cmp.Or(names[1], l.Say("replay.second", i18n.Args{}))}
}

// Replay shows one moment of a game, and its review. A step replaces only the asides.
func Replay(m Moment, f Frame) Page {
	r := retell(m, f)
	l := liveness{
		version: fmt.Sprint(len(r.Turns), "-", r.reviewing(), "-", r.Sealed, "-", len(r.Rivals)), asideVersion: digest(fmt.Sprint(r.Ply, r.Better, len(r.Review))),
		asides: []templ.Component{drawBoard(r.table()), turnCard(r)},
	}
	if r.reviewing() {
		l.asides = append(l.asides, reviewProgress(r))
	}
	page := Page{title: r.title(), body: replay(r, l), address: r.path(r.Ply), liveness: l}
	if !r.Playing {
		page.preview, page.summary = basePath(r.Replay)+previewEnding, r.outcome()
	}
	return page
}

// Preview writes a PNG of a game's last position, its players and its result.
func Preview(ctx context.Context, w io.Writer, game club.Replay, f Frame) error {
	ctx, r := context.WithValue(ctx, frameKey{}, f), retell(Moment{Replay: game, Ply: len(game.Turns)}, f)
	picture, err := board.Picture(r.table().Board, board.Caption{
		Heading: siteName, Light: shownName(ctx, r.Names[r.light]), Dark: shownName(ctx, r.Names[1-r.light]),
		Footing: r.outcome().in(ctx) + " · " + counted("game.turns", len(r.Turns)).in(ctx),
	})
	if err != nil {
		return err
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}

func (r retelling) path(ply int) string { return ReplayPath(r.Replay, min(max(ply, 0), len(r.Turns))) }

func (r retelling) title() message {
	return message{"game.title", i18n.Args{Name: r.Names[r.light], Detail: r.Names[1-r.light]}}
}

// colour is that of a player, or of whoever moves after that many turns.
func (r retelling) colour(ply int) board.Colour {
	if ply%2 == r.light {
		return board.Light
	}
	return board.Dark
}

func (r retelling) names() map[board.Colour]string {
	return map[board.Colour]string{board.Light: r.Names[r.light], board.Dark: r.Names[1-r.light]}
}

// verdict is that of the turn which led to the moment, if the reader can have it.
func (r retelling) verdict() (v review.Verdict, known bool) {
	if r.Ply == 0 || r.Ply > len(r.Review) || r.Withheld {
		return v, false
	}
	return r.Review[r.Ply-1], true
}

func (r retelling) table() table {
	tb := table{Board: board.Facing(r.Start, r.colour(0)), id: "stage", names: r.names(), profiles: !r.Imported, game: r.sitting(r.Ply)}
	if r.Own[r.light] && !r.Imported {
		tb.you = board.Light
	}
	if r.Ply == 0 {
		return tb
	}
	before, mover := r.positions[r.Ply-1], r.colour(r.Ply-1)
	tb.Board = after(before, mover, r.Turns[r.Ply-1])
	if v, known := r.verdict(); known && r.Better {
		tb.Board = answered(before, mover, v.Best)
		tb.game.State = r.At(0).Branch(r.At(r.Ply - 1).Moment().Play(v.Best)).State
	} else if tb.Glide = true; v.Mark() != review.Sound {
		tb.Advice = advice(before, mover, v.Best)
	}
	return tb
}

func (r retelling) outcome() message {
	winner := map[record.Result]int{record.FirstWins: 0, record.SecondWins: 1}
	switch player, decisive := winner[r.Result]; {
	case decisive:
		return named("game.winner", r.Names[player])
	case r.Result == record.Drawn:
		return plain("standing.drew")
	case r.Playing:
		return plain("replay.playing")
	default:
		return plain("replay.no_result")
	}
}

// sitting is the game after that many turns.
func (r retelling) sitting(ply int) sitting {
	return sitting{Game: match.Game{View: match.View{Viewer: match.Spectator, State: r.At(ply)}, Names: r.Names}, light: match.Seats()[r.light]}
}

// studyPath is the analysis board after that many turns. Under Tournament rules it has the turns
// before too, since the count goes by them.
func (r retelling) studyPath(ply int) string {
	if r.Ruleset == engine.Classic {
		return AnalysisPath(r.positions[ply], nil, r.colour(ply) == board.Dark)
	}
	return StudyPath(r.At(0), r.Start, r.Turns[:ply], r.colour(0) == board.Dark)
}

// nextSlip is the count of turns after a player's first marked turn from that ply on, or zero.
func (r retelling) nextSlip(player, from int) int {
	for ply := from; ply < len(r.Review); ply++ {
		if ply%2 == player && r.Review[ply].Mark() != review.Sound {
			return ply + 1
		}
	}
	return 0
}
