package ui

import (
	"strings"

	"github.com/a-h/templ"

	"zarsiztavla/static"
)

// Page is the content of one page. Package views draws it, either inside the layout or as a fragment for htmx.
type Page struct {
	Title Message
	Body  templ.Component
	// Address is the page's own path. It is set where that may differ from the path of the request.
	Address string
	// Detour is the path of a form that signs in or up. From there the reader goes on to Frame.Here.
	Detour string
	// Preview is the path of a picture for links to the page, and Summary is a sentence for them. Both are optional.
	Preview string
	Summary Message
	Updates Updates
	// Styles is an optional style sheet that other pages do not load.
	Styles static.File
	// Playable is set if a turn can be made on the page, now or after an update.
	Playable bool
	// Replay is set if the page steps through a game's turns.
	Replay bool
	// OffersLiveGame is set if the page needs to be told, by ForReader, whether its reader is in a live game.
	OffersLiveGame bool
	// Busy is set if the reader is in a live game, and so can accept no other.
	Busy bool
}

// TableStyles has the styles of tournaments, clubs and the moderators' pages.
const TableStyles static.File = "css/competitions.css"

// ForReader is the page for a reader who is, or is not, busy with a live game.
func (p Page) ForReader(busy bool) Page {
	p.OffersLiveGame, p.Busy = false, busy
	if busy {
		p.Updates.Version += "-busy"
	}
	return p
}

// Change is how much of a page differs from the version that a reader has.
type Change uint8

// These are the amounts of change.
const (
	Unchanged Change = iota
	PartsChanged
	PageChanged
)

// Since returns what must be sent to a reader who already has the version seen.
func (p Page) Since(seen string) (Page, Change) {
	switch {
	case p.Updates.Version == "" || !strings.HasPrefix(seen, p.Updates.Version+"."):
		return p, PageChanged
	case seen == p.Updates.Seen():
		return Page{}, Unchanged
	default:
		parts := append(p.Updates.Parts, SeenField(p.Updates, true))
		return Page{Body: templ.Join(parts...), Busy: p.Busy}, PartsChanged
	}
}

// Script is the one script that the page needs.
func (p Page) Script() static.File {
	switch {
	case p.Playable:
		return static.PlayScript
	case p.Replay:
		return static.ReplayScript
	default:
		return static.PageScript
	}
}
