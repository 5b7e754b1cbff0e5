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

// These are the origins. FromMatch is for the games of a match after its first.
const (
	FromFriend     Origin = "friend"
	FromLobby      Origin = "lobby"
	FromComputer   Origin = "computer"
	FromMatch      Origin = "match"
	FromTournament Origin = "tournament"
	FromLadder     Origin = "ladder"
)

// Uncounted is the reason why a rated game that was played to a result does not change one player's rating.
type Uncounted string

// These are the reasons.
const (
	TooShort        Uncounted = "short"
	TooOften        Uncounted = "repeat"
	AgainstBot      Uncounted = "bot"
	AgainstUnranked Uncounted = "unranked"
	Annulled        Uncounted = "annulled"
)

// A rated game or match counts only if it has had CountedTurns turns. At most PairGames between the
// same two players count within PairDays.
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
	// Levels holds the computer's level for a seat that it plays, and zero for a person.
	Levels      [2]Level
	Origin      Origin
	Competition Competition
	// Run is the score, in half points, of the unbroken series of rematches that led to this game.
	Run Score
	// Ratings holds the players' present ratings, which are their live ratings if the game is live.
	// Gains holds what the end of a rated game added to each.
	Ratings [2]rating.Rating
	Gains   [2]int
	// Corrections holds the part of each gain that is due to a new rank or an annulment.
	Corrections [2]int
	// Uncounted says why a rated game has left a seat's rating alone, if it has.
	Uncounted [2]Uncounted
	// Bots tells which seats belong to accounts that have declared themselves programs.
	Bots           [2]bool
	Begun, Changed time.Time
	// Turns holds the latest turns, as many as were asked for, oldest first.
	Turns []engine.Turn
	// Automatic lists the turns in Turns that the site played, by their numbers in the game, counted from 1.
	Automatic []int
	// MatchID is empty for a single game. MatchGames holds all the games of the match so far,
	// including this one. It may be left empty in a list of games in play.
	MatchID    ID
	MatchGames []MatchGame
	// PublicRematch is the game that followed this one, if anyone may find it. Only a spectator's snapshot has it.
	PublicRematch ID
}

// MatchGame is one game of a match.
type MatchGame struct {
	State
	ID ID
}

// Latest returns the most recent game of this game's match.
func (g Snapshot) Latest() MatchGame {
	if len(g.MatchGames) == 0 {
		return MatchGame{g.State, g.ID}
	}
	return g.MatchGames[len(g.MatchGames)-1]
}

// RunAfter returns Run with this game's result added, if the game has ended its match with a result.
func (g Snapshot) RunAfter() Score {
	if g.Final() && g.Reason != Aborted {
		for _, seat := range Seats() {
			g.Run[seat] += int(2 * g.Score(seat))
		}
	}
	return g.Run
}
