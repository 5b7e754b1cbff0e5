package ui

import "github.com/a-h/templ"

// Updates is how a page follows events. It sends its version back as the
// parameter "seen", and only what has news is replaced: a tap is lost if what it
// began on is replaced.
type Updates struct {
	// Path, if set, is fetched again whenever something of the player's changes.
	Path string
	// Watching, if set, is a topic that the page's event stream is to name.
	Watching string
	// Events, if set, is the path of a stream that anyone may have, and that the page follows too.
	Events string
	// Pulse has the page ask for news every few seconds.
	Pulse bool
	// Imminent is set if the page will change in a moment. Without script, it reloads.
	Imminent bool
	// Version changes whenever the page does, its parts apart.
	Version string
	// Parts are the parts with news of their own. Each is also in the page, under
	// one id, and PartsVersion changes whenever one does.
	Parts        []templ.Component
	PartsVersion string
}

// Seen is both versions together.
func (l Updates) Seen() string { return l.Version + "." + l.PartsVersion }
