// Package views is the layout that goes around every page. The pages themselves are made by the package of their
// subject, such as views/play. All are given values, never a database, and take every sentence from package i18n.
package views

import (
	"cmp"
	"context"
	"io"

	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// Document writes a whole page.
func Document(ctx context.Context, w io.Writer, p ui.Page, f ui.Frame) error {
	f.Busy = p.Busy
	return document(p, f).Render(ui.WithFrame(ctx, f), w)
}

// Fragment writes the part of a page that htmx replaces.
func Fragment(ctx context.Context, w io.Writer, p ui.Page, f ui.Frame) error {
	f.Busy = p.Busy
	return fragment(p).Render(ui.AsFragment(ui.WithFrame(ctx, f)), w)
}

// pathOf is the path that shows a page again.
func pathOf(p ui.Page, f ui.Frame) string {
	if p.Detour != "" {
		return paths.WithNext(p.Detour, f.Here)
	}
	return cmp.Or(p.Address, f.Here)
}
