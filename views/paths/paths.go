// Package paths writes the addresses of the site's pages.
package paths

import (
	"net/url"
	"strconv"
	"strings"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/puzzle"
)

// Game is where a game is shown.
func Game(id game.ID) string { return "/games/" + string(id) }

// Local holds the whole of a game for two at one device: the digits of its
// picks, a dash and its turns.
func Local(rounds []game.Picks, turns []engine.Turn) string {
	return "/local/" + game.Digits(rounds...) + "-" + string(game.Pack(turns))
}

// LocalGame is Local with the game's code.
func LocalGame(game game.State, turns []engine.Turn) string {
	return Local(game.Rounds, turns) + codePart(game)
}

// codePart is a dot and a game's code. An even Classic game has none.
func codePart(g game.State) string {
	if g.Ruleset == engine.Classic && g.Odds.Size == 0 {
		return ""
	}
	return "." + g.Code()
}

// MatchRecords is the download of a match.
func MatchRecords(id game.ID) string { return "/matches/" + string(id) + "/records" }

// WithNext adds to the path of a sign-in or sign-up page the page to go to afterwards.
func WithNext(path, next string) string {
	return path + "?next=" + url.QueryEscape(next)
}

// Plan is a game's planning board, after some turns from its position at a ply.
func Plan(id game.ID, from int, turns game.Packed) string {
	return Game(id) + "/plan/" + strconv.Itoa(from) + "-" + string(turns)
}

// Challenge is where a challenge is shown.
func Challenge(id model.ChallengeID) string { return "/challenges/" + string(id) }

// Handing is the address of a game's page with a turn already set up on the board. The turn is ignored once the game
// has left that revision.
func Handing(id game.ID, rev int, turn engine.Turn) string {
	return Game(id) + "?" + url.Values{"rev": {strconv.Itoa(rev)}, "turn": {turn.String()}}.Encode()
}

// Editor is the position editor, for a position as Light sees it. Light is the Challenger of the terms.
func Editor(p engine.Position, darkMoves bool, terms game.Terms) string {
	path := "/editor?position=" + urlSafe.Replace(p.String()) + "&rules=" + terms.Ruleset.String() + oddsQuery(terms.Odds)
	if darkMoves {
		path += "&mover=dark"
	}
	return path
}

// Profile is where a player is shown.
func Profile(name string) string { return "/users/" + url.PathEscape(name) }

// Leaderboard is where a leaderboard is shown.
func Leaderboard(b model.Leaderboard) string {
	query := url.Values{}
	if b.Live {
		query.Set("pace", "live")
	}
	if b.Bots {
		query.Set("bots", "on")
	}
	return strings.TrimSuffix("/leaderboard?"+query.Encode(), "?")
}

// ChallengePlayer is the form for a challenge, with the opponent filled in.
func ChallengePlayer(name string) string {
	return "/challenges/new?opponent=" + url.QueryEscape(name)
}

// Import is where an imported game's pages lie, as a game's lie below Game.
func Import(id game.ID) string { return "/imports/" + string(id) }

// PreviewEnding follows Base, for the picture that goes with a link.
const PreviewEnding = "/preview.png"

// Base is the path that a replay's pages lie below: that of its game, or of its import.
func Base(r model.Replay) string {
	if r.Imported {
		return Import(r.ID)
	}
	return Game(r.ID)
}

// ReplayBelow is Replay, given the Base.
func ReplayBelow(base string, ply int) string { return base + "/replay/" + strconv.Itoa(ply) }

// Replay is where a game is shown after that many turns.
func Replay(r model.Replay, ply int) string { return ReplayBelow(Base(r), ply) }

// Puzzle is where a puzzle is shown.
func Puzzle(n puzzle.Number) string { return "/puzzles/" + strconv.Itoa(int(n)) }

var urlSafe = strings.NewReplacer("+", "-", "/", "_")

// Analysis is the analysis board after some turns from a position. Its parts have
// dots between them: the position in base64url, the turns, and "dark" if Dark begins.
func Analysis(start engine.Position, turns []engine.Turn, darkBegins bool) string {
	return Study(game.State{}, start, turns, darkBegins)
}

// Study is Analysis under a game's terms. Its code is the last part, and its Challenger is to move at the start.
func Study(g game.State, start engine.Position, turns []engine.Turn, darkBegins bool) string {
	path := "/analysis/" + urlSafe.Replace(start.String()) + "." + string(game.Pack(turns))
	if darkBegins {
		path += ".dark"
	}
	return strings.TrimSuffix(path+codePart(g), ".")
}
