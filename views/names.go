package views

import (
	"context"

	"golang.org/x/text/secure/bidirule"
	"golang.org/x/text/unicode/bidi"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
)

var levelText = map[match.Level]i18n.Key{1: "level.beginner", 2: "level.casual", 3: "level.keen", 4: "level.expert", 5: "level.master"}

// namelessText is for the players who have no name, and so no profile.
var namelessText = map[account.Name]i18n.Key{account.GuestName: "guest.name", account.DeletedName: "data.nameless"}

// shownName is a player's name, or the reader's word for one who has none.
func shownName(ctx context.Context, name string) string {
	language := frameOf(ctx).Language
	if level := match.LevelNamed(name); level != 0 {
		return language.Say("computer.name", i18n.Args{Detail: language.Say(levelText[level], i18n.Args{})})
	}
	if key, known := namelessText[account.Name(name)]; known {
		return language.Say(key, i18n.Args{})
	}
	if bidirule.DirectionString(name) == bidi.RightToLeft {
		return "\u2068" + name + "\u2069" // isolated, or it would reorder the figures beside it
	}
	return name
}
