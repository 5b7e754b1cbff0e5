package main

import (
	"net/url"
	"strings"
	"testing"
)

// cast is a site with the readers whom most screens need. The two members have names as long as a name can be.
type cast struct {
	*server
	stranger, ali, mustafa client
}

func newCast(t *testing.T) cast {
	t.Helper()
	quickestChromium(t) // Without one the test is skipped, before its site is filled.
	s := startServer(t)
	return cast{server: s, stranger: s.visitor(), ali: s.signUp(longName), mustafa: s.signUp(otherLongName)}
}

// post sends a form that must succeed, and returns where it leads. The form may be empty.
func (c client) post(path, form string) string { return c.ask(path, form+"&") }

// seat makes a game between the two members, which waits for their picks.
func (c cast) seat(terms string) string {
	return c.mustafa.post(c.ali.post("/challenges", terms+"&opponent="+c.mustafa.name)+"/accept", "")
}

// begin makes a game in which Ali is to move first, with 5 against 3.
func (c cast) begin(terms string) string {
	game := c.seat(terms)
	c.ali.post(game+"/pick", "number=5")
	c.mustafa.post(game+"/pick", "number=3")
	return game
}

// underWay makes a game in which each has played a turn, and Ali is to move.
func (c cast) underWay(terms string) string {
	game := c.begin(terms)
	c.ali.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	c.mustafa.post(game+"/turn", "ply=1&turn=15: 24/23 13/8")
	return game
}

// resigned makes a game that Ali has given up.
func (c cast) resigned(terms string) string {
	game := c.underWay(terms)
	c.ali.post(game+"/resign", "")
	return game
}

// imported returns the path of a replay of Ali's, which lacks only the number of turns.
func (c cast) imported(record string) string {
	return strings.TrimSuffix(c.ali.post("/imports", "record="+url.QueryEscape(record)), "0")
}

// guest starts a game against the computer as a visitor, and returns the guest that this makes.
func (c cast) guest() (guest client, game string) {
	guest = c.visitor()
	response := must(guest.send("/challenges", "bot=1"))
	guest.cookie = sessionCookie(response)
	return guest, response.Header.Get("Location")
}
