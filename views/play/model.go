// Package play draws a game: the board with its players, the controls for a turn, and the panel beside them.
package play

import (
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/board"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/notices"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// New is a stored game for its reader.
func New(page model.GamePage, f Form, now time.Time) Model {
	s := Model{GamePage: page, Now: now, Light: page.Viewer, Path: paths.Game(page.ID), Form: f}
	if page.Viewer == game.Spectator {
		s.Light = page.First
	}
	if page.Viewer == game.Spectator && page.Points != 0 {
		s.Light = game.Challenger // in every game of the match
	}
	return s
}

// Bare is a game for a diagram or a list, with no chat, forms or path. The seat light is drawn at the bottom.
func Bare(g game.Snapshot, light game.Seat) Model {
	return Model{GamePage: model.GamePage{Snapshot: g}, Light: light}
}

// updates is how the game's page follows it.
func (s *Model) updates(version string) ui.Updates {
	l := ui.Updates{
		Path: s.Path, Imminent: s.thinking(),
		Version: version, Parts: s.parts(), PartsVersion: s.partsVersion(),
	}
	if s.chatting() {
		l.Watching = string(s.ID)
	}
	if s.Viewer == game.Spectator && !s.Final() {
		l.Events = s.Path + "/events"
	}
	return l
}

// Model is a game as one reader is shown it. It is large, and a component keeps a copy of each argument, so the
// components of the page take a pointer.
type Model struct {
	model.GamePage
	Now time.Time
	// Light is the seat that is drawn at the bottom.
	Light game.Seat
	// Path is the page below which actions are posted.
	Path string
	Form Form
	// Shared is set if both players sit at this device. Viewer is then the one
	// who is to act, and FirstPick the pick that the other has just made.
	Shared    bool
	FirstPick engine.Number
}

// Colour is the colour in which a seat is drawn.
func (s Model) Colour(seat game.Seat) board.Colour {
	if seat == s.Light {
		return board.Light
	}
	return board.Dark
}

func (s Model) seat(c board.Colour) game.Seat {
	if c == board.Light {
		return s.Light
	}
	return s.Light.Other()
}

func (s Model) opponent() string { return s.Names[s.Light.Other()] }

// level is the computer level of the reader's opponent, or zero for a person.
func (s Model) level() game.Level { return s.Levels[s.Light.Other()] }

// moving reports whether the reader is making a turn on the board.
func (s *Model) moving() bool {
	return s.SeatStatus() == game.ToPlay && s.Form.WouldDraw == nil && !s.stopped() && !s.followingHint()
}

// thinking reports whether the reader waits for the computer.
func (s Model) thinking() bool {
	return s.seated() && s.level() != 0 && s.Awaits(s.Viewer.Other())
}

// seated reports whether the reader plays one side of the game, and only one.
func (s Model) seated() bool { return s.Viewer != game.Spectator && !s.Shared }

// told returns the game as messages should describe it. On a shared device they name both players, and call neither
// "you".
func (s Model) told() game.Snapshot {
	if s.Shared {
		s.Viewer = game.Spectator
	}
	return s.Snapshot
}

// NamesByColour is Names for a Diagram.
func (s Model) NamesByColour() map[board.Colour]string {
	return map[board.Colour]string{board.Light: s.Names[s.Light], board.Dark: s.opponent()}
}

// Diagram is the Board with its players.
func (s *Model) Diagram() Diagram {
	tb := Diagram{Board: s.Board(), Profiles: !s.Shared, Names: s.NamesByColour(), Signs: s.signs(), Game: *s}
	if s.seated() {
		tb.You = board.Light
	}
	tb.Course = !s.Over() && s.Before.Games == 0 && ((s.seated() && s.Ply == 0) || (s.Shared && s.Started() && s.Ply < 2))
	if s.Playing() {
		tb.Due = s.Colour(s.ToMove())
	}
	if s.stopped() || s.followingHint() {
		s.showLine(&tb)
	}
	return tb
}

// Board is the position, with the last turn's trail and any hint.
func (s Model) Board() board.Board {
	if !s.Started() {
		b := board.Board{Position: engine.DefaultStart(), Faces: map[board.Colour]board.Face{}}
		if !s.choosingRules() {
			b.Position = s.Odds.Apply(b.Position, s.Light)
		}
		for _, seat := range game.Seats() {
			b.Faces[s.Colour(seat)] = board.Face{Locked: s.Locked[seat]}
		}
		if s.OwnPick != 0 {
			b.Faces[s.Colour(s.Viewer)] = board.Face{Locked: true, Number: s.OwnPick}
		}
		return b
	}
	mover := s.Colour(s.ToMove())
	if s.Form.WouldDraw != nil {
		return BoardAfter(s.Position, mover, s.Form.WouldDraw.Turn)
	}
	b := board.Facing(s.Position, mover)
	if len(s.Turns) > 0 {
		b.Trail, b.Glide = s.Turns[len(s.Turns)-1].Steps(), !s.Shared && b.Trailer == board.Dark
	}
	if s.SeatStatus() == game.ToPlay {
		b.Mover = mover
	}
	if s.hinted() {
		b.Advice = Advice(s.Position, mover, s.Form.Hint)
	}
	return b
}

func (s Model) move() TurnInput {
	m := TurnInput{
		State: s.State, Colour: s.Colour(s.Viewer), Path: s.Path,
		Prompt: ui.Plain("move.choose"), Onward: s.chatting() && !s.IsLive(), Against: s.level(),
	}
	if s.Shared {
		m.Prompt = ui.Named("local.turn", s.Names[s.Viewer])
	}
	if only := onlyChoice(s.Position); only != 0 {
		m.Prompt.Key, m.Prompt.Args.Detail = "odds.only_choice", only.String()
		if s.Shared {
			m.Prompt.Key = "odds.only_choice_named"
		}
	}
	return m
}

// Title is the page's title, which tells the reader if the game waits for them.
func (s Model) Title() ui.Message {
	switch {
	case s.Shared:
		return ui.Plain("local.title")
	case s.SeatStatus().Waiting():
		return ui.Named(notices.Text[model.StatusNotice(s.SeatStatus())], s.opponent())
	default:
		return ui.Message{Key: "game.title", Args: i18n.Args{Name: s.Names[s.Light], Detail: s.opponent()}}
	}
}

// status says how a game stands when it does not wait for the reader.
func (s Model) status() ui.Message {
	switch {
	case s.thinking():
		return ui.Plain("computer.thinking")
	case s.Playing():
		return ui.Named("game.to_move", s.Names[s.ToMove()])
	case s.Picking() && !s.seated():
		return ui.Plain("pick.both")
	case s.Picking():
		return ui.Message{Key: "pick.locked", Args: i18n.Args{Name: s.opponent(), Detail: s.OwnPick.String()}}
	default:
		return headline(s.told())
	}
}

// passed reports whether the latest turn moved nothing, and so left no trail.
func (s Model) passed() bool { return len(s.Turns) > 0 && len(s.Turns[len(s.Turns)-1].Steps()) == 0 }
