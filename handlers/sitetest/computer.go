package sitetest

import (
	"path"
	"strconv"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/handlers/jobs"
)

// Computer lets the computer act once in each game that waits for it, and counts those.
func (s *Site) Computer() int {
	s.T.Helper()
	waiting := Must(s.DB.Games.ComputerJobs(s.T.Context()))
	if err := ComputerRound(s.T.Context(), jobs.NewComputer(s.DB, s.Pool, s.Now)); err != nil {
		s.T.Fatal(err)
	}
	return len(waiting)
}

// Against starts a game with the computer, and picks until it is under way.
func (u User) Against(level int) Game {
	u.Site.T.Helper()
	game := u.Post("/challenges", "bot", strconv.Itoa(level)).Location()
	g := Game{Ayse: u, ID: path.Base(game), Path: game}
	for number := 6; g.State().Status == "picking"; number-- {
		u.Post(game+"/pick", "number", strconv.Itoa(number)).LeadsTo(game)
	}
	return g
}

// HandOver plays a poor turn, if the game waits for the person.
func (g Game) HandOver() Game {
	return g.Answer(func(p engine.Position) engine.Turn { return p.AppendTurns(nil)[0] })
}

// Answer plays the turn that choose gives, if the game waits for the person and not the computer.
func (g Game) Answer(choose func(engine.Position) engine.Turn) Game {
	g.Ayse.Site.T.Helper()
	if state := g.State(); state.Status == "playing" && !strings.HasPrefix(state.ToMove, "computer-") {
		p, _ := engine.ParsePosition(state.Position)
		g.Turn(g.Ayse, state.Ply, choose(p).String()).LeadsTo(g.Path)
	}
	return g
}
