package sitetest

import (
	"fmt"
	"slices"
	"strings"
)

// Tournament is a tournament, which the first of its players organises.
type Tournament struct {
	Players []User
	Path    string
}

// Pairing is one pairing of a tournament, as the API gives it.
type Pairing struct {
	Players           [2]string
	Games             []string
	Winner            string
	Finished, Forfeit bool
	Replayed          bool
}

// TournamentState is a tournament as the API gives it.
type TournamentState struct {
	Name, Format, Status string
	Cancelled, Paused    bool
	Starts, Next         string
	Winners              []string
	Rounds               [][]Pairing
	Standings            []struct {
		Player    string
		Rank      int
		Points    float64
		CheckedIn bool `json:"checked_in"`
		LeftOut   bool `json:"left_out"`
	}
}

// Field signs up pl0, pl1 and so on.
func (s *Site) Field(size int) (players []User) {
	s.T.Helper()
	for i := range size {
		players = append(players, s.SignUp(fmt.Sprint("pl", i)))
	}
	return players
}

// Organise makes a rated round robin of 3 days a turn, unless the fields say otherwise, and has everyone join.
func Organise(players []User, fields ...string) Tournament {
	players[0].Site.T.Helper()
	fields = slices.Concat(fields, []string{"name", "Kış Kupası", "format", "round-robin", "days", "3", "rated", "on"})
	c := Tournament{players, players[0].Post("/tournaments", fields...).Location()}
	for _, p := range players {
		c.Do(p, "join")
	}
	return c
}

// Do posts an action that must succeed.
func (c Tournament) Do(by User, action string, fields ...string) Tournament {
	by.Site.T.Helper()
	by.Post(c.Path+"/"+action, fields...).LeadsTo(c.Path)
	return c
}

// Start has the organiser start the tournament.
func (c Tournament) Start() Tournament {
	c.Players[0].Site.T.Helper()
	return c.Do(c.Players[0], "start")
}

// State asks the API for the tournament.
func (c Tournament) State() TournamentState {
	c.Players[0].Site.T.Helper()
	return Decode[TournamentState](c.Players[0].Get("/api" + c.Path))
}

// Table writes the standings as in "1 pl0 2.5, 2 pl1 0".
func (c Tournament) Table() string {
	var rows []string
	for _, row := range c.State().Standings {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Player, " ", row.Points))
	}
	return strings.Join(rows, ", ")
}

// Named finds the player who has that name.
func (c Tournament) Named(name string) User {
	return c.Players[slices.IndexFunc(c.Players, func(u User) bool { return u.Name == name })]
}

// Open lists the pairings that have not finished.
func (c Tournament) Open() []Pairing {
	return slices.DeleteFunc(slices.Concat(c.State().Rounds...), func(p Pairing) bool { return p.Finished })
}

// Game is the latest game between two players, with the first of them as its Ayse.
func (c Tournament) Game(one, other int) Game {
	a, b := c.Players[one], c.Players[other]
	a.Site.T.Helper()
	for _, p := range slices.Backward(slices.Concat(c.State().Rounds...)) {
		if slices.Contains(p.Players[:], a.Name) && slices.Contains(p.Players[:], b.Name) {
			return GameOf(a, b, p.Games[len(p.Games)-1])
		}
	}
	a.Site.T.Fatalf("%s and %s have no game", a.Name, b.Name)
	return Game{}
}

// GameOf wraps the game that has that ID, with one as its Ayse and other as its Baris.
func GameOf(one, other User, id string) Game { return Game{one, other, id, "/games/" + id} }
