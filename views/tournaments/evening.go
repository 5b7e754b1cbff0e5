package tournaments

import (
	"cmp"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/views/ui"
)

// attendance is what a reader who has entered is told about being there.
type attendance int

const (
	notAsked attendance = iota
	tooEarly
	asked
	checkedIn
	leftOut
)

func (m Model) attendance() attendance {
	switch {
	case m.Entry != model.Entered:
		return notAsked
	case m.LeftOut(m.own):
		return leftOut
	case m.Stage != model.Gathering || !m.Terms.IsLive():
		return notAsked
	case m.Entrants[m.own].Here:
		return checkedIn
	case m.Due.Sub(m.now) > model.CheckInLife:
		return tooEarly
	default:
		return asked
	}
}

// hereText says how many have checked in.
func (m *Table) hereText() ui.Message {
	count := 0
	for _, p := range m.Entrants {
		if p.Here {
			count++
		}
	}
	if count == 0 {
		return ui.Plain("evening.nobody_here")
	}
	return ui.Counted("evening.here_count", count)
}

// pausable reports whether the reader could hold back a round that is still to come.
func (m Model) pausable() bool {
	return m.Manager && m.Stage == model.Playing && !m.Paused && len(m.Play.Rounds) < m.Length(m.Size)
}

// toBoard ends the address of a form that begins games. If the reader plays in a live one of them, it is the anchor
// by which js/go.js knows to take them there. A browser keeps an anchor through the redirect.
func (m Model) toBoard(plays bool) string {
	if plays && m.Terms.IsLive() {
		return "#to-board"
	}
	return ""
}

// forfeit is a pairing that can be played again.
type forfeit struct {
	round   int
	players [2]account.Name
}

// replayable lists the forfeits that can be played again, the latest round's first.
func (m *Table) replayable() (all []forfeit) {
	for i, round := range slices.Backward(m.Play.Rounds) {
		for board, p := range round {
			if m.Play.Replayable(i+1, board) {
				names := [2]account.Name{m.Entrants[p.Players[0]].Name, m.Entrants[p.Players[1]].Name}
				all = append(all, forfeit{i + 1, names})
			}
		}
	}
	return all
}

// replays lists the forfeits that the reader is offered to have played again.
func (m Model) replays() []forfeit {
	if m.Manager && (m.Stage == model.Playing || m.ReopensUntil.After(m.now)) {
		return m.forfeits
	}
	return nil
}

// LeadingGames are the games in play that a television shows. More would be too small to follow from a table. One that
// is missing is empty.
type LeadingGames [2]game.ID

// LeadingGames chooses the games of the players who stand highest.
func (m *Table) LeadingGames() (leading LeadingGames) {
	if m.Stage != model.Playing {
		return leading
	}
	found := 0
	for _, row := range m.Standings {
		for _, c := range m.cells[row.Seed] {
			if !c.made || c.Result != tournament.Pending || slices.Contains(leading[:], c.game) {
				continue
			}
			leading[found] = c.game
			if found++; found == len(leading) {
				return leading
			}
			break
		}
	}
	return leading
}

// breaks lists the lengths of a break that a form offers, the present one among them.
func breaks(present time.Duration) []time.Duration {
	lengths := []time.Duration{
		model.UsualBreak, time.Minute, 2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute,
		cmp.Or(present, model.UsualBreak),
	}
	slices.Sort(lengths)
	return slices.Compact(lengths)
}

func breakText(length time.Duration) ui.Message {
	if length%time.Minute == 0 {
		return ui.Counted("evening.minutes", int(length/time.Minute))
	}
	return ui.Counted("evening.seconds", int(length/time.Second))
}
