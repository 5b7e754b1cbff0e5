package views

import (
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/views/paths"
)

// GamePath is where a game is shown.
func GamePath(id game.ID) string { return paths.Game(id) }

// LocalPath is a Classic game for two at one device.
func LocalPath(rounds []game.Picks, turns []engine.Turn) string { return paths.Local(rounds, turns) }

// LocalGamePath is any game for two at one device.
func LocalGamePath(game game.State, turns []engine.Turn) string { return paths.LocalGame(game, turns) }

// WithNext adds to an account page's path the page to go on to.
func WithNext(path, next string) string { return paths.WithNext(path, next) }

// PlanPath is a game's planning board, after some turns from its position at a ply.
func PlanPath(id game.ID, from int, turns game.Packed) string { return paths.Plan(id, from, turns) }

// ChallengePath is where a challenge is shown.
func ChallengePath(id model.ChallengeID) string { return paths.Challenge(id) }

// ChallengeToAccept is the challenge that a path asks to have accepted on signing in, if it does.
func ChallengeToAccept(path string) (model.ChallengeID, bool) { return paths.ToAccept(path) }

// ProfilePath is where a player is shown.
func ProfilePath(name string) string { return paths.Profile(name) }

// ReplayPath is where a game is shown after that many turns.
func ReplayPath(r model.Replay, ply int) string { return paths.Replay(r, ply) }

// PuzzlePath is where a puzzle is shown.
func PuzzlePath(n puzzle.Number) string { return paths.Puzzle(n) }

// AnalysisPath is the analysis board after some turns from a position.
func AnalysisPath(start engine.Position, turns []engine.Turn, darkBegins bool) string {
	return paths.Analysis(start, turns, darkBegins)
}

// StudyPath is AnalysisPath under a game's terms.
func StudyPath(game game.State, start engine.Position, turns []engine.Turn, darkBegins bool) string {
	return paths.Study(game, start, turns, darkBegins)
}

// TournamentPath is where one is shown.
func TournamentPath(id model.TournamentID) string { return paths.Tournament(id) }

// ClubPath is where one is shown.
func ClubPath(id model.ClubID) string { return paths.Club(id) }

// LadderPath is where a club's or the site's is shown.
func LadderPath(id model.ClubID) string { return paths.Ladder(id) }
