package why

import (
	"context"
	"fmt"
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
	review.Hit:       {"why.hit_you", "why.hit"},
	review.MakePoint: {"why.point_you", "why.point"},
	review.Enter:     {"why.entry_you", "why.entry"},
	review.Run:       {"why.run_you", "why.run"},
	review.ShutOut:   {"why.shut_out_you", "why.shut_out"},
	review.BearOff:   {"why.bear_off_you", "why.bear_off"},
}

// missedText has each deed as something that could have been done.
var missedText = map[review.Act]voices{
	review.Hit:       {"missed.hit_you", "missed.hit"},
	review.MakePoint: {"missed.point_you", "missed.point"},
	review.Enter:     {"missed.entry_you", "missed.entry"},
	review.Run:       {"missed.run_you", "missed.run"},
	review.ShutOut:   {"missed.shut_out_you", "missed.shut_out"},
	review.BearOff:   {"missed.bear_off_you", "missed.bear_off"},
}

// openingText says when a deed is done, by its index in its line. Each is given the pair and the deed.
var openingText = [review.LineLength]i18n.Key{
	"why.at_once", "why.in_reply", "why.next_turn", "why.second_reply", "why.third_turn", "why.third_reply",
}

// Sentence says why the turn is worse than the best. If no reason is proved, it says only how the lines end.
func (m Model) Sentence(ctx context.Context) string {
	var said []string
	// A number that is left matters to the opponent's reply. Any later deed has other numbers.
	reply := len(m.Reason.Causes) > 0 && m.Reason.Causes[0].At == 1
	if m.Reason.Number && reply {
		left := int(m.Line[0].Number())
		said = append(said, m.about(ctx, m.Mover, voices{"why.left_you", "why.left"}, left, ""))
	}
	for _, c := range m.Reason.Causes {
		said = append(said, m.cause(ctx, c))
	}
	if len(m.Reason.Causes) == 0 && m.Reason.Number {
		numbers := ui.Plain("why.number").With(int(m.Line[0].Number()), m.BestLine[0].Number().String())
		said = append(said, numbers.In(ctx))
	}
	if len(m.Reason.Causes) == 0 {
		said = append(said, m.endings(ctx)...)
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

func (m Model) cause(ctx context.Context, c review.Cause) string {
	texts := missedText
	if c.Allowed() {
		texts = deedText
	}
	line := m.LineOf(c)
	_, other := m.Position.Positions(line)[c.At].Pair()
	deed := m.about(ctx, m.colourAt(c.At), texts[c.Act], int(m.printed(c, c.Point)), "")
	pair := ui.Plain("why.pair").With(int(line[c.At].Number()), other.String()).In(ctx)
	return say(ctx, openingText[c.At], i18n.Args{Name: pair, Detail: deed})
}

// about words something that one colour does or has.
func (m Model) about(ctx context.Context, c board.Colour, text voices, count int, detail string) string {
	args := i18n.Args{Count: count, Detail: detail}
	switch m.You {
	case c:
		return say(ctx, text.you, args)
	case "":
		args.Name = ui.ShownName(ctx, m.Names[c])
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

// trait is something that can be counted in a position, for the player to move there.
type trait struct {
	text  voices
	count func(engine.Position) int
}

// traits are in the order of how much a difference says.
var traits = []trait{
	{voices{"ends.off_you", "ends.off"}, func(p engine.Position) int { return p.Checkers(engine.Off) }},
	{voices{"ends.bar_you", "ends.bar"}, func(p engine.Position) int { return p.Checkers(engine.Bar) }},
	{voices{"ends.back_you", "ends.back"}, review.BackCheckersOf},
	{voices{"ends.points_you", "ends.points"}, review.PointsOf},
	{voices{"ends.pips_you", "ends.pips"}, engine.Position.Pips},
}

// endings says how the two lines end differently, and claims no cause.
func (m Model) endings(ctx context.Context) (said []string) {
	steps := min(len(m.Line), len(m.BestLine))
	if steps < 2 {
		return nil
	}
	if !m.Reason.Given() {
		said = append(said, ui.T(ctx, "why.no_cause"))
	}
	played, best := m.after(m.Line[:steps]), m.after(m.BestLine[:steps])
	for _, t := range traits {
		for _, c := range []board.Colour{m.Mover, m.Mover.Other()} {
			if here, there := t.count(played.SeenBy(c)), t.count(best.SeenBy(c)); here != there {
				difference := m.about(ctx, c, t.text, here, fmt.Sprint(there))
				return append(said, say(ctx, "ends.after", i18n.Args{Count: steps, Detail: difference}))
			}
		}
	}
	return append(said, ui.T(ctx, "ends.alike"))
}
