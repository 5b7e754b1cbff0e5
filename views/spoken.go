package views

import (
	"context"
	"strconv"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/board"
)

// The board in words, for a screen reader. Every point is called by the
// number that the board prints on it.

func (tb table) place(ctx context.Context, c board.Colour, p engine.Point) string {
	switch p {
	case engine.Off:
		return t(ctx, "board.tray")
	case engine.Bar:
		return t(ctx, "board.bar")
	default:
		return tb.Numbered(c, p).String()
	}
}

func (tb table) spokenCheckers(ctx context.Context, c board.Colour) string {
	var stacks []string
	for i := range engine.Bar + 1 {
		if count := tb.SeenBy(c).Checkers(engine.Bar - i); count > 0 {
			stacks = append(stacks, tb.place(ctx, c, engine.Bar-i)+": "+strconv.Itoa(count))
		}
	}
	key := map[board.Colour]i18n.Key{board.Light: "board.light_checkers", board.Dark: "board.dark_checkers"}[c]
	return message{key, i18n.Args{Name: tb.names[c], Detail: strings.Join(stacks, "; ")}}.in(ctx)
}

func (tb table) spokenPair(ctx context.Context) string {
	if tb.Faces != nil {
		return ""
	}
	light, dark := tb.Position.Pair()
	return message{"board.number", i18n.Args{Name: tb.names[board.Light], Count: int(light)}}.in(ctx) + " " +
		message{"board.number", i18n.Args{Name: tb.names[board.Dark], Count: int(dark)}}.in(ctx)
}

func (tb table) spokenTrail(ctx context.Context) string {
	steps := make([]string, len(tb.Trail))
	for i, s := range tb.Trail {
		key := map[bool]i18n.Key{false: "board.step", true: "board.step_hit"}[s.Hit]
		steps[i] = message{key, i18n.Args{Name: tb.place(ctx, tb.Trailer, s.From), Detail: tb.place(ctx, tb.Trailer, s.To)}}.in(ctx)
	}
	if len(steps) == 0 {
		return ""
	}
	return message{"board.played", i18n.Args{Name: tb.names[tb.Trailer], Detail: strings.Join(steps, "; ")}}.in(ctx)
}
