package sitetest

import (
	"context"
	"path"
	"strconv"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/jobs"
)

// seeding is a worker that passes each request on to a pool, with the number of its turn in place of a random seed.
type seeding struct{ pool *enginepool.Pool }

func (seeding) Threads() int { return 1 }

func (w seeding) Do(ctx context.Context, r work.Request) (work.Answer, error) {
	r.Seed = uint64(len(r.Game))
	return w.pool.Do(ctx, enginepool.Client{}, enginepool.Turn, r)
}

// Computer lets the computer act once in each game that waits for it, and counts those.
func (s *Site) Computer() int {
	s.T.Helper()
	waiting := Must(s.DB.Games.ComputerJobs(s.T.Context()))
	pool := enginepool.New(seeding{s.Pool}, work.Budget{})
	if err := ComputerRound(s.T.Context(), jobs.NewComputer(s.DB, pool, s.Now)); err != nil {
		s.T.Fatal(err)
	}
	return len(waiting)
}

// Against starts a game with the computer, and picks until it is under way. The terms are further fields of the form.
func (u User) Against(level int, terms ...string) Game {
	u.Site.T.Helper()
	at := u.Post("/challenges", append(terms, "bot", strconv.Itoa(level))...).Location()
	g := Game{Ayse: u, ID: path.Base(at), Path: at}
	for number := 6; g.State().Status == "picking"; number-- {
		u.Post(at+"/pick", "number", strconv.Itoa(number)).LeadsTo(at)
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
		g.Turn(g.Ayse, state.Ply, choose(state.AtOdds()).String()).LeadsTo(g.Path)
	}
	return g
}

// ComputerResigns makes the computer give a game up, which by itself it would not.
func (g Game) ComputerResigns() {
	s, id := g.Ayse.Site, game.ID(g.ID)
	computer := Must(s.DB.ComputerGame(s.T.Context(), id)).Player
	if err := s.DB.Act(s.T.Context(), id, computer, game.Resign{}); err != nil {
		s.T.Fatal(err)
	}
}
