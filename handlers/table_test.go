package handlers_test

import (
	"path"
	"strconv"
	"time"
)

// table is a game between ayse, who challenged, and baris, who accepted.
type table struct {
	ayse, baris user
	id, path    string
}

type gameState struct {
	Status, Position, Winner, Reason string
	Players, Locked, Turns           []string
	Automatic                        []int
	Picks                            [][2]int
	ToMove                           string `json:"to_move"`
	Ply, Rev, Days                   int
	Rated                            bool
	Deadlines                        [2]time.Time
	Rules                            string
	Quiet                            *int
	Mars                             bool
	Clock                            *struct {
		Base, Increment int
		Left            [2]int `json:"left_ms"`
		Running         string
	}
	Match *struct {
		ID, Winner string
		Points     int
		Score      [2]int
		Games      []string
	}
}

// picking signs two players up and seats them.
func (s *site) picking() table {
	s.t.Helper()
	return seat(s.signUp("ayse"), s.signUp("baris"))
}

// playing has ayse to move first, with 5 against 3.
func (s *site) playing() table {
	s.t.Helper()
	return s.picking().pick(5, 3)
}

// seat takes the fields of the challenge, if it has any terms.
func seat(challenger, accepter user, terms ...string) table {
	challenger.site.t.Helper()
	challenge := challenger.post("/challenges", append(terms, "opponent", accepter.name)...).location()
	game := accepter.post(challenge + "/accept").location()
	return table{challenger, accepter, path.Base(game), game}
}

func (g table) pick(ayse, baris int) table {
	g.ayse.site.t.Helper()
	g.ayse.post(g.path+"/pick", "number", strconv.Itoa(ayse)).leadsTo(g.path)
	g.baris.post(g.path+"/pick", "number", strconv.Itoa(baris)).leadsTo(g.path)
	return g
}

func (g table) turn(by user, ply int, turn string) reply {
	by.site.t.Helper()
	return by.post(g.path+"/turn", "ply", strconv.Itoa(ply), "turn", turn)
}

// play goes on with a game that ayse started.
func (g table) play(turns ...string) table {
	g.ayse.site.t.Helper()
	played := g.state().Ply
	for i, turn := range turns {
		ply := played + i
		g.turn([]user{g.ayse, g.baris}[ply%2], ply, turn).leadsTo(g.path)
	}
	return g
}

// do is an action with no fields that must succeed.
func (g table) do(by user, action string) table {
	by.site.t.Helper()
	by.post(g.path + "/" + action).leadsTo(g.path)
	return g
}

func (g table) state() gameState {
	g.ayse.site.t.Helper()
	return decode[gameState](g.ayse.get("/api" + g.path))
}
