// Package notices words and lists notices.
package notices

import (
	"cmp"

	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// The sentences for notices about a tournament, a club and a ladder. Each mentions its name, and may mention a player.
var (
	tournamentText = map[model.NoticeKind]i18n.Key{
		model.Announced:     "news.announced",
		model.Started:       "news.started",
		model.NewRound:      "news.round",
		model.LastDaySet:    "news.last_day",
		model.LastDayLifted: "news.no_last_day",
		model.Disqualified:  "news.removed",
		model.Withdrawal:    "news.other_removed",
		model.Departure:     "news.other_left",
		model.CalledOff:     "news.cancelled",
		model.TooFew:        "news.too_few",
		model.Ended:         "news.ended",
		model.Champion:      "news.won",
		model.RoundMissed:   "news.round_missed",
		model.StartSet:      "news.start_set",
		model.Edited:        "news.edited",
		model.Paused:        "news.paused",
		model.Resumed:       "news.resumed",
		model.BreakSet:      "news.break_set",
		model.Replayed:      "news.replayed",
		model.LeftOut:       "news.left_out",
		model.NotCheckedIn:  "news.not_checked_in",
		model.Repeated:      "news.repeated",
		model.NotRepeated:   "news.not_repeated",
	}
	clubText = map[model.NoticeKind]i18n.Key{
		model.ClubNews:  "news.announcement",
		model.Promoted:  "news.promoted",
		model.Demoted:   "news.demoted",
		model.Expelled:  "news.expelled",
		model.Inherited: "news.inherited",
		model.Succeeded: "news.succeeded",
	}
	siteText = map[model.NoticeKind]i18n.Key{
		model.Reported:  "news.reported",
		model.Heeded:    "news.heeded",
		model.Moderated: "news.moderated",
		model.Refunded:  "news.refunded",
		model.Reseeded:  "news.reseeded",
	}
	ladderText = map[model.NoticeKind]i18n.Key{
		model.Climbed:   "news.climbed",
		model.Overtaken: "news.overtaken",
		model.Sank:      "news.sank",
		model.FellOff:   "news.fell_off",
	}
)

func competitionMessage(n model.Notice) ui.Message {
	if n.Competition == model.Site {
		return ui.Named(siteText[n.Kind], string(n.Other))
	}
	key := cmp.Or(tournamentText[n.Kind], clubText[n.Kind], ladderText[n.Kind])
	return ui.Titled(key, n.Title).With(0, string(n.Other))
}

func competitionPath(n model.Notice) string {
	switch {
	case n.Kind == model.Reported:
		return "/moderation"
	case n.Kind == model.Refunded:
		return "/history?rated=on"
	case n.Kind == model.Reseeded:
		return "/leaderboard"
	case n.Kind == model.Heeded:
		return "/about#conduct"
	case n.Kind == model.Moderated:
		return "/standing"
	case n.Kind == model.Expelled:
		return "/clubs"
	case clubText[n.Kind] != "":
		return paths.Club(model.ClubID(n.Competition))
	case ladderText[n.Kind] != "":
		return paths.Ladder(model.ClubID(n.Competition))
	default:
		return paths.Tournament(model.TournamentID(n.Competition))
	}
}

// competitionName is the name of a notice's tournament, club or ladder, if its sentence leaves that out.
func competitionName(n model.Notice) string {
	if n.Competition != "" && ladderText[n.Kind] == "" {
		return ""
	}
	return n.Title
}
