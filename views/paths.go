package views

import (
	"net/url"
	"strconv"
	"strings"

	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/puzzle"
)

// GamePath is where a game is shown.
func GamePath(id match.ID) string { return "/games/" + string(id) }

// LocalPath holds the whole of a game for two at one device: the digits of its
// picks, a dash and its turns.
func LocalPath(rounds []match.Picks, turns []engine.Turn) string {
	return "/local/" + match.Digits(rounds...) + "-" + string(match.Pack(turns))
}

// LocalGamePath is LocalPath and, unless the game is Classic, a dot and its code.
func LocalGamePath(game match.State, turns []engine.Turn) string {
	if game.Ruleset == engine.Classic {
		return LocalPath(game.Rounds, turns)
	}
	return LocalPath(game.Rounds, turns) + "." + game.Code()
}

func seriesRecordsPath(id match.ID) string { return "/matches/" + string(id) + "/records" }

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

// importPath is where an imported game's pages lie, as a game's lie below GamePath.
func importPath(id match.ID) string { return "/imports/" + string(id) }

const previewEnding = "/preview.png"

func basePath(r club.Replay) string {
	if r.Imported {
		return importPath(r.ID)
	}
	return GamePath(r.ID)
}

func replayPath(base string, ply int) string { return base + "/replay/" + strconv.Itoa(ply) }

// ReplayPath is where a game is shown after that many turns.
func ReplayPath(r club.Replay, ply int) string { return replayPath(basePath(r), ply) }

// PuzzlePath is where a puzzle is shown.
func PuzzlePath(n puzzle.Number) string { return "/puzzles/" + strconv.Itoa(int(n)) }

var urlSafe = strings.NewReplacer("+", "-", "/", "_")

// AnalysisPath is the analysis board after some turns from a position. Its parts have
// dots between them: the position in base64url, the turns, and "dark" if Dark begins.
func AnalysisPath(start engine.Position, turns []engine.Turn, darkBegins bool) string {
	return StudyPath(match.State{}, start, turns, darkBegins)
}

// StudyPath is AnalysisPath under a game's terms. Unless they are Classic, its code is the last part.
func StudyPath(game match.State, start engine.Position, turns []engine.Turn, darkBegins bool) string {
	path := "/analysis/" + urlSafe.Replace(start.String()) + "." + string(match.Pack(turns))
	if darkBegins {
		path += ".dark"
	}
	if game.Ruleset != engine.Classic {
		path += "." + game.Code()
	}
	return strings.TrimSuffix(path, ".")
}
