package views

import (
	"context"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
)

// How a finished game came out, in words.

// ending says what ended it.
func ending(g match.Game) message {
	switch {
	case g.Conceded:
		return about(g, g.Winner.Other(), "end.conceded", "end.you_conceded")
	case g.Reason == match.TurnLimit && g.Ruleset == engine.Tournament:
		return plain("end.tournament_limit")
	}
	return map[match.Reason]message{
		match.BorneOff:    about(g, g.Winner, "end.borne_off", "end.you_borne_off"),
		match.Resignation: about(g, g.Winner.Other(), "end.resignation", "end.you_resignation"),
		match.Timeout:     about(g, g.Winner.Other(), "end.timeout", "end.you_timeout"),
		match.Agreement:   plain("end.agreement"),
		match.Repetition:  plain("end.repetition"),
		match.NoProgress:  plain("end.no_progress"),
		match.TurnLimit:   plain("end.turn_limit"),
		match.Aborted:     plain("end.aborted"),
	}[g.Reason]
}

// endingInFull is ending, with the figures of a count or the worth of a mars.
func endingInFull(ctx context.Context, g match.Game) string {
	switch {
	case g.Reason.Stopped() && g.Ruleset == engine.Tournament:
		return sentences(ctx, ending(g), plain("count.taken"), countFigures(g))
	case g.Mars() && g.Points == 0:
		return sentences(ctx, ending(g), marsed(g))
	case g.Mars():
		return sentences(ctx, ending(g), marsed(g), plain("mars.double"))
	default:
		return ending(g).in(ctx)
	}
}

func marsed(g match.Game) message { return about(g, g.Winner.Other(), "mars.theirs", "mars.yours") }

// outcome says who won the game.
func outcome(g match.Game) message {
	switch {
	case g.Viewer != match.Spectator:
		return plain(standingText[g.Standing()])
	case g.HasWinner():
		return named("game.winner", g.Names[g.Winner])
	case g.IsDraw():
		return plain("standing.drew")
	default:
		return plain("game.over")
	}
}

// headline is outcome, but tells a game of a match from the match itself.
func headline(g match.Game) message {
	if g.Points == 0 || !g.HasWinner() {
		return outcome(g)
	}
	won, lost, other := i18n.Key("series.game_won"), i18n.Key("series.game_lost"), i18n.Key("series.game_winner")
	if g.Final() {
		won, lost, other = "series.won", "series.lost", "series.winner"
	}
	if g.Standing() == match.Lost {
		return plain(lost)
	}
	return about(g, g.Winner, other, won)
}
