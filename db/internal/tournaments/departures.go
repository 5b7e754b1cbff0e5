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
)

// unattendedStart is how long a tournament waits before it starts by itself, once nobody is left to start it.
const unattendedStart = 7 * game.Day

// LeaveAll takes a player who is being suspended or deleted out of every unfinished tournament.
// Any that nobody else can run then goes on by itself. In that order, a round that a pause held is made without them.
func LeaveAll(ctx context.Context, t *store.Tx, player account.ID, cause games.Cause) error {
	entered, err := t.UnfinishedEntered(ctx, player)
	if err != nil {
		return err
	}
	for _, id := range entered {
		if err := leave(ctx, t, id, player, cause); err != nil {
			return err
		}
	}
	attended, err := t.UnfinishedAttended(ctx, player)
	if err != nil {
		return err
	}
	for _, id := range attended {
		if err := change(ctx, t, id, func(e *stored) error { return e.goOnWithout(ctx, t, player) }); err != nil {
			return err
		}
	}
	return nil
}

// LeaveClub takes someone who is no longer a club's member out of its unfinished tournaments.
// They have Left, or have been Removed.
func LeaveClub(ctx context.Context, t *store.Tx, home model.ClubID, player account.ID, how model.EntryStatus) error {
	unfinished, err := t.UnfinishedInClub(ctx, home)
	if err != nil {
		return err
	}
	for _, id := range unfinished {
		if err := change(ctx, t, id, func(e *stored) error { return e.loseMember(ctx, t, player, how) }); err != nil {
			return err
		}
	}
	return nil
}

func (e *stored) loseMember(ctx context.Context, t *store.Tx, player account.ID, how model.EntryStatus) error {
	err := t.RetireOwnCompetitionNotices(ctx, query.RetireOwnCompetitionNoticesParams{
		CompetitionID: e.competitionID(), PlayerID: player,
	})
	if err != nil {
		return err
	}
	cause := games.Voluntary
	if how == model.Removed {
		cause = games.Forced
	}
	switch {
	case e.entries[player] != model.Entered:
	case how == model.Removed && e.Stage == model.Playing:
		err = e.remove(ctx, t, player, cause)
	default: // Someone who is let back into the club before the start can join again.
		err = e.leave(ctx, t, player, cause)
	}
	if err != nil {
		return err
	}
	members, err := t.Members(ctx, e.Club)
	if err != nil {
		return err
	}
	if len(members) == 0 && e.Stage == model.Gathering { // The club is closing, so nobody could join.
		return e.cancel(ctx, t, model.CalledOff)
	}
	return e.goOnWithout(ctx, t, player)
}

// goOnWithout lets a tournament run by itself if only the departing player could manage it. One that has no
// start date gets one, and one in play that has no last day gets the latest that is allowed. A pause ends.
func (e *stored) goOnWithout(ctx context.Context, t *store.Tx, player account.ID) error {
	attended, err := e.attendedWithout(ctx, t, player)
	if err != nil || attended {
		return err
	}
	if err := e.resume(ctx, t); err != nil {
		return err
	}
	others := slices.DeleteFunc(e.everyone(), func(other account.ID) bool { return other == player })
	switch {
	case e.Stage == model.Gathering && e.Due.IsZero():
		e.Starts = startBefore(e.Deadline, t.Time())
		e.Due = e.Starts
		return t.Tell(ctx, e.competitionID(), model.StartSet, 0, others...)
	case e.Stage == model.Playing && e.Deadline.IsZero():
		e.Deadline = t.Time().Add(horizon)
		return t.Tell(ctx, e.competitionID(), model.LastDaySet, 0, others...)
	default:
		return nil
	}
}

// attendedWithout reports whether anyone but this player can run the tournament. Someone can run a club's tournament as
// long as the club has a member who is not suspended.
func (e *stored) attendedWithout(ctx context.Context, t *store.Tx, player account.ID) (bool, error) {
	if e.Club == "" {
		return e.Organiser.ID != player, nil
	}
	roster, err := t.Roster(ctx, e.Club)
	return slices.ContainsFunc(roster, func(m query.RosterRow) bool {
		return m.Role.Inside() && !m.Player.Suspended && m.Player.ID != player
	}), err
}

// startBefore chooses a start date. If the tournament has a last day, at least half of the time until then is left for
// the games.
func startBefore(deadline, now time.Time) time.Time {
	if deadline.IsZero() {
		return now.Add(unattendedStart)
	}
	return now.Add(min(unattendedStart, deadline.Sub(now)/2))
}
