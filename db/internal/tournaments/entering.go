package tournaments

import (
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/problem"
)

// maxEntered is how many unfinished tournaments a player may be in.
const maxEntered = 50

// Why joining can be refused, besides the tournament's stage and its club.
var (
	ErrFull = problem.New(problem.Invalid, "tournament_full",
		"a round robin has at most 24 players, and any other tournament 256")
	ErrTooManyEntered = problem.New(problem.Invalid, "too_many_entered",
		"you can be in at most 50 unfinished tournaments")
)

// JoinTournament enters a player. A repeat changes nothing.
func (s Store) JoinTournament(ctx context.Context, id club.TournamentID, by account.ID) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return change(ctx, t, id, func(e *stored) error {
			role, clubErr := players.RoleIn(ctx, t.Queries, e.Club, by)
			entered, enteredErr := t.UnfinishedEntered(ctx, by)
			switch err := errors.Join(clubErr, enteredErr, players.CheckActive(ctx, t, by)); {
			case err != nil:
				return err
			case e.Stage.Over():
				return ErrOver
			case e.Stage != club.Gathering:
				return ErrBegun
			case e.entries[by] == club.Entered:
				return nil
			case e.entries[by] == club.Removed:
				return players.ErrRemoved
			case e.Club != "" && !role.Inside():
				return players.ErrNotMember
			case len(e.Entrants) >= e.MaxPlayers():
				return ErrFull
			case len(entered) >= maxEntered:
				return ErrTooManyEntered
			default:
				return t.SetEntry(ctx, query.SetEntryParams{TournamentID: id, PlayerID: by, Entry: club.Entered})
			}
		})
	})
}

// LeaveTournament forfeits all that a player has still to play in it.
func (s Store) LeaveTournament(ctx context.Context, id club.TournamentID, by account.ID) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.Actor = by
		return leave(ctx, t, id, by)
	})
}

func leave(ctx context.Context, t *store.Tx, id club.TournamentID, player account.ID) error {
	return change(ctx, t, id, func(e *stored) error {
		switch {
		case e.Stage.Over():
			return ErrOver
		case e.entries[player] != club.Entered:
			return nil
		case e.Stage == club.Gathering:
			return e.withdraw(ctx, t, player, club.Left)
		default:
			return errors.Join(e.withdraw(ctx, t, player, club.Left), t.Tell(ctx, e.event(), club.Departure, player, e.concerned(t)...))
		}
	})
}

// LeaveAll takes a player out of every unfinished tournament, and cancels those of theirs that
// have not begun. One that has begun goes on, and if nobody is left to manage it, gets the latest last day.
func LeaveAll(ctx context.Context, t *store.Tx, player account.ID) error {
	entered, enteredErr := t.UnfinishedEntered(ctx, player)
	organised, organisedErr := t.UnfinishedOrganised(ctx, player)
	err := errors.Join(enteredErr, organisedErr)
	for _, id := range organised {
		err = errors.Join(err, change(ctx, t, id, func(e *stored) error {
			if e.Stage != club.Gathering {
				return e.orphan(ctx, t)
			}
			entered = slices.DeleteFunc(entered, func(other club.TournamentID) bool { return other == id })
			return e.cancel(ctx, t, club.CalledOff)
		}))
	}
	for _, id := range entered {
		err = errors.Join(err, leave(ctx, t, id, player))
	}
	return err
}

func (e *stored) orphan(ctx context.Context, t *store.Tx) error {
	if e.Club != "" || !e.Deadline.IsZero() {
		return nil
	}
	e.Deadline = t.Time().Add(horizon)
	return t.Tell(ctx, e.event(), club.LastDaySet, 0, e.concerned(t)...)
}

func (e *stored) withdraw(ctx context.Context, t *store.Tx, player account.ID, how club.Entry) error {
	e.entries[player] = how
	e.Play.Left[slices.IndexFunc(e.Entrants, func(p club.Entrant) bool { return p.ID == player })] = true
	if e.Stage == club.Gathering && how == club.Left {
		return t.DeleteEntrant(ctx, query.DeleteEntrantParams{TournamentID: e.ID, PlayerID: player})
	}
	inPlay, err := games.InPlay(ctx, t.Queries, player)
	for _, g := range inPlay {
		if err == nil && g.EventID == e.event() {
			err = games.Leave(ctx, t, g, player)
		}
	}
	return errors.Join(err, t.SetEntry(ctx, query.SetEntryParams{TournamentID: e.ID, PlayerID: player, Entry: how}))
}
