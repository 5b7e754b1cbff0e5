package ui

import (
	"context"
	"strings"

	"golang.org/x/text/secure/bidirule"
	"golang.org/x/text/unicode/bidi"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/static"
	"zarsiztavla/views/i18n"
)

// SiteName is the same in every language.
const SiteName = "Zarsız Tavla"

// These files hold the site's logo, for a home screen, an alert and a link's preview.
const (
	SmallLogo static.File = "img/icon-192.png"
	LargeLogo static.File = "img/icon-512.png"
)

var levelText = map[game.Level]i18n.Key{
	1: "level.beginner",
	2: "level.casual",
	3: "level.keen",
	4: "level.expert",
	5: "level.master",
}

// namelessText is for the players who have no name, and so no profile.
var namelessText = map[account.Name]i18n.Key{account.GuestName: "guest.name", account.DeletedName: "data.nameless"}

// HasProfile reports whether a name is a member's or the computer's.
func HasProfile(name string) bool {
	_, guest := account.Name(name).Nickname()
	return !guest && namelessText[account.Name(name)] == ""
}

// ShownName is a player's name, or the reader's word for one who has none. A bot's says that it is one.
func ShownName(ctx context.Context, name string) string {
	language := FrameOf(ctx).Language
	if level := game.LevelNamed(name); level != 0 {
		return language.Say("computer.name", i18n.Args{Detail: LevelName(ctx, level)})
	}
	if key, known := namelessText[account.Name(name)]; known {
		return language.Say(key, i18n.Args{})
	}
	if nickname, guest := account.Name(name).Nickname(); guest {
		return language.Say("guest.nicknamed", i18n.Args{Name: isolated(nickname)})
	}
	if BadgeOf(ctx, name) == model.BotBadge {
		return language.Say("badge.bot", i18n.Args{Name: isolated(name)})
	}
	return isolated(name)
}

// BadgeOf is the badge of the member with a name.
func BadgeOf(ctx context.Context, name string) model.Badge {
	return FrameOf(ctx).Bulletin.Badges[account.Name(name)]
}

// rankText has the numeral of each rank. The first rank of a level goes without one.
var rankText = [...]string{2: "II", "III", "IV", "V", "VI", "VII", "VIII"}

// LevelName names one of the computer's levels for people, such as Kalfa or Kalfa II. Only programs see its number.
func LevelName(ctx context.Context, level game.Level) string {
	return strings.TrimSpace(T(ctx, levelText[level.Whole()]) + " " + rankText[level.Rank()])
}

func isolated(name string) string {
	if bidirule.DirectionString(name) == bidi.RightToLeft {
		return "\u2068" + name + "\u2069" // isolated, or it would reorder the figures beside it
	}
	return name
}

// ShortName is ShownName for the narrow strip on a board, where the computer goes by its level.
func ShortName(ctx context.Context, name string) string {
	if level := game.LevelNamed(name); level != 0 {
		return LevelName(ctx, level)
	}
	if BadgeOf(ctx, name) == model.BotBadge {
		return isolated(name) // Badge stands beside it, where a long name cannot push it out of sight
	}
	return ShownName(ctx, name)
}
