package policy

import (
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// ActiveTime is how long a rated game keeps its player on the leaderboard.
const ActiveTime = 30 * game.Day

// Rated is a player with their rating at one pace, either live or over days.
type Rated struct {
	ID          account.ID
	Rating      rating.Rating
	Bot, Ranked bool
}

// RatedGame is a rated game or match that has ended.
type RatedGame struct {
	Players [2]Rated
	Turns   int
	// Recent is how many games between these two players have counted within game.PairDays.
	Recent int
	// Full is set once model.FullField active people have a rank.
	Full bool
}

// Uncounted says why the game does not change a seat's rating, and is empty if it does. A player without a rank cannot
// change the rating of a player with one, because anyone can make an account that loses on demand.
func (g RatedGame) Uncounted(seat game.Seat) game.Uncounted {
	switch own, other := g.Players[seat], g.Players[seat.Other()]; {
	case g.Turns < game.CountedTurns:
		return game.TooShort
	case g.Recent >= game.PairGames:
		return game.TooOften
	case own.Bot:
		return ""
	case other.Bot:
		return game.AgainstBot
	case g.Full && own.Ranked && !other.Ranked:
		return game.AgainstUnranked
	default:
		return ""
	}
}

// Meeting is a game that counted towards a rating, as one of its players sees it.
type Meeting struct {
	Opponent Rated
	Score    float64
}

// entryDeviation is the rating deviation with which Rank starts when it replays a player's games. It is lower than a
// new player's, so that someone who tries many accounts gains little from one lucky run of five games.
const entryDeviation = 120

// Rank reports whether a player's games earn them a rank, and returns the rating that they start it with. If the field
// of ranked players is full, that rating is at most what their games against ranked players support.
func Rank(player Rated, meetings []Meeting, full bool) (rating.Rating, bool) {
	open, borneOut, met := !full || player.Bot, rating.New(), map[account.ID]bool{}
	borneOut.Deviation = entryDeviation
	for _, m := range meetings {
		if open || m.Opponent.Ranked && !m.Opponent.Bot {
			met[m.Opponent.ID] = true
			borneOut = borneOut.After(rating.Result{Opponent: m.Opponent.Rating, Score: m.Score})
		}
	}
	if open {
		return player.Rating, len(met) >= model.RankOpponents
	}
	player.Rating.Points = min(player.Rating.Points, borneOut.Points)
	return player.Rating, len(met) >= model.RankedOpponentsNeeded
}
