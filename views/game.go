package views

import (
	"fmt"
	"strconv"
	"time"

	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/board"
)

// Game shows a game as it stands now. whole is set if no turn or message is left out.
func Game(g match.Game, company club.Company, f Form, now time.Time, whole bool) Page {
	s := sitting{Game: g, company: company, now: now, light: g.Viewer, path: GamePath(g.ID), form: f}
	if g.Viewer == match.Spectator {
		s.light = g.First
	}
	if g.Viewer == match.Spectator && g.Points != 0 {
		s.light = match.Challenger // in every game of the match
	}
	l := liveness{live: s.path, imminent: s.thinking(), version: s.version(), asides: s.asides(), asideVersion: s.asideVersion()}
	if whole {
		l.live += "?show=all"
	}
	if s.chatting() {
		l.watching = string(g.ID)
	}
	page := Page{title: s.title(), body: game(s), liveness: l}
	if g.Over() && g.Ply > 0 {
		page.preview, page.summary = s.path+previewEnding, ending(g)
	}
	return page
}

// version is Rev, and with it all else that changes what the reader can do.
func (s sitting) version() string {
	c := s.company
	return strconv.Itoa(s.Rev) + "-" + digest(fmt.Sprint(s.Offers, s.OwnOrders, c.Silenced, c.Rematch.ID, c.Rematch.Status, len(s.Series), s.Latest().Final()))
}

// sitting is a game as it is laid before its reader.
type sitting struct {
	match.Game
	company club.Company
	now     time.Time
	// light is the seat that is drawn at the bottom.
	light match.Seat
	// path is the page below which actions are posted.
	path string
	form Form
	// shared is set if both players sit at this device. Viewer is then the one
	// who is to act, and locked the pick that the other has just made.
	shared bool
	locked engine.Number
}

func (s sitting) colour(seat match.Seat) board.Colour {
	if seat == s.light {
		return board.Light
	}
	return board.Dark
}

func (s sitting) seat(c board.Colour) match.Seat {
	if c == board.Light {
		return s.light
	}
	return s.light.Other()
}

func (s sitting) opponent() string { return s.Names[s.light.Other()] }

// level is that of the reader's opponent, or zero for a person.
func (s sitting) level() match.Level { return match.LevelNamed(s.opponent()) }

// thinking reports whether the reader waits for the computer.
func (s sitting) thinking() bool {
	return s.seated() && s.level() != 0 && s.Awaits(s.Viewer.Other())
}

// hinted reports whether there is a hint, and the game still stands where it was asked for.
func (s sitting) hinted() bool { return s.form.Hint.Turn != engine.Turn{} && s.form.Hint.Rev == s.Rev }

// seated reports whether the reader plays one side of the game, and only one.
func (s sitting) seated() bool { return s.Viewer != match.Spectator && !s.shared }

// told is the game for sentences that may say "you", which is nobody at a shared device.
func (s sitting) told() match.Game {
	if s.shared {
		s.Viewer = match.Spectator
	}
	return s.Game
}

func (s sitting) names() map[board.Colour]string {
	return map[board.Colour]string{board.Light: s.Names[s.light], board.Dark: s.opponent()}
}

func (s sitting) table() table {
	tb := table{Board: s.board(), profiles: !s.shared, names: s.names(), signs: s.signs(), game: s}
	if s.seated() {
		tb.you = board.Light
	}
	tb.Course = !s.Over() && s.Before.Games == 0 && ((s.seated() && s.Ply == 0) || (s.shared && s.Started() && s.Ply < 2))
	if s.Playing() {
		tb.due = s.colour(s.ToMove())
	}
	return tb
}

func (s sitting) board() board.Board {
	if !s.Started() {
		b := board.Board{Position: engine.DefaultStart(), Faces: map[board.Colour]board.Face{}}
		for _, seat := range match.Seats() {
			b.Faces[s.colour(seat)] = board.Face{Locked: s.Locked[seat]}
		}
		if s.OwnPick != 0 {
			b.Faces[s.colour(s.Viewer)] = board.Face{Locked: true, Number: s.OwnPick}
		}
		return b
	}
	mover := s.colour(s.ToMove())
	if s.form.WouldDraw != nil {
		return after(s.Position, mover, s.form.WouldDraw.Turn)
	}
	b := board.Facing(s.Position, mover)
	if len(s.Turns) > 0 {
		b.Trail, b.Glide = s.Turns[len(s.Turns)-1].Steps(), !s.shared && b.Trailer == board.Dark
	}
	if s.Standing() == match.ToPlay {
		b.Mover = mover
	}
	if s.hinted() {
		b.Advice = advice(s.Position, mover, s.form.Hint.Turn)
	}
	return b
}

func (s sitting) move() move {
	m := move{State: s.State, colour: s.colour(s.Viewer), path: s.path, prompt: plain("move.choose"), onward: s.chatting()}
	if s.shared {
		m.prompt = named("local.turn", s.Names[s.Viewer])
	}
	return m
}

func (s sitting) title() message {
	switch {
	case s.shared:
		return plain("local.title")
	case s.Standing().Waiting():
		return named(noticeText[club.StandingNotice(s.Standing())], s.opponent())
	default:
		return message{"game.title", i18n.Args{Name: s.Names[s.light], Detail: s.opponent()}}
	}
}

// status says how a game stands when it does not wait for the reader.
func (s sitting) status() message {
	switch {
	case s.thinking():
		return plain("computer.thinking")
	case s.Playing():
		return named("game.to_move", s.Names[s.ToMove()])
	case s.Picking() && !s.seated():
		return plain("pick.both")
	case s.Picking():
		return message{"pick.locked", i18n.Args{Name: s.opponent(), Detail: s.OwnPick.String()}}
	default:
		return headline(s.told())
	}
}

// passed reports whether the latest turn moved nothing, and so left no trail.
func (s sitting) passed() bool { return len(s.Turns) > 0 && len(s.Turns[len(s.Turns)-1].Steps()) == 0 }
