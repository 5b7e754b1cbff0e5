package why

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/board"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// voices has a sentence about the reader, and the same about a player who is named.
type voices struct{ you, other i18n.Key }

// deedText has each deed, to follow one of the openings.
var deedText = map[review.Act]voices{
	review.Hit:        {"why.hit_you", "why.hit"},
	review.MakePoint:  {"why.point_you", "why.point"},
	review.Enter:      {"why.entry_you", "why.entry"},
	review.Run:        {"why.run_you", "why.run"},
	review.ShutOut:    {"why.shut_out_you", "why.shut_out"},
	review.BearOff:    {"why.bear_off_you", "why.bear_off"},
	review.BearOffTwo: {"why.bear_off_two_you", "why.bear_off_two"},
}

// missedText has each deed as something that could have been done.
var missedText = map[review.Act]voices{
	review.Hit:        {"missed.hit_you", "missed.hit"},
	review.MakePoint:  {"missed.point_you", "missed.point"},
	review.Enter:      {"missed.entry_you", "missed.entry"},
	review.Run:        {"missed.run_you", "missed.run"},
	review.ShutOut:    {"missed.shut_out_you", "missed.shut_out"},
	review.BearOff:    {"missed.bear_off_you", "missed.bear_off"},
	review.BearOffTwo: {"missed.bear_off_two_you", "missed.bear_off_two"},
}

// Sentence says why the turn is worse than the best. It is empty if no reason is proved.
func (m Model) Sentence(ctx context.Context) string {
	var said []string
	if m.blamesNumberLeft() {
		left := int(m.Line[0].Number())
		said = append(said, m.about(ctx, m.Mover, voices{"why.left_you", "why.left"}, left, ""))
	}
	for i, c := range m.Reason.Causes {
		said = append(said, m.cause(ctx, c, m.opening(i)))
	}
	if len(m.Reason.Causes) == 0 && m.Reason.Number {
		numbers := ui.Plain("why.number").With(int(m.Line[0].Number()), m.BestLine[0].Number().String())
		said = append(said, numbers.In(ctx))
	}
	for i, sentence := range said {
		said[i] = capitalised(ctx, sentence)
	}
	return strings.Join(said, " ")
}

// InEnglish is the Sentence as the player to move in p would read it, for a program.
func InEnglish(ctx context.Context, p engine.Position, e review.Explanation) string {
	m := Model{Explanation: e, Position: p, Mover: board.Light, You: board.Light}
	return m.Sentence(ui.WithFrame(ctx, ui.Frame{Language: i18n.English}))
}

// blamesNumberLeft reports whether the number was at fault, and the opponent's reply does its deed by that number. They
// must be unable to do it on the same board if the better number is left.
func (m Model) blamesNumberLeft() bool {
	if !m.Reason.Number || len(m.Reason.Causes) == 0 || m.Reason.Causes[0].At != 1 || len(m.BestLine) == 0 {
		return false
	}
	c, left := m.Reason.Causes[0], engine.Point(m.Line[0].Number())
	renumbered, err := m.Position.Play(m.Line[0]).Flipped().Draft(m.BestLine[0].Number())
	if err != nil {
		return false
	}
	instead := renumbered.Board().Flipped()
	return slices.ContainsFunc(m.Steps(c), func(s engine.Step) bool { return s.From-s.To == left }) &&
		!slices.ContainsFunc(instead.AppendTurns(nil), func(t engine.Turn) bool { return c.DoneBy(instead, t) })
}

func (m Model) cause(ctx context.Context, c review.Cause, opening i18n.Key) string {
	text := missedText[c.Act]
	if c.Allowed() {
		text = deedText[c.Act]
	}
	if c.Allowed() && c.Act == review.Hit && m.You == m.Mover {
		text.other = "why.hit_yours"
	}
	line := m.LineOf(c)
	own := line[c.At].Number()
	_, other := m.Position.Positions(line)[c.At].Pair()
	return say(ctx, opening, i18n.Args{
		Name:   ui.Plain("why.pair").With(int(max(own, other)), min(own, other).String()).In(ctx),
		Count:  c.At + 1,
		Detail: m.about(ctx, m.colourAt(c.At), text, int(m.printed(c.At, c.Point)), ""),
	})
}

// opening is the sentence that says when the ith cause is done. It is given the pair, the step and the deed.
func (m Model) opening(i int) i18n.Key {
	c, hit := m.Reason.Causes[i], review.Deed{Act: review.Hit}
	switch {
	case i > 0 && c.At == m.Reason.Causes[i-1].At:
		return "why.same_turn"
	case c.At == 0 && c.Act == review.Hit && hit.DoneBy(m.Position, m.Line[0]):
		return "why.instead"
	case c.At == 0:
		return "why.at_once"
	case c.At == 1 && i > 0:
		return "why.as_played"
	case c.At == 1:
		return "why.in_reply"
	case c.Allowed():
		return "why.later"
	default:
		return "why.later_better"
	}
}

// about words something that one colour does or has.
func (m Model) about(ctx context.Context, c board.Colour, text voices, count int, detail string) string {
	args := i18n.Args{Count: count, Detail: detail}
	switch m.You {
	case c:
		return say(ctx, text.you, args)
	case "":
		args.Name = m.aroundNames + ui.ShownName(ctx, m.Names[c]) + m.aroundNames
	default:
		args.Name = ui.T(ctx, "why.opponent")
	}
	return say(ctx, text.other, args)
}

func say(ctx context.Context, key i18n.Key, args i18n.Args) string {
	return ui.FrameOf(ctx).Language.Say(key, args)
}

// capitalised gives a capital to a sentence that begins with the words for the opponent. A name stays as it is.
func capitalised(ctx context.Context, sentence string) string {
	opponent := ui.T(ctx, "why.opponent")
	if !strings.HasPrefix(sentence, opponent+" ") {
		return sentence
	}
	first, rest, _ := strings.Cut(sentence, " ")
	return fmt.Sprint(cases.Title(language.Make(string(ui.FrameOf(ctx).Language))).String(first), " ", rest)
}
