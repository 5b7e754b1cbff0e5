// Package tournaments draws tournaments: their lists, their form, their tables and their brackets.
package tournaments

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// Model is a tournament as one reader is shown it.
type Model struct {
	*Table
	model.TournamentViewer
	drawn Drawn
	Entry model.EntryStatus
	// own is the reader's seed, or Nobody.
	own       tournament.Seed
	organiser bool
	now       time.Time
}

// cell is a pairing from one player's side. It is not made if they had left a Swiss by then.
type cell struct {
	tournament.Pairing
	made  bool
	of    tournament.Seed
	round int
	// game is the pairing's latest game, if it has one.
	game game.ID
}

func newModel(drawn Drawn, reader model.TournamentViewer, now time.Time) Model {
	t := drawn.Table
	return Model{
		Table: t, TournamentViewer: reader, drawn: drawn, Entry: t.Entries[reader.Player],
		own:       tournament.Seed(slices.IndexFunc(t.Entrants, func(p model.Entrant) bool { return p.ID == reader.Player })),
		organiser: t.Organiser.ID == reader.Player && reader.Manager, now: now,
	}
}

func (m Model) path() string { return paths.Tournament(m.ID) }

// withKey adds the key of the club's link to a path, if the reader has it.
func (m Model) withKey(path string) string {
	if m.Key == "" {
		return path
	}
	return path + "?key=" + m.Key
}

// link is the path by which others join. With the key, it lets them into the club too.
func (m Model) link() string { return m.withKey(m.path()) }

// Updates keeps forms out of the parts that are replaced when other players act.
func (m Model) Updates() ui.Updates {
	l := ui.Updates{
		Path: m.path(),
		Version: ui.Digest(fmt.Sprint(
			m.TournamentSetup, m.ClubName, m.Organiser.Name, m.Stage, m.Deadline.Unix(), m.Sequel, m.full(), m.Joinable(),
			len(m.Play.Rounds) > 0, m.swissLength(), m.Entry, m.Outsider, m.Manager, m.Listed, m.Key, m.outOfBand(),
			m.attendance(), m.Paused, m.pausable(), m.replays(),
		)),
		Parts:        []templ.Component{progress(m), results(m), absentees(m)},
		PartsVersion: m.Revision,
	}
	if m.Manager && m.Joinable() {
		l.Parts = append(l.Parts, removable(m))
	}
	query := url.Values{}
	if m.whole {
		query.Set("show", "all")
	}
	if m.Outsider && m.Key != "" {
		query.Set("key", m.Key)
	}
	if len(query) > 0 {
		l.Path += "?" + query.Encode()
	}
	if !m.Stage.Over() {
		l.Events = m.path() + "/events"
	}
	return l
}

func (m Model) managing() bool { return m.Manager && !m.Stage.Over() }

// inviting reports whether the reader is offered the link by which others join.
func (m Model) inviting() bool {
	return m.Joinable() && (m.Manager || m.Entry == model.Entered)
}

// outOfBand reports whether the reader's rating keeps them from joining. A visitor has none yet.
func (m Model) outOfBand() bool { return m.Player != 0 && m.Joinable() && !m.Band.Holds(m.Rating) }

// swissLength is how many rounds a Swiss that has begun will have, which a latecomer can raise.
func (m Model) swissLength() int {
	if m.Format != tournament.Swiss || m.Stage == model.Gathering {
		return 0
	}
	return m.Length(m.Size)
}

func (m Model) full() bool { return m.Size >= m.MaxPlayers() }

// ownMark is on all that is the reader's among the results.
const ownMark = `aria-current="true"`

// marked is the results that everyone is shown, with the reader's marked.
func (m Model) marked() templ.Component {
	if m.own == tournament.Nobody {
		return m.drawn.Results
	}
	return m.drawn.Results.Adding(`data-seed="`+strconv.Itoa(int(m.own))+`"`, ownMark)
}

// ownRow is the reader's row if the table was cut short above it, and otherwise empty.
func (m Model) ownRow() []tournament.Standing {
	hidden := m.Standings[len(m.rows()):]
	if i := slices.IndexFunc(hidden, func(row tournament.Standing) bool { return row.Seed == m.own }); i >= 0 {
		return hidden[i : i+1]
	}
	return nil
}

// ownGames lists the reader's games that are in play.
func (m Model) ownGames() []cell {
	if m.own == tournament.Nobody || m.Stage != model.Playing {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.cells[m.own]), func(c cell) bool {
		return !c.made || c.Result != tournament.Pending
	})
}

// ownWait says why a reader who has entered has no game.
func (m Model) ownWait() i18n.Key {
	if len(m.Play.Rounds) == 0 {
		return "tournament.you_wait"
	}
	last := m.cells[m.own][len(m.Play.Rounds)-1]
	switch {
	case last.made && len(m.Play.Rounds) == m.Length(m.Size):
		return "tournament.you_done"
	case m.mayPlayForThird(last):
		return "tournament.you_wait"
	case m.Format == tournament.Knockout && (!last.made || last.Winner() != m.own):
		return "tournament.you_out"
	case len(m.Play.Rounds) == m.Length(m.Size):
		return "tournament.you_done"
	case last.made && last.Bye() && m.Due.IsZero():
		return "tournament.you_bye"
	default:
		return "tournament.you_wait"
	}
}

// mayPlayForThird reports whether a pairing of the latest round is a semifinal that could lead to a match for third
// place.
func (m Model) mayPlayForThird(last cell) bool {
	played := last.made && !last.Forfeit && !last.Bye()
	semifinals := m.ThirdPlace && len(m.Play.Rounds) == m.Length(m.Size)-1
	return semifinals && played && (m.Play.InPlay() > 0 || m.Play.ThirdPlaceDue())
}

// stage says how far the rounds have come.
func (m Model) stage() ui.Message {
	all := strconv.Itoa(m.Length(m.Size))
	if m.Play.InPlay() <= 1 && (m.Format != tournament.RoundRobin || m.AtOnce == 1) {
		return ui.Plain("tournament.round_of").With(len(m.Play.Rounds), all)
	}
	open := slices.DeleteFunc(slices.Concat(m.Play.Rounds...), func(p tournament.Pairing) bool {
		return p.Result != tournament.Pending
	})
	return ui.Plain("tournament.in_play").With(len(open), fmt.Sprint(len(m.Play.Rounds), "/", all))
}

// mark is a pairing's result for its player, with a sign for a forfeit as in chess.
func (c cell) mark() string {
	switch {
	case c.Result == tournament.Pending:
		return "•"
	case c.Forfeit && c.Winner() == c.of:
		return "+"
	case c.Forfeit:
		return "−"
	default:
		return points(c.Score(c.of))
	}
}

func (c cell) class() string {
	if c.Result == tournament.Pending {
		return "pending"
	}
	return map[float64]string{0: "lost", 0.5: "drew", 1: "won"}[c.Score(c.of)]
}

// points formats a score, which is always a multiple of a quarter.
func points(n float64) string {
	whole, quarters := int(n), []string{"", "¼", "½", "¾"}[int(4*n)%4]
	if whole == 0 && quarters != "" {
		return quarters
	}
	return strconv.Itoa(whole) + quarters
}
