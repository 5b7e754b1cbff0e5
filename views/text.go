package views

import (
	"context"
	"fmt"
	"math"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/i18n"
)

// message is a sentence that has yet to be put into a language.
type message struct {
	key  i18n.Key
	args i18n.Args
}

func plain(key i18n.Key) message { return message{key: key} }

func named(key i18n.Key, name string) message { return message{key, i18n.Args{Name: name}} }

func counted(key i18n.Key, count int) message { return message{key, i18n.Args{Count: count}} }

func detailed(key i18n.Key, detail fmt.Stringer) message {
	return message{key, i18n.Args{Detail: detail.String()}}
}

func (m message) with(count int, detail string) message {
	m.args.Count, m.args.Detail = count, detail
	return m
}

func (m message) in(ctx context.Context) string {
	m.args.Name, m.args.Detail = shownName(ctx, m.args.Name), shownName(ctx, m.args.Detail)
	return frameOf(ctx).Language.Say(m.key, m.args)
}

func t(ctx context.Context, key i18n.Key) string { return plain(key).in(ctx) }

// standingText says how a game stands for its player, in a word or two.
var standingText = map[match.Standing]i18n.Key{
	match.ToPick: "standing.pick", match.ToPlay: "standing.turn", match.Idle: "standing.idle",
	match.Won: "standing.won", match.Lost: "standing.lost", match.Drew: "standing.drew", match.NoResult: "standing.aborted",
}

// about names a seat's player in one sentence, or if that is the viewer, says another.
func about(g match.Game, seat match.Seat, other, you i18n.Key) message {
	if seat == g.Viewer {
		return plain(you)
	}
	return named(other, g.Names[seat])
}

// sentences puts messages one after another.
func sentences(ctx context.Context, all ...message) string {
	texts := make([]string, len(all))
	for i, m := range all {
		texts[i] = m.in(ctx)
	}
	return strings.Join(texts, " ")
}

// versus writes two players' figures.
func versus(one, other int) string { return fmt.Sprint(one, "–", other) }

// percent writes a share from 0 to 1.
func percent(ctx context.Context, share float64) string {
	return counted("review.percent", hundredths(share)).in(ctx)
}

func hundredths(share float64) int { return int(math.Round(100 * review.Plain(share))) }

// written is a turn as the reader's language spells it.
func written(ctx context.Context, turn engine.Turn) string {
	return frameOf(ctx).Language.Notation(turn.String())
}
