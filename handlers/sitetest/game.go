package sitetest

import (
	"fmt"
	"path"
	"strconv"
	"strings"
	"time"

	"zarsiztavla/engine"
)

// UnderWay picks and plays a turn each, which leaves Ayse two pips ahead.
func (g Game) UnderWay() Game { return g.Pick(5, 3).Play("53: 8/3 6/3", "15: 24/23 13/8") }

// Counted plays until the game is long enough to be rated, and leaves Ayse to move.
func (g Game) Counted() Game { return g.UnderWay().Rush(8) }

// WonInFull has Baris resign a game that is long enough to be rated.
func (g Game) WonInFull() Game { return g.Counted().Do(g.Baris, "resign") }

// Won has Baris resign after a turn each.
func (g Game) Won() Game { return g.UnderWay().Do(g.Baris, "resign") }

// Agreed ends the game in an agreed draw after a turn each.
func (g Game) Agreed() Game {
	return g.UnderWay().Do(g.Ayse, "offer-draw").Do(g.Baris, "accept-draw")
}

// Game is a game between Ayse, who challenged, and Baris, who accepted.
type Game struct {
	Ayse, Baris User
	ID, Path    string
}

// GameState is a game as the API gives it.
type GameState struct {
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
	Odds *struct {
		Giver   string
		Numbers []int
	}
	Match *struct {
		ID, Winner string
		Points     int
		Score      [2]int
		Games      []string
	}
}

// Picking signs two players up and seats them.
func (s *Site) Picking() Game {
	s.T.Helper()
	return Seat(s.SignUp("ayse"), s.SignUp("baris"))
}

// Playing is a new game in which Ayse moves first, having picked 5 against 3.
func (s *Site) Playing() Game {
	s.T.Helper()
	return s.Picking().Pick(5, 3)
}

// Seat has one player challenge another, who accepts. The terms are further fields of the challenge's form.
func Seat(challenger, accepter User, terms ...string) Game {
	challenger.Site.T.Helper()
	challenge := challenger.Post("/challenges", append(terms, "opponent", accepter.Name)...).Location()
	game := accepter.Post(challenge + "/accept").Location()
	return Game{challenger, accepter, path.Base(game), game}
}

// Pick has both players pick their numbers.
func (g Game) Pick(ayse, baris int) Game {
	g.Ayse.Site.T.Helper()
	g.Ayse.Post(g.Path+"/pick", "number", strconv.Itoa(ayse)).LeadsTo(g.Path)
	g.Baris.Post(g.Path+"/pick", "number", strconv.Itoa(baris)).LeadsTo(g.Path)
	return g
}

// Turn posts one turn, which may be refused.
func (g Game) Turn(by User, ply int, turn string) Reply {
	by.Site.T.Helper()
	return by.Post(g.Path+"/turn", "ply", strconv.Itoa(ply), "turn", turn)
}

// Play plays turns for each side in order, in a game that Ayse started.
func (g Game) Play(turns ...string) Game {
	g.Ayse.Site.T.Helper()
	played := g.State().Ply
	for i, turn := range turns {
		ply := played + i
		g.Turn([]User{g.Ayse, g.Baris}[ply%2], ply, turn).LeadsTo(g.Path)
	}
	return g
}

// Do posts an action that has no fields and must succeed.
func (g Game) Do(by User, action string) Game {
	by.Site.T.Helper()
	by.Post(g.Path + "/" + action).LeadsTo(g.Path)
	return g
}

// State asks the API for the game, as Ayse.
func (g Game) State() GameState {
	g.Ayse.Site.T.Helper()
	return Decode[GameState](g.Ayse.Get("/api" + g.Path))
}

// Outcome is the game's status, the reason for its end and its winner.
func (g Game) Outcome() string {
	state := g.State()
	return fmt.Sprint(state.Status, " ", state.Reason, " ", state.Winner)
}

// Mover is the player who moves at that ply, in a game that Ayse started.
func (g Game) Mover(ply int) User { return []User{g.Ayse, g.Baris}[ply%2] }

// Ending is the reason for the game's end and its winner.
func (g Game) Ending() string {
	state := g.State()
	return strings.TrimSpace(state.Reason + " " + state.Winner)
}

// Lost has Ayse start the game, and then one of its players resign.
func (g Game) Lost(by User) Game {
	g.Ayse.Site.T.Helper()
	return g.Pick(5, 3).Play("53: 8/3 6/3", "15: 24/23 13/8").Do(by, "resign")
}

// Rated starts a rated game of 3 days a turn.
func Rated(one, other User, terms ...string) Game {
	return Seat(one, other, append(terms, "days", "3", "rated", "on")...)
}

// Legal lists the legal turns.
func (g Game) Legal() []engine.Turn { return g.State().AtOdds().AppendTurns(nil) }

// AtOdds is the position of a game in play, with its odds.
func (s GameState) AtOdds() engine.Position {
	p, _ := engine.ParsePosition(s.Position)
	if s.Odds == nil {
		return p
	}
	size := engine.Odds(s.Odds.Numbers[0] - 1)
	if s.Odds.Giver == s.ToMove {
		return p.AtOdds(size, 0)
	}
	return p.AtOdds(0, size)
}

// Given is who gives a game's odds and their size, as in "ayse 2". It is empty for an even game.
func (g Game) Given() string {
	g.Ayse.Site.T.Helper()
	odds := g.State().Odds
	if odds == nil {
		return ""
	}
	return fmt.Sprint(odds.Giver, " ", odds.Numbers[0]-1)
}

// Rush plays so many poor turns.
func (g Game) Rush(turns int) Game {
	g.Ayse.Site.T.Helper()
	for range turns {
		legal := g.Legal()
		g.Play(legal[len(legal)/2].String())
	}
	return g
}
