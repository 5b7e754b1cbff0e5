package views

import (
	"net/url"
	"strconv"

	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// GamePath is where a game is shown.
func GamePath(id match.ID) string { return "/games/" + string(id) }

// LocalPath holds the whole of a game for two at one device: the digits of its
// picks, a dash and its turns.
func LocalPath(rounds []match.Picks, turns []engine.Turn) string {
	return "/local/" + match.Digits(rounds...) + "-" + string(match.Pack(turns))
}

// WithNext adds to an account page's path the page to go on to.
func WithNext(path, next string) string {
	return path + "?next=" + url.QueryEscape(next)
}

// PlanPath is a game's planning board, after some turns from its position at a ply.
func PlanPath(id match.ID, from int, turns match.Packed) string {
	return GamePath(id) + "/plan/" + strconv.Itoa(from) + "-" + string(turns)
}

// ChallengePath is where a challenge is shown.
func ChallengePath(id club.ChallengeID) string { return "/challenges/" + string(id) }

// ProfilePath is where a player is shown.
func ProfilePath(name string) string { return "/users/" + url.PathEscape(name) }

func challengePlayerPath(name string) string {
	return "/challenges/new?opponent=" + url.QueryEscape(name)
}
