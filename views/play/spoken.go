package play

import (
	"context"
	"strconv"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/views/board"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// The board in words, for a screen reader. Every point is called by the
// number that the board prints on it.

func (tb Diagram) place(ctx context.Context, c board.Colour, p engine.Point) string {
	switch p {
	case engine.Off:
		return ui.T(ctx, "board.tray")
	case engine.Bar:
		return ui.T(ctx, "board.bar")
	default:
		return tb.Numbered(c, p).String()
	}
}

func (tb Diagram) spokenCheckers(ctx context.Context, c board.Colour) string {
	stacks, position := make([]byte, 0, 128), tb.SeenBy(c)
	for i := range engine.Bar + 1 {
		if count := position.Checkers(engine.Bar - i); count > 0 {
			if len(stacks) > 0 {
				stacks = append(stacks, "; "...)
			}
			stacks = append(append(stacks, tb.place(ctx, c, engine.Bar-i)...), ": "...)
			stacks = strconv.AppendInt(stacks, int64(count), 10)
		}
	}
	key := map[board.Colour]i18n.Key{board.Light: "board.light_checkers", board.Dark: "board.dark_checkers"}[c]
	args := i18n.Args{Name: tb.Names[c], Detail: string(stacks)}
	return ui.Message{Key: key, Args: args}.In(ctx)
}

func (tb Diagram) spokenPair(ctx context.Context) string {
	if tb.Faces != nil {
		return ""
	}
	light, dark := tb.Position.Pair()
	return ui.Message{Key: "board.number", Args: i18n.Args{Name: tb.Names[board.Light], Count: int(light)}}.In(ctx) + " " +
		ui.Message{Key: "board.number", Args: i18n.Args{Name: tb.Names[board.Dark], Count: int(dark)}}.In(ctx)
}

func (tb Diagram) spokenOdds(ctx context.Context) string {
	for _, c := range []board.Colour{board.Light, board.Dark} {
		if odds := tb.GivenUp(c); odds != 0 {
			return ui.GivenUp(ctx, ui.Named("odds.spoken", tb.Names[c]), odds).In(ctx)
		}
	}
	return ""
}

func (tb Diagram) spokenTrail(ctx context.Context) string {
	steps := make([]string, len(tb.Trail))
	for i, s := range tb.Trail {
		key := map[bool]i18n.Key{false: "board.step", true: "board.step_hit"}[s.Hit]
		args := i18n.Args{Name: tb.place(ctx, tb.Trailer, s.From), Detail: tb.place(ctx, tb.Trailer, s.To)}
		steps[i] = ui.Message{Key: key, Args: args}.In(ctx)
	}
	if len(steps) == 0 {
		return ""
	}
	args := i18n.Args{Name: tb.Names[tb.Trailer], Detail: strings.Join(steps, "; ")}
	return ui.Message{Key: "board.played", Args: args}.In(ctx)
}
