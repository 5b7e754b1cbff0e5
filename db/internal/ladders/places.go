package ladders

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// shift moves the rungs between the places highest and lowest down by the given number of places, or up if it is
// negative. A place that is kept for a player who has left moves with the rung above it.
func shift(ctx context.Context, t *store.Tx, id model.ClubID, highest, lowest, down int) error {
	move := query.ShiftRungsParams{ClubID: id, Down: down, Highest: highest, Lowest: lowest}
	if err := t.ShiftRungs(ctx, move); err != nil {
		return err
	}
	return t.ShiftVacatedPlaces(ctx, query.ShiftVacatedPlacesParams(move))
}

// raise moves a player up, and all whom they pass one place down.
func raise(ctx context.Context, t *store.Tx, id model.ClubID, player account.ID, from, to int) error {
	if err := shift(ctx, t, id, to, from-1, 1); err != nil {
		return err
	}
	return t.SetPlace(ctx, query.SetPlaceParams{ClubID: id, PlayerID: player, Place: to})
}

// Leave is LeaveLadder within a write. The player's place is kept for each of their games in play, so
// that leaving denies no opponent what a win would bring.
func Leave(ctx context.Context, t *store.Tx, id model.ClubID, player account.ID) error {
	place, err := placeOf(ctx, t.Queries, id, player)
	if err != nil || place == 0 {
		return err
	}
	inPlay, _, err := gamesOn(ctx, t.Queries, id, player)
	if err != nil {
		return err
	}
	for _, g := range inPlay {
		vacated := query.VacatePlaceParams{GameID: g.GameID, PlayerID: player, ClubID: id, Place: place}
		if err := t.VacatePlace(ctx, vacated); err != nil {
			return err
		}
	}
	if err := t.DeleteRung(ctx, query.DeleteRungParams{ClubID: id, PlayerID: player}); err != nil {
		return err
	}
	return shift(ctx, t, id, place, model.All, -1)
}
