// Package views draws the site. Its components are given values, never a
// database, and take every sentence from package i18n.
package views

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/views/i18n"
)

// Frame is what every page knows of the request that it answers.
type Frame struct {
	Language    i18n.Language
	Preferences account.Preferences
	Now         time.Time
	// Origin is the site's scheme and host.
	Origin string
	// Here is the path to come back to after signing in or changing language.
	Here string
	// Reader is zero for a visitor.
	Reader account.ID
	// Player is empty for a visitor, and for one who has played as a Guest.
	Player   string
	Guest    bool
	Vacation account.Vacation
	Progress account.Progress
	// Waiting and Unread are the header's counts.
	Waiting, Unread int
	// RecoveryCode is set on the one page that shows it.
	RecoveryCode string
	// PushKey is the site's public key for Web Push.
	PushKey string
}

// plays reports whether the reader can have games, and so gets events.
func (f Frame) plays() bool { return f.Reader != 0 }

func (f Frame) away() bool { return f.Vacation.Until.After(f.Now) }

// Page is the content of one page, to be drawn whole or as a fragment.
type Page struct {
	title message
	body  templ.Component
	// address, if set, is the page's own path, for one that htmx moves on from another.
	address string
	// detour is the path of an account's form, which the reader is to go on from to Frame.Here.
	detour string
	// preview, if set, is the path of a picture for a link to the page, and summary a line for it.
	preview string
	summary message
	liveness
}

type frameKey struct{}

// Document writes the whole page.
func (p Page) Document(ctx context.Context, w io.Writer, f Frame) error {
	return document(p, f).Render(context.WithValue(ctx, frameKey{}, f), w)
}

// Fragment writes the part of the page that htmx replaces.
func (p Page) Fragment(ctx context.Context, w io.Writer, f Frame) error {
	return fragment(p).Render(context.WithValue(ctx, frameKey{}, f), w)
}

func frameOf(ctx context.Context) Frame {
	f, _ := ctx.Value(frameKey{}).(Frame)
	return f
}

// path is where the page can be had again.
func (p Page) path(f Frame) string {
	if p.detour != "" {
		return WithNext(p.detour, f.Here)
	}
	return cmp.Or(p.address, f.Here)
}
