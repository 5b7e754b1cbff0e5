package views

import (
	"net/url"
	"strconv"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
)

// Game shows a game. query holds the turn that the viewer is making, if any.
func Game(g match.Game, query url.Values, f Form) Page {
	b := boardOf(g)
	var m move
	if g.Standing() == match.ToPlay {
		m = readMove(g, query)
		b.position, b.taps = m.draft.Board(), m.taps()
		if steps := m.draft.Steps(); len(steps) > 0 {
			b.trail, b.trailOf = steps, light
		}
	}
	return Page{title: gameTitle(g), body: game(g, b, m, f), live: GamePath(g.ID), Version: strconv.Itoa(g.Rev)}
}

// nearSeat is the viewer's, or for a spectator the first player's.
func nearSeat(g match.Game) match.Seat {
	if g.Viewer == match.Spectator {
		return g.First
	}
	return g.Viewer
}

func colourOf(g match.Game, seat match.Seat) colour {
	if seat == nearSeat(g) {
		return light
	}
	return dark
}

func opponentName(g match.Game) string { return g.Names[nearSeat(g).Other()] }

func boardOf(g match.Game) board {
	b := board{position: g.Position, near: g.Names[nearSeat(g)], far: opponentName(g), trailOf: colourOf(g, g.ToMove().Other())}
	if !g.Started() {
		b.position, b.noPair = engine.DefaultStart(), true
	} else if g.ToMove() != nearSeat(g) {
		b.position = b.position.Flipped()
	}
	if len(g.Turns) > 0 {
		b.trail = g.Turns[len(g.Turns)-1].Steps()
	}
	return b
}

func gameTitle(g match.Game) message {
	if g.Standing().Waiting() {
		return named(standingText[g.Standing()].notice, opponentName(g))
	}
	return message{"game.title", i18n.Args{Name: g.Names[nearSeat(g)], Detail: opponentName(g)}}
}

// status says how a game stands when it does not wait for the viewer.
func status(g match.Game) message {
	switch {
	case g.Playing():
		return named("game.to_move", g.Names[g.ToMove()])
	case g.Picking() && g.Viewer == match.Spectator:
		return plain("pick.both")
	case g.Picking():
		return message{"pick.locked", i18n.Args{Name: opponentName(g), Detail: g.OwnPick.String()}}
	case g.Viewer != match.Spectator:
		return plain(standingText[g.Standing()].tag)
	case g.Reason.Decisive():
		return named("game.winner", g.Names[g.Winner])
	default:
		return plain("game.over")
	}
}

// opening tells how the picks settled who starts.
func opening(g match.Game) message {
	last := g.Rounds[len(g.Rounds)-1]
	args := i18n.Args{Name: g.Names[g.First], Detail: last[g.First].String() + "–" + last[g.First.Other()].String()}
	if last[0] == last[1] {
		return message{"pick.tied_twice", args}
	}
	return message{"pick.revealed", args}
}
