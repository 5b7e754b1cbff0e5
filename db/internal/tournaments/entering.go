package tournaments

import (
	"context"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/tournament"
)

// maxEntered is how many unfinished tournaments a player may be in.
const maxEntered = 50

// These errors say why joining can be refused, besides the tournament's stage and its club.
var (
	ErrFull = problem.New(problem.Invalid, "tournament_full",
		"a round robin has at most 24 players, and any other tournament 256")
	ErrTooManyEntered = problem.New(problem.Invalid, "too_many_entered",
		"you can be in at most 50 unfinished tournaments")
	ErrNoBots    = problem.New(problem.Forbidden, "no_bots", "a bot can join only a tournament that was made with bots=on")
	ErrOutOfBand = problem.New(problem.Forbidden, "out_of_band", "your rating is outside the tournament's band")
)

// JoinTournament enters a player, or brings back one who was left out. A repeat changes nothing.
func (s Store) JoinTournament(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.write(ctx, func(ctx context.Context, t *store.Tx) error { return Join(ctx, t, id, by, nil) })
}

// Join is JoinTournament as part of a larger write. For a player who is not in the tournament's club, it calls
// joinClub once nothing else can refuse them, and before it has stored anything. If that is nil, they are refused.
func Join(ctx context.Context, t *store.Tx, id model.TournamentID, by account.ID, joinClub func() error) error {
	return change(ctx, t, id, func(e *stored) error {
		player, err := t.PlayerByID(ctx, by)
		if err != nil {
			return err
		}
		switch seed := e.seedOf(by); {
		case player.Suspended:
			return players.ErrSuspended
		case e.Stage.Over():
			return ErrOver
		case e.Play.LeftOut[seed]:
			return e.bringBack(ctx, t, seed)
		case !e.Joinable() || e.entries[by] == model.Left:
			return ErrBegun
		case e.entries[by] == model.Entered:
			return nil
		case e.entries[by] == model.Removed:
			return players.ErrRemoved
		}
		role, err := players.RoleIn(ctx, t.Queries, e.Club, by)
		if err != nil {
			return err
		}
		outsider := e.Club != "" && !role.Inside()
		if outsider && joinClub == nil {
			return model.ErrNotMember
		}
		if err := e.checkEntrant(ctx, t, player); err != nil {
			return err
		}
		if outsider {
			if err := joinClub(); err != nil {
				return err
			}
		}
		if e.Stage == model.Gathering {
			return t.SetEntry(ctx, query.SetEntryParams{TournamentID: id, PlayerID: by, Entry: model.Entered})
		}
		return e.addLatecomer(ctx, t, player)
	})
}

// checkEntrant refuses a player whom the tournament is not for, or has no room for.
func (e *stored) checkEntrant(ctx context.Context, t *store.Tx, player query.Player) error {
	entered, err := t.UnfinishedEntered(ctx, player.ID)
	if err != nil {
		return err
	}
	switch {
	case player.Bot && !e.Bots:
		return ErrNoBots
	case !inBand(e.TournamentSetup, player, t.Time()):
		return ErrOutOfBand
	case len(e.Entrants) >= e.MaxPlayers():
		return ErrFull
	case len(entered) >= maxEntered:
		return ErrTooManyEntered
	default:
		return nil
	}
}

// inBand goes by the player's rating at the tournament's pace, as it is shown.
func inBand(setup model.TournamentSetup, player query.Player, now time.Time) bool {
	return setup.Band.Holds(players.PersonOf(player, setup.Terms.IsLive(), now).Rating.Whole())
}

// addLatecomer gives a player the last seed. They are paired from the next round, and score nothing for those before.
func (e *stored) addLatecomer(ctx context.Context, t *store.Tx, player query.Player) error {
	seed, person := tournament.Seed(len(e.Entrants)), players.PersonOf(player, e.Terms.IsLive(), t.Time())
	e.Entrants = append(e.Entrants, model.Entrant{Person: person, Entry: model.Entered, Latecomer: true})
	e.entries[player.ID], e.Play.Left = model.Entered, append(e.Play.Left, false)
	return t.AddLatecomer(ctx, query.AddLatecomerParams{TournamentID: e.ID, PlayerID: player.ID, Seed: seed})
}

// LeaveTournament forfeits all that a player has still to play in it.
func (s Store) LeaveTournament(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.Actor = by
		return leave(ctx, t, id, by, games.Voluntary)
	})
}

func leave(ctx context.Context, t *store.Tx, id model.TournamentID, player account.ID, cause games.Cause) error {
	return change(ctx, t, id, func(e *stored) error {
		switch {
		case e.Stage.Over():
			return ErrOver
		case e.entries[player] != model.Entered:
			return nil
		default:
			return e.leave(ctx, t, player, cause)
		}
	})
}

// leave withdraws an entrant, and tells the others if the tournament has begun.
func (e *stored) leave(ctx context.Context, t *store.Tx, player account.ID, cause games.Cause) error {
	if err := e.withdraw(ctx, t, player, model.Left, cause); err != nil || e.Stage == model.Gathering {
		return err
	}
	return t.Tell(ctx, e.competitionID(), model.Departure, player, e.concerned(t)...)
}

// remove withdraws an entrant against their will, and tells everyone.
func (e *stored) remove(ctx context.Context, t *store.Tx, player account.ID, cause games.Cause) error {
	if err := e.withdraw(ctx, t, player, model.Removed, cause); err != nil {
		return err
	}
	if err := t.Tell(ctx, e.competitionID(), model.Disqualified, 0, player); err != nil {
		return err
	}
	others := slices.DeleteFunc(e.concerned(t), func(other account.ID) bool { return other == player })
	return t.Tell(ctx, e.competitionID(), model.Withdrawal, player, others...)
}

func (e *stored) withdraw(
	ctx context.Context, t *store.Tx, player account.ID, how model.EntryStatus, cause games.Cause,
) error {
	e.entries[player] = how
	e.Play.Left[e.seedOf(player)] = true
	if err := e.bringBack(ctx, t, e.seedOf(player)); err != nil { // They are no longer asked to come back.
		return err
	}
	if e.Stage == model.Gathering && how == model.Left {
		return t.DeleteEntrant(ctx, query.DeleteEntrantParams{TournamentID: e.ID, PlayerID: player})
	}
	inPlay, err := games.InPlay(ctx, t.Queries, player)
	if err != nil {
		return err
	}
	for _, g := range inPlay {
		if g.CompetitionID != e.competitionID() {
			continue
		}
		if err := games.Leave(ctx, t, g, player, cause); err != nil {
			return err
		}
	}
	return t.SetEntry(ctx, query.SetEntryParams{TournamentID: e.ID, PlayerID: player, Entry: how})
}
