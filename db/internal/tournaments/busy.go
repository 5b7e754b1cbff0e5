package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/tournament"
)

// holdTime is how long a live round waits for players who are in another live game. It lets them finish or
// resign that one, and is short enough for everyone else to sit through.
const holdTime = 2 * time.Minute

// hold delays a live round if any of its players is in another live game, and tells them so on that game's page. A
// round is delayed only once.
func (e *stored) hold(ctx context.Context, t *store.Tx, round []tournament.Pairing) (held bool, _ error) {
	if !e.Terms.IsLive() {
		return false, nil
	}
	var paired []account.ID
	for _, p := range round {
		if p.Result == tournament.Pending {
			paired = append(paired, e.Entrants[p.Players[0]].ID, e.Entrants[p.Players[1]].ID)
		}
	}
	busy, err := games.Busy(ctx, t, paired...)
	if err != nil || len(busy) == 0 {
		return false, err
	}
	first, err := t.HoldRound(ctx, query.HoldRoundParams{ID: e.ID, Round: int64(len(e.Play.Rounds) + 1)})
	if err != nil || first == 0 {
		return false, err
	}
	e.Due = t.Time().Add(holdTime)
	for _, player := range busy {
		if err := games.TellAtLiveGame(ctx, t, player, model.RoundWaits); err != nil {
			return false, err
		}
	}
	return true, nil
}

// forfeitBusy forfeits a pairing for whichever of its players is in another live game. That other game goes on.
func (e *stored) forfeitBusy(ctx context.Context, t *store.Tx, round, board int) error {
	seeds := e.Play.Rounds[round-1][board].Players
	first, second := e.Entrants[seeds[0]].ID, e.Entrants[seeds[1]].ID
	busy, err := games.Busy(ctx, t, first, second)
	if err != nil {
		return err
	}
	if err := t.Tell(ctx, e.competitionID(), model.RoundMissed, 0, busy...); err != nil {
		return err
	}
	result := tournament.FirstWins
	if len(busy) == 2 {
		result = tournament.BothLose
	} else if busy[0] == first {
		result = tournament.SecondWins
	}
	return e.decide(ctx, t, round, board, result, true)
}
