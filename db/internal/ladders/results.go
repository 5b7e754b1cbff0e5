package ladders

import (
	"context"

	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// RecordResults moves the players of the games that a write has ended. Every winner climbs before anyone is
// taken off for a forfeit, since one player may have forfeited several of the games.
func RecordResults(ctx context.Context, t *store.Tx, ended []games.Stored) error {
	for _, g := range ended {
		if err := reward(ctx, t, g); err != nil {
			return err
		}
		if err := t.DeleteVacatedPlaces(ctx, g.ID); err != nil {
			return err
		}
	}
	for _, g := range ended {
		for _, seat := range game.Seats() {
			if err := release(ctx, t, g, seat); err != nil {
				return err
			}
		}
	}
	return nil
}

// reward gives a game's winner the loser's place if that is higher, even if the loser has since left the ladder.
func reward(ctx context.Context, t *store.Tx, g games.Stored) error {
	if !g.Game.HasWinner() {
		return nil
	}
	id, winner, loser := model.ClubID(g.CompetitionID), g.Player(g.Game.Winner), g.Player(g.Game.Winner.Other())
	from, err := placeOf(ctx, t.Queries, id, winner)
	if err != nil {
		return err
	}
	held, err := placeOf(ctx, t.Queries, id, loser)
	if err != nil {
		return err
	}
	vacated, err := t.VacatedPlace(ctx, query.VacatedPlaceParams{GameID: g.ID, PlayerID: loser})
	if store.OrMissing(err, nil) != nil {
		return err
	}
	to := held
	if vacated != 0 && (held == 0 || vacated < held) {
		to = vacated
	}
	if to == 0 || to > from {
		return nil
	}

	if err := raise(ctx, t, id, winner, from, to); err != nil {
		return err
	}
	// The loser's other opponents now play for the place below this winner's.
	err = t.LowerVacatedPlaces(ctx, query.LowerVacatedPlacesParams{ClubID: id, PlayerID: loser, Place: to})
	if err != nil || to == from {
		return err
	}
	if err := t.Tell(ctx, g.CompetitionID, model.Climbed, loser, winner); err != nil || to != held {
		return err
	}
	return t.Tell(ctx, g.CompetitionID, model.Overtaken, winner, loser)
}

// release takes a seat's player off the ladder if they forfeited the game. Otherwise it notes that they are not idle.
func release(ctx context.Context, t *store.Tx, g games.Stored, seat game.Seat) error {
	id, player, end := model.ClubID(g.CompetitionID), g.Player(seat), g.Game.State
	place, err := placeOf(ctx, t.Queries, id, player)
	if err != nil || place == 0 {
		return err
	}
	if absent := end.Reason == game.Aborted || end.Reason == game.Forfeit && seat != end.Winner; !absent {
		return markActive(ctx, t, id, player)
	}
	if err := Leave(ctx, t, id, player); err != nil {
		return err
	}
	return t.Tell(ctx, g.CompetitionID, model.FellOff, 0, player)
}
