// Package model is what lies around players' games: challenges, notices, chat, profiles, history,
// and clubs with their tournaments and ladders.
// Package db stores these values, and package views shows them.
package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// A rank takes rated games with RankOpponents different people. Once FullField active players have
// one, it takes them with RankedOpponentsNeeded different people who have a rank themselves.
const (
	RankOpponents         = 3
	FullField             = 10
	RankedOpponentsNeeded = 5
)

// Person is a player as others see them in a list. The zero Person is nobody.
type Person struct {
	ID     account.ID
	Name   account.Name
	Rating rating.Rating
	// Level is zero unless the player is the computer.
	Level game.Level
	// Barred is set in a profile or a search if a block stands between them and the viewer.
	Barred bool
	// Online is set in a list of those whom the viewer follows, in the profile of one, and within a club.
	Online bool
	// Playing is set in a list of those whom the viewer follows, for someone in a live game. Watchable is that game, if
	// it is public.
	Playing   bool
	Watchable game.ID
	// Unranked is set on the leaderboard for someone who has yet to earn a rank.
	Unranked bool
}

// Leaderboard is one of the leaderboards.
type Leaderboard struct{ Live, Bots bool }

// Profile is what anyone may know of a player.
type Profile struct {
	Person
	Joined time.Time
	// Away is when the player's latest vacation ends, or ended.
	Away time.Time
	// Games counts the player's finished games by their result.
	Games map[game.SeatStatus]int
	// Against counts the viewer's finished games with the player, by the viewer's result.
	Against map[game.SeatStatus]int
	// Ratings holds the rating after each of a run of rated games, oldest first. Live games have their own.
	Ratings, LiveRatings Paged[PastRating]
	LiveRating           rating.Rating
	// Public holds the latest of the player's public games, those in play first.
	Public []game.Snapshot
	// Won holds the latest tournaments that the player has won.
	Won  []Tournament
	Form Form
	// Followed is set if the viewer follows the player.
	Followed bool
	// Blocked is set if the viewer has blocked the player.
	Blocked   bool
	Suspended bool
}

// PastRating is a rating as a game found it and left it.
type PastRating struct {
	At             time.Time
	Before, Points int
}

// ChartLength is how many games a page of a rating's chart has.
const ChartLength = 100

// GameMarks are what a list tells a player of a game beyond the game itself.
type GameMarks struct{ Message, PutOff bool }

// OpenGame is one of a player's games in play, as their front page lists it.
type OpenGame struct {
	game.Snapshot
	Marks GameMarks
}

// Following is some of the players whom someone follows.
type Following struct {
	// People has those who are online first.
	People Paged[Person]
	// Online counts all who are.
	Online int
}

// Watcher is a player who is looking at one of their games.
type Watcher struct {
	Game   game.ID
	Player account.ID
}
