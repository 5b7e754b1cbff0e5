package ui

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/i18n"
)

// Message is a sentence that has yet to be put into a language.
type Message struct {
	Key  i18n.Key
	Args i18n.Args
}

// Plain is a sentence that mentions nothing.
func Plain(key i18n.Key) Message { return Message{Key: key} }

// Named is a sentence that mentions a player.
func Named(key i18n.Key, name string) Message { return Message{Key: key, Args: i18n.Args{Name: name}} }

// Counted is a sentence that mentions a count, which chooses the plural form.
func Counted(key i18n.Key, count int) Message {
	return Message{Key: key, Args: i18n.Args{Count: count}}
}

// Detailed is a sentence that mentions something that reads the same in any language.
func Detailed(key i18n.Key, detail fmt.Stringer) Message {
	return Message{Key: key, Args: i18n.Args{Detail: detail.String()}}
}

// With adds a count and a detail.
func (m Message) With(count int, detail string) Message {
	m.Args.Count, m.Args.Detail = count, detail
	return m
}

// In puts it into the reader's language.
func (m Message) In(ctx context.Context) string {
	if m.Args.Name != "" {
		m.Args.Name = ShownName(ctx, m.Args.Name)
	}
	if m.Args.Detail != "" {
		m.Args.Detail = ShownName(ctx, m.Args.Detail)
	}
	return FrameOf(ctx).Language.Say(m.Key, m.Args)
}

// T is a Plain sentence in the reader's language.
func T(ctx context.Context, key i18n.Key) string { return Plain(key).In(ctx) }

// SeatStatusText says how a game stands for its player, in a word or two.
var SeatStatusText = map[game.SeatStatus]i18n.Key{
	game.ToPick: "standing.pick", game.ToPlay: "standing.turn", game.Idle: "standing.idle",
	game.Won: "standing.won", game.Lost: "standing.lost", game.Drew: "standing.drew", game.NoResult: "standing.aborted",
}

// About is the sentence you if a seat is the viewer's, and otherwise the sentence other with its player's name.
func About(g game.Snapshot, seat game.Seat, other, you i18n.Key) Message {
	if seat == g.Viewer {
		return Plain(you)
	}
	return Named(other, g.Names[seat])
}

// Sentences puts messages one after another.
func Sentences(ctx context.Context, all ...Message) string {
	texts := make([]string, len(all))
	for i, m := range all {
		texts[i] = m.In(ctx)
	}
	return strings.Join(texts, " ")
}

// Versus writes two players' figures.
func Versus(one, other int) string { return fmt.Sprint(one, "–", other) }

// Percent writes a share from 0 to 1.
func Percent(ctx context.Context, share float64) string {
	return Counted("review.percent", Hundredths(share)).In(ctx)
}

// Tenths writes a number to one decimal place, as the reader's language does.
func Tenths(ctx context.Context, n float64) string {
	return message.NewPrinter(language.Make(string(FrameOf(ctx).Language))).Sprintf("%.1f", n)
}

// FinePercent is Percent with one decimal, for a change that whole figures would hide.
func FinePercent(ctx context.Context, share float64) string {
	return Plain("review.fine_percent").With(0, Tenths(ctx, 100*review.Plain(share))).In(ctx)
}

// Hundredths rounds a share from 0 to 1.
func Hundredths(share float64) int { return int(math.Round(100 * review.Plain(share))) }

// TurnText is a turn as the reader's language spells it.
func TurnText(ctx context.Context, turn engine.Turn) string {
	return FrameOf(ctx).Language.Notation(turn.String())
}

// Halves writes a score that is given in half points.
func Halves(n int) string {
	if n == 1 {
		return "½"
	}
	return strconv.Itoa(n/2) + [2]string{"", "½"}[n%2]
}
