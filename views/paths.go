package views

import (
	"net/url"

	"zarsiztavla/engine/match"
)

// GamePath is where a game is shown.
func GamePath(id match.ID) string { return "/games/" + string(id) }

// WithNext adds to an account page's path the page to go on to.
func WithNext(path, next string) string {
	return path + "?next=" + url.QueryEscape(next)
}

func profilePath(name string) string { return "/users/" + url.PathEscape(name) }

func challengePlayerPath(name string) string {
	return "/challenges/new?opponent=" + url.QueryEscape(name)
}
