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
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/tournament"
)

// These errors say why checking in, or a start that goes by it, can be refused.
var (
	ErrNotJoined  = problem.New(problem.Forbidden, "not_joined", "you are not in the tournament")
	ErrTooFewHere = problem.New(problem.Conflict, "too_few_here", "fewer than two players have checked in")
)

// stillHere reports whether a check-in holds. It lapses on the hour, when the tournament's revision changes too.
func stillHere(checkedIn, now time.Time) bool {
	return !checkedIn.Before(now.Truncate(ratingsAge).Add(-model.CheckInLife))
}

// checksIn reports whether the tournament notes who is there for its start.
func (e *stored) checksIn() bool { return e.Stage == model.Gathering && e.Terms.IsLive() }

// CheckIn says that an entrant is there. Before a live tournament's start the page shows it. After any start, it brings
// back someone who was left out. Nobody needs it to be paired otherwise.
func (s Store) CheckIn(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		return change(ctx, t, id, func(e *stored) error {
			switch {
			case e.entries[by] != model.Entered:
				return ErrNotJoined
			case e.Stage.Over():
				return ErrOver
			case e.checksIn():
				return t.CheckIn(ctx, query.CheckInParams{TournamentID: id, PlayerID: by, CheckedInAt: t.Now})
			default:
				return e.bringBack(ctx, t, e.seedOf(by))
			}
		})
	})
}

// startWithThoseHere starts a live tournament for those who have checked in, and whoever starts it. The others lose
// their places in a knockout, and are otherwise left out until they come.
func (e *stored) startWithThoseHere(ctx context.Context, t *store.Tx) error {
	missing := func(p model.Entrant) bool { return !p.Here && p.ID != t.Actor }
	var absent []account.ID
	for _, p := range e.Entrants {
		if missing(p) {
			absent = append(absent, p.ID)
		}
	}
	if len(e.Entrants)-len(absent) < 2 {
		return ErrTooFewHere
	}
	if e.Format != tournament.Knockout {
		if err := e.start(ctx, t); err != nil {
			return err
		}
		return e.leaveOut(ctx, t, absent...)
	}
	for _, player := range absent {
		if err := e.withdraw(ctx, t, player, model.Left, games.Forced); err != nil {
			return err
		}
	}
	e.Entrants = slices.DeleteFunc(e.Entrants, missing)
	e.Play.Left = make([]bool, len(e.Entrants))
	if err := t.Tell(ctx, e.competitionID(), model.NotCheckedIn, 0, absent...); err != nil {
		return err
	}
	return e.start(ctx, t)
}

// noShows lists those who have lost a game by not being there. Someone who called it off was there.
func noShows(g games.Stored) (absent []account.ID) {
	end := g.Game.State
	for _, seat := range game.Seats() {
		forfeited := end.Reason == game.Forfeit && end.Winner != seat && !end.AbortedBy.Has(seat)
		if forfeited || end.Absent.Has(seat) {
			absent = append(absent, g.Player(seat))
		}
	}
	return absent
}

// leavesOutNoShows reports whether a no-show would be kept from any round. In a round robin by days, the other rounds
// are mostly in play already.
func (e *stored) leavesOutNoShows() bool {
	applies := e.Format == tournament.Swiss || e.Format == tournament.RoundRobin && e.Terms.IsLive()
	return applies && !e.Play.Closed && len(e.Play.Rounds) < e.Length(len(e.Entrants))
}

// leaveOut keeps players from the rounds to come, and tells them how to come back. A bot could not be told.
func (e *stored) leaveOut(ctx context.Context, t *store.Tx, absent ...account.ID) error {
	for _, player := range absent {
		if e.entries[player] != model.Entered || e.Entrants[e.seedOf(player)].Bot {
			continue
		}
		e.Play.LeftOut[e.seedOf(player)] = true
		if err := t.SetLeftOut(ctx, query.SetLeftOutParams{TournamentID: e.ID, PlayerID: player, LeftOut: true}); err != nil {
			return err
		}
		if err := t.Tell(ctx, e.competitionID(), model.LeftOut, 0, player); err != nil {
			return err
		}
	}
	return nil
}

// bringBack undoes leaveOut, for any of those seeds that it holds for.
func (e *stored) bringBack(ctx context.Context, t *store.Tx, seeds ...tournament.Seed) error {
	for _, seed := range seeds {
		if !e.Play.LeftOut[seed] {
			continue
		}
		delete(e.Play.LeftOut, seed)
		player := e.Entrants[seed].ID
		if err := t.SetLeftOut(ctx, query.SetLeftOutParams{TournamentID: e.ID, PlayerID: player}); err != nil {
			return err
		}
		t.WakePlayers(player)
		err := t.RetireOwnCompetitionNotice(ctx, query.RetireOwnCompetitionNoticeParams{
			CompetitionID: e.competitionID(), PlayerID: player, Kind: model.LeftOut,
		})
		if err != nil {
			return err
		}
	}
	return nil
}
