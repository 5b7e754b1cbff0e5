package handlers_test

import (
	"fmt"
	"slices"
	"strings"
)

// cup is a tournament, which the first of its players organises.
type cup struct {
	players []user
	path    string
}

type cupPairing struct {
	Players           [2]string
	Games             []string
	Winner            string
	Finished, Forfeit bool
}

type cupState struct {
	Name, Format, Status string
	Cancelled            bool
	Rounds               [][]cupPairing
	Standings            []struct {
		Player string
		Rank   int
		Points float64
	}
}

// field signs up pl0, pl1 and so on.
func (s *site) field(size int) (players []user) {
	s.t.Helper()
	for i := range size {
		players = append(players, s.signUp(fmt.Sprint("pl", i)))
	}
	return players
}

// organise makes a rated round robin of 3 days a turn, unless the fields say otherwise, and has everyone join.
func organise(players []user, fields ...string) cup {
	players[0].site.t.Helper()
	fields = slices.Concat(fields, []string{"name", "Kış Kupası", "format", "round-robin", "days", "3", "rated", "on"})
	c := cup{players, players[0].post("/tournaments", fields...).location()}
	for _, p := range players {
		c.do(p, "join")
	}
	return c
}

func (c cup) do(by user, action string, fields ...string) cup {
	by.site.t.Helper()
	by.post(c.path+"/"+action, fields...).leadsTo(c.path)
	return c
}

func (c cup) start() cup {
	c.players[0].site.t.Helper()
	return c.do(c.players[0], "start")
}

func (c cup) state() cupState {
	c.players[0].site.t.Helper()
	return decode[cupState](c.players[0].get("/api" + c.path))
}

// table writes the standings as in "1 pl0 2.5, 2 pl1 0".
func (c cup) table() string {
	var rows []string
	for _, row := range c.state().Standings {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Player, " ", row.Points))
	}
	return strings.Join(rows, ", ")
}

func (c cup) named(name string) user {
	return c.players[slices.IndexFunc(c.players, func(u user) bool { return u.name == name })]
}

func (c cup) open() []cupPairing {
	return slices.DeleteFunc(slices.Concat(c.state().Rounds...), func(p cupPairing) bool { return p.Finished })
}

// game is the latest between two players, with the first of them as its ayse.
func (c cup) game(one, other int) table {
	a, b := c.players[one], c.players[other]
	a.site.t.Helper()
	for _, p := range slices.Backward(slices.Concat(c.state().Rounds...)) {
		if slices.Contains(p.Players[:], a.name) && slices.Contains(p.Players[:], b.name) {
			return gameOf(a, b, p.Games[len(p.Games)-1])
		}
	}
	a.site.t.Fatalf("%s and %s have no game", a.name, b.name)
	return table{}
}

func gameOf(one, other user, id string) table { return table{one, other, id, "/games/" + id} }

// underWay leaves a game's ayse two pips ahead.
func (g table) underWay() table { return g.pick(5, 3).play("53: 8/3 6/3", "15: 24/23 13/8") }

// counted goes on until the game is long enough to be rated, with its ayse to move.
func (g table) counted() table { return g.underWay().rush(8) }

// wonInFull is won, in a game that can be rated.
func (g table) wonInFull() table { return g.counted().do(g.baris, "resign") }

func (g table) won() table { return g.underWay().do(g.baris, "resign") }

func (g table) agreed() table {
	return g.underWay().do(g.ayse, "offer-draw").do(g.baris, "accept-draw")
}

// found makes a private club, which the others join by its link.
func found(admin user, others ...user) (path string) {
	admin.site.t.Helper()
	page := admin.post("/clubs", "name", "Moda Tavla", "description", "Salı akşamları").follow()
	path, key, _ := strings.Cut(strings.TrimPrefix(page.text("#invite .copyable"), admin.site.url), "?key=")
	for _, u := range others {
		u.post(path+"/join", "key", key).follow().says("You have joined the club.")
	}
	return path
}

// told checks that a player has a notice.
func (u user) told(text string) {
	u.site.t.Helper()
	if got := strings.NewReplacer("\u2068", "", "\u2069", "").Replace(u.get("/notifications").text("main")); !strings.Contains(got, text) {
		u.site.t.Errorf("%s was not told %q: %s", u.name, text, got)
	}
}
