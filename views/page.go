// Package views draws the site. Its components are given values, never a
// database, and take every sentence from package i18n.
package views

import (
	"context"
	"io"
	"time"

	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
)

// Frame is what every page knows of the request that it answers.
type Frame struct {
	Language    i18n.Language
	Preferences account.Preferences
	Now         time.Time
	// Here is the path to come back to after signing in or changing language.
	Here string
	// Player is empty for a visitor, and for one who has played as a Guest.
	Player string
	Guest  bool
	// Waiting and Unread are the header's counts.
	Waiting, Unread int
	// RecoveryCode is set on the one page that shows it.
	RecoveryCode string
}

// plays reports whether the reader can have games, and so gets events.
func (f Frame) plays() bool { return f.Player != "" || f.Guest }

// Page is the content of one page, to be drawn whole or as a fragment.
type Page struct {
	title message
	body  templ.Component
	// address, if set, is the page's own path, for one that htmx moves on from another.
	address string
	// live, if set, is fetched again whenever something of the player's changes.
	live string
	// imminent is set if the page will change in a moment. Without script, it reloads.
	imminent bool
	// Version changes whenever a live page does. The page sends it back as the
	// parameter "seen", so that it is replaced only when there is news: a tap is
	// lost if what it began on is replaced.
	Version string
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

// Form is what was typed into a form that is shown again, and why it is.
type Form struct {
	// Typed is the form's one field that is not secret.
	Typed string
	// Problem is already in the reader's language.
	Problem string
	// WouldDraw is a turn that the player is asked about before it is played.
	WouldDraw *match.WouldDraw
}
