package ui

import (
	"bytes"
	"context"
	"io"
	"sync"

	"github.com/a-h/templ"

	"zarsiztavla/views/i18n"
)

// Markup is HTML that is written as it is.
type Markup []byte

// Render makes Markup a templ.Component.
func (m Markup) Render(_ context.Context, w io.Writer) error {
	_, err := w.Write(m)
	return err
}

// Fixed is a component that is drawn only once in each language. It is drawn in a Frame that has nothing else,
// so nothing of one reader's can get into it.
func Fixed(component templ.Component) templ.Component {
	return FixedFor(func(struct{}) templ.Component { return component })(struct{}{})
}

// FixedFor is Fixed for a component with an argument. Every drawing is kept for good, so the argument must have
// few values.
func FixedFor[A comparable](component func(A) templ.Component) func(A) templ.Component {
	type variant struct {
		argument A
		language i18n.Language
	}
	var lock sync.RWMutex
	drawn := map[variant]Markup{}
	return func(argument A) templ.Component {
		return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			v := variant{argument, FrameOf(ctx).Language}
			lock.RLock()
			html, known := drawn[v]
			lock.RUnlock()
			if !known {
				var text bytes.Buffer
				bare := WithFrame(context.Background(), Frame{Language: v.language})
				if err := component(argument).Render(bare, &text); err != nil {
					return err
				}
				html = text.Bytes()
				lock.Lock()
				drawn[v] = html
				lock.Unlock()
			}
			return html.Render(ctx, w)
		})
	}
}
