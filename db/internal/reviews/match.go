package reviews

import (
	"context"
	"slices"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
)

// playedMatch lists the games of a match that was played here. Whoever may see one of them may see them all.
func playedMatch(g game.Snapshot) []model.ReplayedGame {
	return store.Map(g.MatchGames, func(part game.MatchGame) model.ReplayedGame {
		played := record.Of(game.Snapshot{View: game.View{State: part.State}, Names: g.Names})
		return model.ReplayedGame{
			ID: part.ID, Names: played.Names, Score: played.Score, Result: played.Result, Playing: !part.Over(),
		}
	})
}

// importedMatch lists the games of an import's match. A record does not name its match, so these are the owner's
// imports that stand next to it, and whose scores follow one from another.
func importedMatch(ctx context.Context, q *query.Queries, id game.ID) ([]model.ReplayedGame, error) {
	rows, err := q.ImportsOfOnePairing(ctx, id)
	if err != nil {
		return nil, err
	}
	games := store.Map(rows, func(row query.ImportsOfOnePairingRow) model.ReplayedGame {
		return model.ReplayedGame{
			ID: row.ID, Names: [2]string{row.FirstName, row.SecondName},
			Score: game.Score{row.FirstScore, row.SecondScore}, Result: row.Result,
		}
	})
	match := slices.Clone(matchAround(games, id))
	slices.Reverse(games) // A player's history is downloaded with its latest game first.
	if backwards := matchAround(games, id); len(backwards) > len(match) {
		return backwards, nil
	}
	return match, nil
}

// matchAround is the longest part of a list that has the game with that ID, and in which each game follows the last.
func matchAround(games []model.ReplayedGame, id game.ID) []model.ReplayedGame {
	first := slices.IndexFunc(games, func(g model.ReplayedGame) bool { return g.ID == id })
	if first < 0 {
		return nil
	}
	last := first
	for first > 0 && follows(games[first], games[first-1]) {
		first--
	}
	for last+1 < len(games) && follows(games[last+1], games[last]) {
		last++
	}
	return games[first : last+1]
}

// possibleGains has the points that each result can give to the first player and to the second.
var possibleGains = map[record.Result][]game.Score{
	record.FirstWins:  {{1, 0}, {2, 0}},
	record.SecondWins: {{0, 1}, {0, 2}},
	record.Drawn:      {{0, 0}},
}

// follows reports whether a game begins at a score that the one before could have left. Either player may start it.
func follows(next, before model.ReplayedGame) bool {
	for _, seat := range game.Seats() {
		score := next.Score.For(seat)
		gain := game.Score{score[0] - before.Score[0], score[1] - before.Score[1]}
		if next.Names[seat] == before.Names[0] && slices.Contains(possibleGains[before.Result], gain) {
			return true
		}
	}
	return false
}
