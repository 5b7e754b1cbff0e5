package play

import (
	"bytes"
	"context"
	"io"

	"github.com/a-h/templ"

	"zarsiztavla/views/ui"
)

// gameMark stands for a game's path, or its ID, in a component that fixedAround draws. Nothing else can hold it.
const gameMark = "\uE000"

// fixedAround is ui.FixedFor for a component that differs from game to game only where it writes gameMark.
func fixedAround[A comparable](component func(A) templ.Component) func(argument A, filling string) templ.Component {
	fixed := ui.FixedFor(component)
	return func(argument A, filling string) templ.Component {
		return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			return fixed(argument).Render(ctx, markFiller{w, []byte(templ.EscapeString(filling))})
		})
	}
}

// markFiller writes its filling in the place of each gameMark. A fixed component is written in one piece, so no mark
// is split.
type markFiller struct {
	to      io.Writer
	filling []byte
}

func (m markFiller) Write(html []byte) (int, error) {
	for rest := html; ; {
		before, after, marked := bytes.Cut(rest, []byte(gameMark))
		if _, err := m.to.Write(before); err != nil || !marked {
			return len(html), err
		}
		if _, err := m.to.Write(m.filling); err != nil {
			return 0, err
		}
		rest = after
	}
}
