package views

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/replay"
	"zarsiztavla/views/ui"
)

var partText = map[record.Part]i18n.Key{
	record.InText: "fault.text", record.InComment: "fault.comment", record.InTag: "fault.tag", record.InRules: "fault.rules",
	record.InPicks: "fault.picks", record.InOutcome: "fault.outcome", record.InMatch: "fault.match", record.InNumber: "fault.number",
}

// RecordFault words a fault in a record. rule is the sentence for its cause, if that is a rule of play.
func RecordFault(l i18n.Language, fault *record.Fault, rule string) string {
	const quoted = 60
	if key, known := partText[fault.Part]; known {
		rule = l.Say(key, i18n.Args{Count: fault.Turn, Detail: fmt.Sprintf("%.*s", quoted, fault.Text)})
	}
	where := l.Say("fault.line", i18n.Args{Count: fault.Line})
	if fault.Part == record.InTurn {
		where = l.Say("fault.turn", i18n.Args{Count: fault.Line, Detail: strconv.Itoa(fault.Turn)})
	}
	refusal, detailed := errors.AsType[*engine.Refusal](fault)
	namesSteps := detailed && strings.Contains(refusal.Detail, "/")
	if namesSteps || fault.Part == record.InText || fault.Part == record.InNumber || fault.Text == "" {
		return where + ": " + rule
	}
	return fmt.Sprintf("%s, “%.*s”: %s", where, quoted, fault.Text, rule)
}

// Imports takes records, and lists those that the reader has imported.
func Imports(list []model.Import, f Form) Page {
	return Page{title: ui.Plain("import.title"), body: replay.Imports(list, f.plain(), f.Line)}
}

// ReplayStep is a replay after Ply turns.
type ReplayStep replay.Step

// Replay shows one moment of a game, and its review.
func Replay(m ReplayStep, f Frame) Page {
	r := replay.New(replay.Step(m), ui.Frame(f))
	live := r.Updates()
	page := Page{title: r.Title(), body: replay.Body(r, live), address: paths.Replay(m.Replay, m.Ply), live: live}
	if !r.Playing {
		page.preview, page.summary = paths.Base(r.Replay)+paths.PreviewEnding, r.Outcome()
	}
	return page
}

// Retry lets the reader play again the turn that led to a moment, which must have its
// verdict. tried judges the attempt's turn.
func Retry(m ReplayStep, a Attempt, tried review.Verdict, f Frame) Page {
	r := replay.New(replay.Step(m), ui.Frame(f))
	e := r.Retry(a.inStudy(), tried, ui.Frame(f))
	return Page{title: e.Title, body: replay.RetryBody(e, r), playable: true}
}

// Preview writes a PNG of a game's last position, its players and its result.
func Preview(ctx context.Context, w io.Writer, game model.Replay, f Frame) error {
	last := replay.New(replay.Step{Replay: game, Ply: len(game.Turns)}, ui.Frame(f))
	return writePicture(ctx, w, f, last.Picture)
}
