// Package ui holds what pages share: the frame, sentences, forms, icons and times.
package ui

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/views/i18n"
)

// Frame is what every page knows of the request that it answers.
type Frame struct {
	// Busy is set if the reader is in a live game with a person, on a page that offers another.
	Busy        bool
	Language    i18n.Language
	Preferences account.Preferences
	Now         time.Time
	// Origin is the site's scheme and host, for links that are passed on to others.
	Origin string
	// OriginMoved is set if Origin is not the one by which the reader came.
	OriginMoved bool
	// Here is the path to come back to after signing in or changing language.
	Here string
	// Detour is set on a sign-in or sign-up form. Here is then the page to go to afterwards.
	Detour bool
	// Reader is zero for a visitor.
	Reader account.ID
	// Player is a member's name. It is empty for a visitor and for a Guest.
	Player string
	Guest  bool
	// Nickname is that of a Guest who has chosen one.
	Nickname  string
	Vacation  account.Vacation
	Progress  account.Progress
	Moderator bool
	Admin     bool
	Sanctions model.Sanctions
	// Act is a moderator's action that the reader has yet to acknowledge, or zero.
	Act      model.ModAction
	Bulletin model.Bulletin
	// Waiting and Unread are the header's counts.
	Waiting, Unread int
	LiveGame        model.LiveGame
	LiveChallenge   model.LiveChallenge
	// RecoveryCode is set on the one page that shows it.
	RecoveryCode string
	// Refusal is set on the one page that says why the form that the reader signed up or in for was refused.
	Refusal string
	// InvitedOnly is set on a site where signing up needs an invitation.
	InvitedOnly bool
	// PushKey is the site's public key for Web Push.
	PushKey string
}

// Plays reports whether the reader can have games, and so gets events.
func (f Frame) Plays() bool { return f.Reader != 0 }

// MayReload reports whether the page can be loaded again with no loss. One that shows a recovery code cannot.
func (f Frame) MayReload() bool { return f.RecoveryCode == "" }

// Muted reports whether the reader may not write to others.
func (f Frame) Muted() bool { return f.Sanctions.MutedUntil.After(f.Now) }

// Away reports whether the reader is on vacation.
func (f Frame) Away() bool { return f.Vacation.Until.After(f.Now) }

type (
	frameKey    struct{}
	fragmentKey struct{}
)

// WithFrame returns a context that carries the frame, for drawing a page.
func WithFrame(ctx context.Context, f Frame) context.Context {
	return context.WithValue(ctx, frameKey{}, &f)
}

// AsFragment marks a context as that of a part which htmx puts into a page.
func AsFragment(ctx context.Context) context.Context {
	return context.WithValue(ctx, fragmentKey{}, true)
}

// IsFragment reports whether AsFragment has marked it.
func IsFragment(ctx context.Context) bool { return ctx.Value(fragmentKey{}) != nil }

// FrameOf is the frame that WithFrame was given.
func FrameOf(ctx context.Context) *Frame { return ctx.Value(frameKey{}).(*Frame) }

// SolvedToday reports whether the reader has solved the puzzle of the day.
func (f Frame) SolvedToday() bool { return puzzle.SameDay(f.Progress.PuzzleSolved(), f.Now) }

// Prefers reports whether the reader has that choice.
func Prefers(ctx context.Context, p account.Preference, choice account.Choice) bool {
	return FrameOf(ctx).Preferences.Of(p) == choice
}
