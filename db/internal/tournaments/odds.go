package tournaments

import (
	"context"

	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/handicap"
	"zarsiztavla/engine/problem"
)

// ErrOdds refuses odds to a tournament that is rated, or is not a club's.
var ErrOdds = problem.New(problem.Invalid, "tournament_odds", "only a club's unrated tournament can be played at odds")

// termsOf returns the terms of a pairing's next game, in which those two have the seats. At odds, the step comes from
// their ratings as they stand, provisional or not, as their seeds do. A pairing that is played again keeps its step.
func (e *stored) termsOf(
	ctx context.Context, t *store.Tx, round, board int, challenger, accepter model.Entrant,
) (game.Terms, error) {
	terms := e.Terms
	if !e.AtOdds {
		return terms, nil
	}
	step := handicap.ForLead(challenger.Rating.Points - accepter.Rating.Points)
	id, err := t.PairingGame(ctx, query.PairingGameParams{CompetitionID: e.competitionID(), Round: round, Board: board})
	if err := store.OrMissing(err, nil); err != nil {
		return terms, err
	}
	if id != "" {
		earlier, err := games.Load(ctx, t.Queries, id)
		if err != nil {
			return terms, err
		}
		step = handicap.StepOf(earlier.Game.Odds, earlier.SeatOf(challenger.ID))
	}
	terms.Odds = step.Odds(game.Challenger)
	return terms, nil
}
