package views

import (
	"net/url"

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

func profilePath(name string) string { return "/users/" + url.PathEscape(name) }

func challengePlayerPath(name string) string {
	return "/challenges/new?opponent=" + url.QueryEscape(name)
}
