package tournaments

import (
	"context"

	"github.com/a-h/templ"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/views/ui"
)

// shownRows is how many rows of a long table are shown at first, besides the reader's own.
const shownRows = 40

// Table is a tournament as everyone is shown it. It knows of no reader.
type Table struct {
	model.Crosstable
	whole bool
	// cells has each seed's pairings, by round.
	cells [][]cell
	// forfeits are those that can be played again.
	forfeits []forfeit
}

// Drawn is a Table with its long parts, which have been drawn once for everyone.
type Drawn struct {
	Table   *Table
	Results Markable
	Remarks templ.Component
}

// Markable is HTML that can also be drawn with more attributes after each occurrence of one.
type Markable interface {
	templ.Component
	Adding(attribute, more string) templ.Component
}

// NewTable cuts a long table short, unless whole is set.
func NewTable(t model.Crosstable, whole bool) *Table {
	m := &Table{Crosstable: t, whole: whole, cells: make([][]cell, len(t.Entrants))}
	for seed := range m.cells {
		m.cells[seed] = make([]cell, len(t.Play.Rounds))
	}
	for round, pairings := range t.Play.Rounds {
		for board, p := range pairings {
			for _, seed := range p.Players {
				if seed != tournament.Nobody {
					m.cells[seed][round] = cell{p, true, seed, round + 1, m.latestGame(round, board)}
				}
			}
		}
	}
	m.forfeits = m.replayable()
	return m
}

// Results is the entrants, the bracket or the table's rows. What is a player's has their seed in data-seed.
func (m *Table) Results() templ.Component {
	switch {
	case len(m.Play.Rounds) == 0:
		return entrants(m)
	case m.Format == tournament.Knockout:
		return bracket(m)
	default:
		return standings(m)
	}
}

// Remarks says who has left, is left out or came late, whose games were annulled, and what was played again.
func (m *Table) Remarks() templ.Component { return remarks(m) }

func (m *Table) tabular() bool { return len(m.Play.Rounds) > 0 && m.Format != tournament.Knockout }

// rows are those that everyone is shown.
func (m *Table) rows() []tournament.Standing {
	if m.whole {
		return m.Standings
	}
	return m.Standings[:min(shownRows, len(m.Standings))]
}

func (m *Table) latestGame(round, board int) game.ID {
	if games := m.Games[round][board]; len(games) > 0 {
		return games[len(games)-1]
	}
	return ""
}

func (m *Table) name(ctx context.Context, seed tournament.Seed) string {
	return ui.ShownName(ctx, string(m.Entrants[seed].Name))
}
