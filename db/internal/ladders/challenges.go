package ladders

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// A player can challenge the nearest free players above them, as many as reach. They can be the challenger in maxGames
// games at once, and the defender in as many more.
const reach, maxGames = 3, 3

// ErrOutOfReach refuses a challenge on a ladder.
var ErrOutOfReach = problem.New(problem.Conflict, "out_of_reach", "you cannot challenge that player on this ladder now")

// gamesOn lists a player's games in play on a ladder, and counts those that they began.
func gamesOn(
	ctx context.Context, q *query.Queries, id model.ClubID, player account.ID,
) (all []query.LadderGamesOfRow, begun int, _ error) {
	all, err := q.LadderGamesOf(ctx, query.LadderGamesOfParams{PlayerID: player, CompetitionID: game.CompetitionID(id)})
	for _, g := range all {
		if g.Seat == game.Challenger {
			begun++
		}
	}
	return all, begun, err
}

// markReach fills in whom the viewer is playing, and whom they can challenge.
func markReach(ctx context.Context, q *query.Queries, ladder *model.Ladder, viewer account.ID) error {
	own, begun, err := gamesOn(ctx, q, ladder.ID, viewer)
	if err != nil {
		return err
	}
	ladder.Full = begun >= maxGames
	for i, left := len(ladder.Rungs)-1, reach; i >= 0; i-- {
		rung := &ladder.Rungs[i]
		if j := slices.IndexFunc(own, func(g query.LadderGamesOfRow) bool { return g.OtherID == rung.ID }); j >= 0 {
			rung.Game = own[j].PublicID
		}
		if above := ladder.Place - rung.Place; above <= 0 || above > placesAbove || left == 0 || ladder.Full {
			continue
		}
		if rung.Game == "" && !rung.Away {
			if rung.Open, err = free(ctx, q, ladder.ID, rung.ID); err != nil {
				return err
			}
		}
		if rung.Open || rung.Game != "" {
			left--
		}
	}
	return nil
}

// free reports whether a player can defend another game. Blocks are ignored, since they would let the top player shut
// out every challenger, and let a challenger skip whomever they liked.
func free(ctx context.Context, q *query.Queries, id model.ClubID, player account.ID) (bool, error) {
	all, begun, err := gamesOn(ctx, q, id, player)
	return len(all)-begun < maxGames, err
}

// Climb begins a game with someone above the player on a ladder. A repeat leads to the same game.
func (s Store) Climb(ctx context.Context, id model.ClubID, by account.ID, name account.Key) (game.ID, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (game.ID, error) {
		ladder, public, err := load(ctx, t.Queries, id, by, t.Time())
		if err != nil {
			return "", err
		}
		other, err := players.Member(ctx, t.Queries, name)
		if err != nil {
			return "", err
		}
		i := slices.IndexFunc(ladder.Rungs, func(r model.Rung) bool { return r.ID == other.ID && (r.Open || r.Game != "") })
		if i < 0 {
			return "", ErrOutOfReach
		}
		if err := games.CheckRoom(ctx, t, by, other.ID); err != nil || !ladder.Rungs[i].Open {
			return ladder.Rungs[i].Game, err
		}
		terms := model.LadderTerms()
		terms.Public, t.Actor = public, by
		g, err := games.Add(ctx, t, games.New{
			Game: terms.NewGame(game.Match{}), Players: [2]account.ID{by, other.ID}, Origin: game.FromLadder,
			Competition: game.Competition{ID: game.CompetitionID(id), Name: ladder.Club},
		})
		if err != nil {
			return "", err
		}
		if err := markActive(ctx, t, id, by); err != nil {
			return "", err
		}
		if err := markActive(ctx, t, id, other.ID); err != nil {
			return "", err
		}
		return g.PublicID, games.Notify(ctx, t, g, game.Accepter, model.Climbing)
	})
}
