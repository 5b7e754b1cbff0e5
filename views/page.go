// Package views draws the site. It has the layout, and says what each page is made of; the
// pieces are in the packages below internal. They are given values, never a database, and take
// every sentence from package i18n.
package views

import (
	"cmp"
	"context"
	"image"
	"image/png"
	"io"

	"github.com/a-h/templ"

	"zarsiztavla/static"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// Frame is what every page knows of the request that it answers.
type Frame ui.Frame

// Page is the content of one page, to be drawn whole or as a fragment.
type Page struct {
	title ui.Message
	body  templ.Component
	// address, if set, is the page's own path, for one that htmx moves on from another.
	address string
	// detour is the path of an account's form, which the reader is to go on from to Frame.Here.
	detour string
	// preview, if set, is the path of a picture for a link to the page, and summary a line for it.
	preview string
	summary ui.Message
	live    ui.Updates
	// sheet, if set, has styles that other pages do without.
	sheet static.File
	// playable is set if a turn may come to be made on the page.
	playable bool
	// invites is set if the page may offer a live game, until ForReader has set busy.
	invites, busy bool
}

// Invites reports whether the page needs ForReader.
func (p Page) Invites() bool { return p.invites }

// ForReader is the page for a reader who is busy with a live game, and so can accept no other, or who is not.
func (p Page) ForReader(busy bool) Page {
	p.invites, p.busy = false, busy
	if busy {
		p.live.Version += "-busy"
	}
	return p
}

// Document writes the whole page.
func (p Page) Document(ctx context.Context, w io.Writer, f Frame) error {
	f.Busy = p.busy
	return document(p, ui.Frame(f)).Render(ui.WithFrame(ctx, ui.Frame(f)), w)
}

// Fragment writes the part of the page that htmx replaces.
func (p Page) Fragment(ctx context.Context, w io.Writer, f Frame) error {
	f.Busy = p.busy
	return fragment(p).Render(ui.AsFragment(ui.WithFrame(ctx, ui.Frame(f))), w)
}

// path is where the page can be had again.
func (p Page) path(f ui.Frame) string {
	if p.detour != "" {
		return paths.WithNext(p.detour, f.Here)
	}
	return cmp.Or(p.address, f.Here)
}

func writePicture(ctx context.Context, w io.Writer, f Frame, draw func(context.Context) (image.Image, error)) error {
	picture, err := draw(ui.WithFrame(ctx, ui.Frame(f)))
	if err != nil {
		return err
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}
