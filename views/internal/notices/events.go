// Package notices words and lists notices.
package notices

import (
	"cmp"

	"zarsiztavla/db/club"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/paths"
	"zarsiztavla/views/internal/ui"
)

// The sentences for notices about a tournament, a club and a ladder. Each mentions its name, and may mention a player.
var (
	tournamentText = map[club.NoticeKind]i18n.Key{
		club.Announced: "news.announced", club.Started: "news.started", club.NewRound: "news.round", club.LastDaySet: "news.last_day",
		club.LastDayLifted: "news.no_last_day", club.Disqualified: "news.removed", club.Withdrawal: "news.other_removed",
		club.Departure: "news.other_left", club.CalledOff: "news.cancelled", club.TooFew: "news.too_few", club.Ended: "news.ended", club.Champion: "news.won",
		club.RoundMissed: "news.round_missed",
		club.StartSet:    "news.start_set",
	}
	clubText = map[club.NoticeKind]i18n.Key{
		club.ClubNews: "news.announcement", club.Promoted: "news.promoted", club.Demoted: "news.demoted", club.Expelled: "news.expelled",
		club.Inherited: "news.inherited", club.Succeeded: "news.succeeded",
	}
	siteText = map[club.NoticeKind]i18n.Key{
		club.Reported: "news.reported", club.Heeded: "news.heeded", club.Moderated: "news.moderated",
		club.Refunded: "news.refunded", club.Reseeded: "news.reseeded",
	}
	ladderText = map[club.NoticeKind]i18n.Key{
		club.Climbed: "news.climbed", club.Overtaken: "news.overtaken", club.Sank: "news.sank", club.FellOff: "news.fell_off",
	}
)

func eventMessage(n club.Notice) ui.Message {
	if n.Event == club.Site {
		return ui.Named(siteText[n.Kind], string(n.Other))
	}
	return ui.Titled(cmp.Or(tournamentText[n.Kind], clubText[n.Kind], ladderText[n.Kind]), n.Title).With(0, string(n.Other))
}

func eventPath(n club.Notice) string {
	switch {
	case n.Kind == club.Reported:
		return "/moderation"
	case n.Kind == club.Refunded:
		return "/history?rated=on"
	case n.Kind == club.Reseeded:
		return "/leaderboard"
	case n.Kind == club.Heeded:
		return "/about#conduct"
	case n.Kind == club.Moderated:
		return "/standing"
	case n.Kind == club.Expelled:
		return "/clubs"
	case clubText[n.Kind] != "":
		return paths.Club(club.ID(n.Event))
	case ladderText[n.Kind] != "":
		return paths.Ladder(club.ID(n.Event))
	default:
		return paths.Tournament(club.TournamentID(n.Event))
	}
}

// setting is the name of a notice's event, if its sentence leaves that out.
func setting(n club.Notice) string {
	if n.Event != "" && ladderText[n.Kind] == "" {
		return ""
	}
	return n.Title
}
