package tournaments

import (
	"context"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
)

// KeepTime does whatever a tournament's dates have made due: its start, its next round or its end.
func KeepTime(ctx context.Context, t *store.Tx, id model.TournamentID) error {
	come := func(date time.Time) bool { return !date.IsZero() && !date.After(t.Time()) }
	return change(ctx, t, id, func(e *stored) error {
		switch {
		case come(e.Deadline) && e.Stage == model.Gathering:
			return e.cancel(ctx, t, model.CalledOff)
		case come(e.Deadline):
			e.Play.Closed = true
			return e.endGames(ctx, t, game.Game.Adjudicate)
		case !come(e.Due) || e.Stage != model.Gathering:
			return nil
		case len(e.Entrants) < 2:
			if err := e.cancel(ctx, t, model.TooFew); err != nil {
				return err
			}
			return e.repeat(ctx, t, e.lapses+1)
		default:
			return e.start(ctx, t)
		}
	})
}

// endGames ends each of the tournament's games in play with how. One whose time has run out ends by timeout.
func (e *stored) endGames(ctx context.Context, t *store.Tx, how func(game.Game, time.Time) game.Change) error {
	inPlay, err := t.CompetitionGamesInPlay(ctx, e.competitionID())
	if err != nil {
		return err
	}
	for _, id := range inPlay {
		g, err := games.Load(ctx, t.Queries, id)
		if err != nil {
			return err
		}
		end, late := g.Game.Expire(t.ClockTime(g.PublicID))
		if !late {
			end = how(g.Game, t.Time())
		}
		if err := games.Save(ctx, t, g, end); err != nil {
			return err
		}
	}
	return nil
}

// retire deletes the tournament's notices of kinds that no longer hold.
func (e *stored) retire(ctx context.Context, t *store.Tx, kinds ...model.NoticeKind) error {
	for _, kind := range kinds {
		outdated := query.RetireCompetitionNoticesParams{CompetitionID: e.competitionID(), Kind: kind}
		if err := t.RetireCompetitionNotices(ctx, outdated); err != nil {
			return err
		}
	}
	return nil
}

func (e *stored) end(ctx context.Context, t *store.Tx, as model.TournamentStage) error {
	e.Stage, e.Due, e.Deadline, e.Paused = as, time.Time{}, time.Time{}, false
	return e.retire(ctx, t, model.Announced, model.Repeated, model.StartSet, model.NewRound, model.LastDaySet,
		model.LastDayLifted, model.Paused, model.Resumed, model.BreakSet, model.LeftOut)
}

func (e *stored) cancel(ctx context.Context, t *store.Tx, why model.NoticeKind) error {
	if err := e.end(ctx, t, model.Cancelled); err != nil {
		return err
	}
	if err := e.endGames(ctx, t, game.Game.Void); err != nil {
		return err
	}
	return t.Tell(ctx, e.competitionID(), why, 0, e.concerned(t)...)
}

func (e *stored) finish(ctx context.Context, t *store.Tx) error {
	if err := e.keepTable(ctx, t); err != nil {
		return err
	}
	if !e.Play.Closed {
		e.ReopensUntil = t.Time().Add(e.reopenTime())
	}
	winners := store.Map(e.Winners, func(seed tournament.Seed) account.ID { return e.Entrants[seed].ID })
	others := slices.DeleteFunc(e.everyone(), func(player account.ID) bool { return slices.Contains(winners, player) })
	if err := e.end(ctx, t, model.Finished); err != nil {
		return err
	}
	if err := t.Tell(ctx, e.competitionID(), model.Champion, 0, winners...); err != nil {
		return err
	}
	return t.Tell(ctx, e.competitionID(), model.Ended, 0, others...)
}
