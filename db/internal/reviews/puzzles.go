package reviews

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/rating"
)

// firstPoints is the rating that a puzzle of each grade starts with. Its deviation starts at firstDeviation.
var firstPoints = map[puzzle.Grade]float64{puzzle.Easy: 1200, puzzle.Medium: 1500, puzzle.Hard: 1800}

const firstDeviation = 200

// Solving returns a player's or a visitor's progress with the puzzles, and with this one.
func (s Store) Solving(ctx context.Context, player account.ID, p puzzle.Puzzle) (model.PuzzleProgress, error) {
	return solving(ctx, s.db.Reader, player, p)
}

func solving(ctx context.Context, q *query.Queries, player account.ID, p puzzle.Puzzle) (model.PuzzleProgress, error) {
	progress := model.PuzzleProgress{Rating: rating.New(), Puzzle: rating.Rating{
		Points: firstPoints[p.Grade], Deviation: firstDeviation, Volatility: rating.New().Volatility,
	}}
	switch own, err := q.Solver(ctx, player); {
	case err == nil:
		progress.Rating = rating.Rating{Points: own.Rating, Deviation: own.Deviation, Volatility: own.Volatility}
		progress.Streak, progress.BestStreak = own.Streak, own.BestStreak
	case !errors.Is(err, sql.ErrNoRows):
		return model.PuzzleProgress{}, err
	}
	switch its, err := q.PuzzleRating(ctx, p.Position.String()); {
	case err == nil:
		progress.Puzzle = rating.Rating{Points: its.Rating, Deviation: its.Deviation, Volatility: its.Volatility}
	case !errors.Is(err, sql.ErrNoRows):
		return model.PuzzleProgress{}, err
	}
	gain, err := q.Try(ctx, query.TryParams{PlayerID: player, Exercise: p.Position.String()})
	progress.Gain, progress.Tried = gain, err == nil
	return progress, store.OrMissing(err, nil)
}

// TryPuzzle rates a player's first try at a puzzle as a game between the two. A later try changes nothing.
func (s Store) TryPuzzle(ctx context.Context, player account.ID, p puzzle.Puzzle, solved bool) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		before, err := solving(ctx, t.Queries, player, p)
		if err != nil || before.Tried {
			return err
		}
		score, streak := 0.0, 0
		if solved {
			score, streak = 1, before.Streak+1
		}
		own := before.Rating.After(rating.Result{Opponent: before.Puzzle, Score: score})
		its := before.Puzzle.After(rating.Result{Opponent: before.Rating, Score: 1 - score})
		err = t.AddTry(ctx, query.AddTryParams{
			PlayerID: player, Exercise: p.Position.String(), Gain: own.Whole() - before.Rating.Whole(),
		})
		if err != nil {
			return err
		}
		err = t.SavePuzzleRating(ctx, query.SavePuzzleRatingParams{
			Position: p.Position.String(), Rating: its.Points, Deviation: its.Deviation, Volatility: its.Volatility,
		})
		if err != nil {
			return err
		}
		return t.SaveSolver(ctx, query.SaveSolverParams{
			PlayerID: player, Rating: own.Points, Deviation: own.Deviation, Volatility: own.Volatility, Streak: streak,
			BestStreak: max(streak, before.BestStreak),
		})
	})
}

// Tries lists what a player has tried: a puzzle by its position, and a blunder of theirs by its game and turn.
func (s Store) Tries(ctx context.Context, player account.ID) ([]string, error) {
	return s.db.Reader.TriesOf(ctx, player)
}

// FittingPuzzles lists all puzzles, the nearest to a player's rating first, and those that they have tried last.
func (s Store) FittingPuzzles(ctx context.Context, player account.ID) (all []puzzle.Number, _ error) {
	own, err := s.Solving(ctx, player, puzzle.Puzzle{})
	if err != nil {
		return nil, err
	}
	tried, err := s.db.Reader.TriesOf(ctx, player)
	if err != nil {
		return nil, err
	}
	rated, err := s.db.Reader.PuzzleRatings(ctx)
	if err != nil {
		return nil, err
	}
	points, gaps := map[string]float64{}, map[puzzle.Number]float64{}
	for _, row := range rated {
		points[row.Position] = row.Rating
	}
	for _, position := range tried {
		points[position] = math.MaxFloat64
	}
	for n := puzzle.Number(1); n.Valid(); n++ {
		p := n.Puzzle()
		all = append(all, n)
		gaps[n] = math.Abs(cmp.Or(points[p.Position.String()], firstPoints[p.Grade]) - own.Rating.Points)
	}
	rand.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	slices.SortStableFunc(all, func(a, b puzzle.Number) int { return cmp.Compare(gaps[a], gaps[b]) })
	return all, nil
}
