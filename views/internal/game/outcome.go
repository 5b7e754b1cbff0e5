package game

import (
	"context"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/ui"
)

// How a finished game came out, in words.

// Ending says what ended it.
func Ending(g match.Game) ui.Message {
	switch {
	case g.Absent.Has(match.Challenger) && g.Absent.Has(match.Accepter):
		return ui.Plain("end.both_absent")
	case g.Absent.Has(match.Challenger):
		return ui.About(g, match.Challenger, "end.absent", "end.you_absent")
	case g.Absent.Has(match.Accepter):
		return ui.About(g, match.Accepter, "end.absent", "end.you_absent")
	case g.AbortedBy.Has(match.Challenger):
		return ui.About(g, match.Challenger, "end.aborted_by", "end.you_aborted")
	case g.AbortedBy.Has(match.Accepter):
		return ui.About(g, match.Accepter, "end.aborted_by", "end.you_aborted")
	case g.Ousted && g.Reason == match.Aborted:
		return ui.Plain("ousted.moderator_aborted")
	case g.Ousted && g.Binding:
		return ui.About(g, g.Winner.Other(), "ousted.removed", "ousted.you_removed")
	case g.Ousted:
		return ui.About(g, g.Winner.Other(), "ousted.moderated", "ousted.you_moderated")
	case g.Conceded:
		return ui.About(g, g.Winner.Other(), "end.conceded", "end.you_conceded")
	case g.Binding && g.Reason == match.Forfeit:
		return ui.About(g, g.Winner.Other(), "end.forfeited", "end.you_forfeited")
	case g.Binding && g.Reason == match.Aborted && g.Started():
		return ui.Plain("end.cancelled")
	case g.Binding && g.Reason == match.Aborted:
		return ui.Plain("end.void")
	case g.Reason == match.Adjudication && g.Before.Score[0] != g.Before.Score[1]:
		return ui.Plain("end.by_score")
	case g.Reason == match.TurnLimit && g.Ruleset == engine.Tournament:
		return ui.Plain("end.tournament_limit")
	}
	return map[match.Reason]ui.Message{
		match.BorneOff:     ui.About(g, g.Winner, "end.borne_off", "end.you_borne_off"),
		match.Resignation:  ui.About(g, g.Winner.Other(), "end.resignation", "end.you_resignation"),
		match.Timeout:      ui.About(g, g.Winner.Other(), "end.timeout", "end.you_timeout"),
		match.Forfeit:      ui.About(g, g.Winner.Other(), "end.forfeit", "end.you_forfeit"),
		match.Agreement:    ui.Plain("end.agreement"),
		match.Repetition:   ui.Plain("end.repetition"),
		match.NoProgress:   ui.Plain("end.no_progress"),
		match.TurnLimit:    ui.Plain("end.turn_limit"),
		match.Aborted:      ui.Plain("end.aborted"),
		match.Adjudication: ui.Plain("end.last_day"),
	}[g.Reason]
}

// EndingInFull is ending, with the figures of a count or the worth of a mars.
func EndingInFull(ctx context.Context, g match.Game) string {
	switch {
	case g.Reason.Stopped() && g.Ruleset == engine.Tournament, g.Reason == match.Adjudication && g.Started() && g.Before.Score[0] == g.Before.Score[1]:
		return ui.Sentences(ctx, Ending(g), ui.Plain("count.taken"), countFigures(g))
	case g.Mars() && g.Points == 0:
		return ui.Sentences(ctx, Ending(g), marsed(g))
	case g.Mars():
		return ui.Sentences(ctx, Ending(g), marsed(g), ui.Plain("mars.double"))
	default:
		return Ending(g).In(ctx)
	}
}

func marsed(g match.Game) ui.Message {
	return ui.About(g, g.Winner.Other(), "mars.theirs", "mars.yours")
}

// outcome says who won the game.
func outcome(g match.Game) ui.Message {
	switch {
	case g.Viewer != match.Spectator:
		return ui.Plain(ui.StandingText[g.Standing()])
	case g.HasWinner():
		return ui.Named("game.winner", g.Names[g.Winner])
	case g.IsDraw():
		return ui.Plain("standing.drew")
	default:
		return ui.Plain("game.over")
	}
}

// headline is outcome, but tells a game of a match from the match itself.
func headline(g match.Game) ui.Message {
	if g.Points == 0 || !g.HasWinner() {
		return outcome(g)
	}
	won, lost, other := i18n.Key("series.game_won"), i18n.Key("series.game_lost"), i18n.Key("series.game_winner")
	if g.Final() {
		won, lost, other = "series.won", "series.lost", "series.winner"
	}
	if g.Standing() == match.Lost {
		return ui.Plain(lost)
	}
	return ui.About(g, g.Winner, other, won)
}
