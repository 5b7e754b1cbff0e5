package policy

import (
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// ActiveTime is how long a rated game keeps its player on the leaderboard.
const ActiveTime = 30 * game.Day

// Rated is a player as the ratings of one pace see them.
type Rated struct {
	ID          account.ID
	Rating      rating.Rating
	Bot, Ranked bool
}

// RatedGame is one that has ended, or a match.
type RatedGame struct {
	Players [2]Rated
	Turns   int
	// Recent is how many of the pair's have counted within game.PairDays.
	Recent int
	// Full is set once model.FullField active people have a rank.
	Full bool
}

// Uncounted is why the game leaves a seat's rating alone, or else empty. Anyone can make an
// account that loses on demand, so those without a rank cannot move a rating that has one.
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

// Meeting is a game that counted, from one player's side.
type Meeting struct {
	Opponent Rated
	Score    float64
}

// entryDeviation is the doubt from which the meetings are replayed. It is less than a new player's, so that
// the luckiest of many accounts gains little by five games.
const entryDeviation = 120

// Rank reports whether some meetings earn a player a rank, and the rating that it begins with.
// In a full field that is no more than the meetings with ranked people bear out.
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
