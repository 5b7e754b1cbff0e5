package views

import (
	"strings"

	"github.com/a-h/templ"

	"zarsiztavla/views/ui"
)

// LobbyTopic is what the lobby's page watches. A game's page watches the game's ID.
const LobbyTopic = "lobby"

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
	case p.live.Version == "" || !strings.HasPrefix(seen, p.live.Version+"."):
		return p, PageNews
	case seen == p.live.Seen():
		return Page{}, NoNews
	default:
		return Page{body: templ.Join(append(p.live.Parts, ui.SeenField(p.live, true))...), busy: p.busy}, AsideNews
	}
}
