package games

import (
	"context"
	"math"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/handicap"
)

// Together is the latest games between two players, as one of them sees them.
type Together struct {
	Results handicap.Results
	// Strangers is set if the latest is an even game from the lobby, or one of the even rematches that followed it.
	Strangers bool
}

// LoadTogether reads a player's latest games with an opponent. However many they have played, it reads only a few.
func LoadTogether(ctx context.Context, q *query.Queries, player, opponent account.ID) (Together, error) {
	return loadTogether(ctx, q, query.ResultsTogetherParams{PlayerID: player, Opponent: opponent, EndedAt: math.MaxInt64})
}

// Together is LoadTogether for a seat, as things stood when this game ended.
func (g Stored) Together(ctx context.Context, q *query.Queries, seat game.Seat) (Together, error) {
	return loadTogether(ctx, q, query.ResultsTogetherParams{
		PlayerID: g.Player(seat), Opponent: g.Player(seat.Other()), EndedAt: g.seats[seat].EndedAt, GameID: g.ID,
	})
}

func loadTogether(ctx context.Context, q *query.Queries, asked query.ResultsTogetherParams) (found Together, _ error) {
	asked.Most = handicap.Remembered
	rows, err := q.ResultsTogether(ctx, asked)
	if err != nil {
		return found, err
	}
	for _, row := range rows {
		if row.Reason != game.Aborted && row.Reason != game.Forfeit {
			step := handicap.StepOf(game.OddsBy(row.GiverSeat, row.Odds), row.Seat)
			found.Results = append(found.Results, handicap.Result{Step: step, Outcome: row.Standing})
		}
	}
	for _, row := range rows {
		if beginsRun := row.ChallengerRun+row.AccepterRun == 0; beginsRun || row.Odds != 0 {
			found.Strangers = row.Odds == 0 && game.Origin(row.Origin) == game.FromLobby
			break
		}
	}
	return found, nil
}
