package challenges

import (
	"context"
	"errors"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/handicap"
)

// SuggestOdds finds the step for a player's next game with a member, which is to be live or by days. It suggests
// nothing if the name is not of someone whom they could invite.
func (s Store) SuggestOdds(
	ctx context.Context, by account.ID, name account.Key, live bool,
) (none handicap.Suggestion, _ error) {
	q := s.db.Reader
	opponent, err := players.Member(ctx, q, name)
	if errors.Is(err, players.ErrNoSuchOpponent) {
		return none, nil
	}
	if err != nil || by == 0 || opponent.ID == by || opponent.Suspended {
		return none, err
	}
	if blocked, err := players.Blocked(ctx, q, by, opponent.ID); err != nil || blocked {
		return none, err
	}
	together, err := games.LoadTogether(ctx, q, by, opponent.ID)
	if err != nil {
		return none, err
	}
	byRatings, err := stepByRatings(ctx, q, by, opponent.ID, live, s.db.Now())
	return together.Results.Suggest(byRatings), err
}

// ProposalAfter finds the step that the page of a finished game proposes to a seat. It proposes none unless the step
// moves, and none to strangers, in a competition or after a game from a position.
func ProposalAfter(
	ctx context.Context, q *query.Queries, g games.Stored, seat game.Seat, now time.Time,
) (none handicap.Suggestion, _ error) {
	end := g.Game.State
	if !end.Final() || !end.HasWinner() || end.Binding || end.Reason == game.Forfeit || end.FromPosition() {
		return none, nil
	}
	together, err := g.Together(ctx, q, seat)
	beatComputerEven := g.Level() != 0 && g.Game.Winner == seat && g.Game.Odds.Size == 0 && g.Game.MayBeatLevel()
	if err != nil || together.Strangers || !together.Results.TwoRunning() && !beatComputerEven {
		return none, err
	}
	var byStrengths handicap.Step
	if g.Level() != 0 {
		byStrengths, err = stepByLevels(ctx, q, g.Player(seat), g.Level())
	} else {
		byStrengths, err = stepByRatings(ctx, q, g.Player(seat), g.Player(seat.Other()), g.Game.IsLive(), now)
	}
	found := together.Results.Suggest(byStrengths)
	if beatComputerEven {
		found.Next = max(found.Next, 1)
	}
	if err != nil || !found.Moves() {
		return none, err
	}
	return found, nil
}

// stepByRatings goes by the two ratings for that pace or, if either is provisional, by those for the other.
func stepByRatings(
	ctx context.Context, q *query.Queries, player, opponent account.ID, live bool, now time.Time,
) (handicap.Step, error) {
	ownRow, err := q.PlayerByID(ctx, player)
	if err != nil {
		return 0, err
	}
	otherRow, err := q.PlayerByID(ctx, opponent)
	if err != nil {
		return 0, err
	}
	for _, pace := range []bool{live, !live} {
		own, other := players.PersonOf(ownRow, pace, now), players.PersonOf(otherRow, pace, now)
		if step, known := handicap.ByRatings(own.Rating, other.Rating); known {
			return step, nil
		}
	}
	return 0, nil
}

// stepByLevels takes a player to be as strong as the strongest level that they have beaten, or else as the first.
func stepByLevels(
	ctx context.Context, q *query.Queries, player account.ID, against game.Level,
) (handicap.Step, error) {
	beaten, err := q.BeatenLevels(ctx, player)
	own := game.Level(1)
	for _, level := range game.Levels() {
		if slices.Contains(beaten, level) {
			own = level
		}
	}
	return handicap.ByLevels(own, against), err
}
