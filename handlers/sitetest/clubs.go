package sitetest

import (
	"path"
	"strings"
)

// Found makes a private club, which the others join by its link.
func Found(admin User, others ...User) (path string) {
	admin.Site.T.Helper()
	page := admin.Post("/clubs", "name", "Moda Tavla", "description", "Salı akşamları").Follow()
	path, key, _ := strings.Cut(strings.TrimPrefix(page.Text("#invite .copyable"), admin.Site.URL), "?key=")
	for _, u := range others {
		u.Post(path+"/join", "key", key).Follow().Says("You have joined the club.")
	}
	return path
}

// Climb challenges another player on the site's ladder.
func (u User) Climb(other User) Game {
	u.Site.T.Helper()
	return GameOf(u, other, path.Base(u.Post("/ladder/challenge", "opponent", other.Name).Location()))
}
