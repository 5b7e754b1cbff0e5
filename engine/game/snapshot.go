package game

import (
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/rating"
)

// ID names a game. It is URL-safe and cannot be guessed.
type ID string

// Origin is how a game came about.
type Origin string

// The origins. FromMatch is for the games of a match after its first.
const (
	FromFriend     Origin = "friend"
	FromLobby      Origin = "lobby"
	FromComputer   Origin = "computer"
	FromMatch      Origin = "match"
	FromTournament Origin = "tournament"
	FromLadder     Origin = "ladder"
)

// Uncounted is why a rated game that was played to a result does not count for one of its players.
type Uncounted string

// The reasons.
const (
	TooShort        Uncounted = "short"
	TooOften        Uncounted = "repeat"
	AgainstBot      Uncounted = "bot"
	AgainstUnranked Uncounted = "unranked"
	Annulled        Uncounted = "annulled"
)

// A rated game or match counts if it has had CountedTurns. PairGames between one pair count within PairDays.
const (
	CountedTurns = 10
	PairGames    = 5
	PairDays     = 7
)

// Snapshot is a View together with who plays it and when: what a page, an API
// reply or a record is made from.
type Snapshot struct {
	View
	ID ID
	// Names holds the players by seat.
	Names [2]string
	// Levels holds that of each seat that the computer plays, and zero for a person.
	Levels      [2]Level
	Origin      Origin
	Competition Competition
	// Run is the half points that each player had from the games and matches that this one is a
	// rematch of, one after another.
	Run Score
	// Ratings holds their ratings now, the live ones in a live game, and Gains what a rated game's end added to each.
	Ratings [2]rating.Rating
	Gains   [2]int
	// Corrections holds the part of each gain that is due to a new rank or an annulment.
	Corrections [2]int
	// Uncounted says why a rated game has left a seat's rating alone, if it has.
	Uncounted [2]Uncounted
	// Bots tells which seats are programs by their own word.
	Bots           [2]bool
	Begun, Changed time.Time
	// Turns holds the latest turns, as many as were asked for, oldest first.
	Turns []engine.Turn
	// Automatic holds the numbers, from 1, of those among them that the site played.
	Automatic []int
	// MatchID is empty for a single game. Series holds all of its match's games so far, this one
	// among them, and may be left out of a list of games in play.
	MatchID    ID
	MatchGames []MatchGame
}

// MatchGame is one game of a match.
type MatchGame struct {
	State
	ID ID
}

// Latest is the game that a match has come to.
func (g Snapshot) Latest() MatchGame {
	if len(g.MatchGames) == 0 {
		return MatchGame{g.State, g.ID}
	}
	return g.MatchGames[len(g.MatchGames)-1]
}

// RunAfter is Run with this game's result, once that is its match's too.
func (g Snapshot) RunAfter() Score {
	if g.Final() && g.Reason != Aborted {
		for _, seat := range Seats() {
			g.Run[seat] += int(2 * g.Score(seat))
		}
	}
	return g.Run
}
