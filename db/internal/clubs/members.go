package clubs

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// maxClubs is how many clubs a player may be in, and maxMembers how many members a club may have.
const maxClubs, maxMembers = 20, 500

// These errors say why a change of members can be refused.
var (
	ErrTooManyClubs = problem.New(problem.Invalid, "too_many_clubs", "you can be in at most 20 clubs")
	ErrClubFull     = problem.New(problem.Invalid, "club_full", "a club has at most 500 members")
	ErrNoSuchMember = problem.New(problem.Conflict, "no_such_member", "the club has no other member of that name")
)

// JoinClub makes a player a member of a listed club, or of one whose key they have. A repeat changes nothing.
func (s Store) JoinClub(ctx context.Context, id model.ClubID, by account.ID, key string) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error { return join(ctx, t, id, by, key) })
}

// JoinClubAndTournament has a player join a tournament and its club, if it has one, or else neither.
func (s Store) JoinClubAndTournament(ctx context.Context, id model.TournamentID, by account.ID, key string) error {
	return results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error {
		row, err := t.TournamentByID(ctx, id)
		if err != nil {
			return store.OrMissing(err, model.ErrNotFound)
		}
		if row.ClubID != "" {
			if _, _, err := Admit(ctx, t.Queries, row.ClubID, by, key); err != nil {
				return err
			}
		}
		return tournaments.Join(ctx, t, id, by, func() error { return join(ctx, t, row.ClubID, by, key) })
	})
}

func join(ctx context.Context, t *store.Tx, id model.ClubID, by account.ID, key string) error {
	switch _, role, err := Admit(ctx, t.Queries, id, by, key); {
	case err != nil || role.Inside():
		return err
	case role == model.Banned:
		return players.ErrRemoved
	}
	if err := enrol(ctx, t, id, by, model.Ordinary); err != nil {
		return err
	}
	return ensureOwner(ctx, t, id)
}

func enrol(ctx context.Context, t *store.Tx, id model.ClubID, player account.ID, role model.ClubRole) error {
	own, err := t.ClubsOf(ctx, player)
	if err != nil {
		return err
	}
	if len(own) >= maxClubs {
		return ErrTooManyClubs
	}
	members, err := t.Members(ctx, id)
	if err != nil {
		return err
	}
	if len(members) >= maxMembers {
		return ErrClubFull
	}
	return setRole(ctx, t, id, player, role)
}

func setRole(ctx context.Context, t *store.Tx, id model.ClubID, player account.ID, role model.ClubRole) error {
	return t.SetRole(ctx, query.SetRoleParams{ClubID: id, PlayerID: player, Role: role, JoinedAt: t.Now})
}

// LeaveClub takes a player out of a club, and so off its ladder and out of its tournaments.
func (s Store) LeaveClub(ctx context.Context, id model.ClubID, by account.ID) error {
	return results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error {
		if role, err := players.RoleIn(ctx, t.Queries, id, by); err != nil || !role.Inside() {
			return err
		}
		t.Actor = by
		return leave(ctx, t, id, by, model.Left)
	})
}

// leave takes a member out of a club, which may then pass to another owner or close.
// how says whether they left or were removed, which its tournaments show.
func leave(ctx context.Context, t *store.Tx, id model.ClubID, player account.ID, how model.EntryStatus) error {
	t.WakePlayers(player)
	if err := t.DeleteMembership(ctx, query.DeleteMembershipParams{ClubID: id, PlayerID: player}); err != nil {
		return err
	}
	if err := ladders.Leave(ctx, t, id, player); err != nil {
		return err
	}
	if err := tournaments.LeaveClub(ctx, t, id, player, how); err != nil {
		return err
	}
	err := t.RetireOwnCompetitionNotices(ctx, query.RetireOwnCompetitionNoticesParams{
		CompetitionID: game.CompetitionID(id), PlayerID: player,
	})
	if err != nil {
		return err
	}
	return ensureOwner(ctx, t, id)
}

// LeaveAll takes a player out of every club and off every ladder, and erases their announcements.
func LeaveAll(ctx context.Context, t *store.Tx, player account.ID) error {
	own, err := t.ClubsOf(ctx, player)
	if err != nil {
		return err
	}
	for _, row := range own {
		if err := leave(ctx, t, row.ID, player, model.Left); err != nil {
			return err
		}
	}
	if err := ladders.Leave(ctx, t, model.SiteLadder, player); err != nil {
		return err
	}
	if err := t.EraseMemberships(ctx, player); err != nil {
		return err
	}
	return t.EraseAnnouncements(ctx, player)
}

// LeaveLadders takes a player off every ladder, and out of no club.
func LeaveLadders(ctx context.Context, t *store.Tx, player account.ID) error {
	own, err := t.ClubsOf(ctx, player)
	if err != nil {
		return err
	}
	for _, row := range own {
		if err := ladders.Leave(ctx, t, row.ID, player); err != nil {
			return err
		}
	}
	return ladders.Leave(ctx, t, model.SiteLadder, player)
}

// SetRole changes another member's role, but never the owner's. A Banned player can only be given the empty
// role, which lets them join again.
func (s Store) SetRole(
	ctx context.Context, id model.ClubID, by account.ID, name account.Key, role model.ClubRole,
) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx) error {
		other, err := players.Member(ctx, t.Queries, name)
		if err != nil {
			return err
		}
		owner, err := t.ClubOwner(ctx, id)
		if err != nil {
			return err
		}
		switch had, err := players.RoleIn(ctx, t.Queries, id, other.ID); {
		case err != nil || had == role:
			return err
		case other.ID == by || had.Inside() != (role != ""):
			return ErrNoSuchMember
		case other.ID == owner:
			return ErrOwnerStays
		case role == "":
			return t.DeleteMembership(ctx, query.DeleteMembershipParams{ClubID: id, PlayerID: other.ID})
		case role == model.Banned:
			if err := leave(ctx, t, id, other.ID, model.Removed); err != nil {
				return err
			}
		}
		news := map[model.ClubRole]model.NoticeKind{
			model.Admin: model.Promoted, model.Ordinary: model.Demoted, model.Banned: model.Expelled,
		}[role]
		if err := setRole(ctx, t, id, other.ID, role); err != nil {
			return err
		}
		return t.Tell(ctx, game.CompetitionID(id), news, 0, other.ID)
	})
}
