package views

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/a-h/templ"
)

// LobbyTopic is what the lobby's page watches. A game's page watches the game's ID.
const LobbyTopic = "lobby"

// liveness is how a page follows events. It sends its version back as the
// parameter "seen", and only what has news is replaced: a tap is lost if what it
// began on is replaced.
type liveness struct {
	// live, if set, is fetched again whenever something of the player's changes.
	live string
	// watching, if set, is a topic that the page's event stream is to name.
	watching string
	// imminent is set if the page will change in a moment. Without script, it reloads.
	imminent bool
	// version changes whenever the page does, its asides apart.
	version string
	// asides are the parts with news of their own. Each is also in the page, under
	// one id, and asideVersion changes whenever one does.
	asides       []templ.Component
	asideVersion string
}

func (l liveness) seen() string { return l.version + "." + l.asideVersion }

// News is how much of a live page has changed.
type News uint8

// The amounts of news.
const (
	NoNews News = iota
	AsideNews
	PageNews
)

// Since is what has to be sent to a reader who has seen some version of the page.
func (p Page) Since(seen string) (Page, News) {
	switch {
	case p.version == "" || !strings.HasPrefix(seen, p.version+"."):
		return p, PageNews
	case seen == p.seen():
		return Page{}, NoNews
	default:
		return Page{body: templ.Join(append(p.asides, seenField(p.liveness, true))...)}, AsideNews
	}
}

// digest is a short version for some values, which must hold no pointer.
func digest[T any](values T) string {
	sum := fnv.New64a()
	fmt.Fprint(sum, values)
	return fmt.Sprintf("%x", sum.Sum64())
}
