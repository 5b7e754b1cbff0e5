package reviews

import (
	"cmp"
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/review"
)

const (
	// formGames is how many of a player's latest games show their form, and leastTurns how many of their turns in one
	// must have counted.
	formGames, leastTurns = 10, 10
	// worstOfGame is how many of a game's marked turns count towards the commonest kind of mistake.
	worstOfGame = 3
)

// Form sums up how a player has played in their latest reviewed games.
func (s Store) Form(ctx context.Context, player account.ID) (model.Form, error) {
	rows, err := s.db.Reader.LatestReviews(ctx, query.LatestReviewsParams{PlayerID: player, Limit: formGames})
	if err != nil {
		return model.Form{}, err
	}
	form := model.Form{Themes: map[review.Theme]int{}}
	for _, g := range rows {
		verdicts, err := ReadVerdicts(cmp.Or(g.Earlier, g.Verdicts))
		if err != nil {
			return form, store.Damaged("review", err)
		}
		order := int(g.Seat ^ g.FirstSeat)
		tally := verdicts.Tally(order)
		if tally.Turns < leastTurns {
			continue
		}
		form.Games, form.Turns, form.Slips = form.Games+1, form.Turns+tally.Turns, form.Slips+tally.Slips
		if g.Earlier != "" {
			continue
		}
		kept, err := s.Explanations(ctx, g.PublicID)
		if err != nil {
			return form, err
		}
		worst := verdicts.Worst(order)
		for _, ply := range worst[:min(len(worst), worstOfGame)] {
			if e, known := kept[ply]; !known {
				form.Unexplained = append(form.Unexplained, model.Blunder{Game: g.PublicID, Ply: ply + 1})
			} else if e.Reason.Given() {
				form.Themes[e.Reason.Theme()]++
			}
		}
	}
	return form, nil
}
