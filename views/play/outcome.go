package play

import (
	"context"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// Ending says what ended a game.
func Ending(g game.Snapshot) ui.Message {
	switch {
	case g.Absent.Has(game.Challenger) && g.Absent.Has(game.Accepter):
		return ui.Plain("end.both_absent")
	case g.Absent.Has(game.Challenger):
		return ui.About(g, game.Challenger, "end.absent", "end.you_absent")
	case g.Absent.Has(game.Accepter):
		return ui.About(g, game.Accepter, "end.absent", "end.you_absent")
	case g.AbortedBy.Has(game.Challenger) && !g.Binding:
		return ui.About(g, game.Challenger, "end.aborted_by", "end.you_aborted")
	case g.AbortedBy.Has(game.Accepter) && !g.Binding:
		return ui.About(g, game.Accepter, "end.aborted_by", "end.you_aborted")
	case g.Ousted && g.Reason == game.Aborted:
		return ui.Plain("ousted.moderator_aborted")
	case g.Ousted && g.Binding:
		return ui.About(g, g.Winner.Other(), "ousted.removed", "ousted.you_removed")
	case g.Ousted:
		return ui.About(g, g.Winner.Other(), "ousted.moderated", "ousted.you_moderated")
	case g.Conceded:
		return ui.About(g, g.Winner.Other(), "end.conceded", "end.you_conceded")
	case g.Binding && g.Reason == game.Forfeit:
		return ui.About(g, g.Winner.Other(), "end.forfeited", "end.you_forfeited")
	case g.Binding && g.Reason == game.Aborted && g.Started():
		return ui.Plain("end.cancelled")
	case g.Binding && g.Reason == game.Aborted:
		return ui.Plain("end.void")
	case g.Reason == game.Adjudication && g.Before.Score[0] != g.Before.Score[1]:
		return ui.Plain("end.by_score")
	case g.Reason == game.TurnLimit && g.Ruleset == engine.Tournament:
		return ui.Plain("end.tournament_limit")
	}
	return map[game.Reason]ui.Message{
		game.BorneOff:     ui.About(g, g.Winner, "end.borne_off", "end.you_borne_off"),
		game.Resignation:  ui.About(g, g.Winner.Other(), "end.resignation", "end.you_resignation"),
		game.Timeout:      ui.About(g, g.Winner.Other(), "end.timeout", "end.you_timeout"),
		game.Forfeit:      ui.About(g, g.Winner.Other(), "end.forfeit", "end.you_forfeit"),
		game.Agreement:    ui.Plain("end.agreement"),
		game.Repetition:   ui.Plain("end.repetition"),
		game.NoProgress:   ui.Plain("end.no_progress"),
		game.TurnLimit:    ui.Plain("end.turn_limit"),
		game.Aborted:      ui.Plain("end.aborted"),
		game.Adjudication: ui.Plain("end.last_day"),
	}[g.Reason]
}

// EndingInFull is Ending, with the figures of a count or the worth of a mars.
func EndingInFull(ctx context.Context, g game.Snapshot) string {
	switch {
	case g.Reason.Stopped() && g.Ruleset == engine.Tournament,
		g.Reason == game.Adjudication && g.Started() && g.Before.Score[0] == g.Before.Score[1]:
		return ui.Sentences(ctx, Ending(g), ui.Plain("count.taken"), countFigures(g))
	case g.Mars() && g.Points == 0:
		return ui.Sentences(ctx, Ending(g), marsed(g))
	case g.Mars():
		return ui.Sentences(ctx, Ending(g), marsed(g), ui.Plain("mars.double"))
	default:
		return Ending(g).In(ctx)
	}
}

func marsed(g game.Snapshot) ui.Message {
	return ui.About(g, g.Winner.Other(), "mars.theirs", "mars.yours")
}

// outcome says who won the game.
func outcome(g game.Snapshot) ui.Message {
	switch {
	case g.Viewer != game.Spectator:
		return ui.Plain(ui.SeatStatusText[g.SeatStatus()])
	case g.HasWinner():
		return ui.Named("game.winner", g.Names[g.Winner])
	case g.IsDraw():
		return ui.Plain("standing.drew")
	default:
		return ui.Plain("game.over")
	}
}

// headline is like outcome, but within a match it says whether the game or the whole match was won.
func headline(g game.Snapshot) ui.Message {
	if g.Points == 0 || !g.HasWinner() {
		return outcome(g)
	}
	won, lost, other := i18n.Key("match.game_won"), i18n.Key("match.game_lost"), i18n.Key("match.game_winner")
	if g.Final() {
		won, lost, other = "match.won", "match.lost", "match.winner"
	}
	if g.SeatStatus() == game.Lost {
		return ui.Plain(lost)
	}
	return ui.About(g, g.Winner, other, won)
}
