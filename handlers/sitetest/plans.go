package sitetest

import (
	_ "embed"
	"strings"
)

// Try makes turns on the planning board, and returns its page.
func (g Game) Try(by User, turns ...string) Reply {
	by.Site.T.Helper()
	page := by.Get(g.Path + "/plan").Follow()
	for _, turn := range turns {
		page = by.Post(page.Attribute("#typing form", "action"), "turn", turn).Follow()
	}
	return page
}

// Leave stores a line of conditional turns.
func (g Game) Leave(by User, turns ...string) Game {
	by.Site.T.Helper()
	by.Post(g.Path+"/add-plan", "line", g.Try(by, turns...).Attribute("#add-plan", "value")).LeadsTo(g.Path)
	return g
}

//go:embed testdata/shut-out.txt
var shutOut string

// ShutOut is the turns of a game from 5 against 3, whose last turn but one leaves Ayse with no move.
func ShutOut() []string {
	return strings.Split(strings.TrimSpace(shutOut), "\n")
}
