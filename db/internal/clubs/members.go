package clubs

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/problem"
)

// maxClubs is how many a player may be in, and maxMembers how many one may have.
const maxClubs, maxMembers = 20, 500

// Why a change of members can be refused.
var (
	ErrTooManyClubs = problem.New(problem.Invalid, "too_many_clubs", "you can be in at most 20 clubs")
	ErrClubFull     = problem.New(problem.Invalid, "club_full", "a club has at most 500 members")
	ErrNoSuchMember = problem.New(problem.Conflict, "no_such_member", "the club has no other member of that name")
)

// JoinClub makes a player a member of a listed club, or of one whose key they have. A repeat changes nothing.
func (s Store) JoinClub(ctx context.Context, id club.ID, by account.ID, key string) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		switch _, role, err := Admit(ctx, t.Queries, id, by, key); {
		case err != nil || role.Inside():
			return err
		case role == club.Banned:
			return players.ErrRemoved
		default:
			return enrol(ctx, t, id, by, club.Ordinary)
		}
	})
}

func enrol(ctx context.Context, t *store.Tx, id club.ID, player account.ID, role club.Role) error {
	if own, err := t.ClubsOf(ctx, player); err != nil || len(own) >= maxClubs {
		return cmp.Or(err, ErrTooManyClubs)
	}
	if members, err := t.Members(ctx, id); err != nil || len(members) >= maxMembers {
		return cmp.Or(err, ErrClubFull)
	}
	return setRole(ctx, t, id, player, role)
}

func setRole(ctx context.Context, t *store.Tx, id club.ID, player account.ID, role club.Role) error {
	return t.SetRole(ctx, query.SetRoleParams{ClubID: id, PlayerID: player, Role: role, JoinedAt: t.Now})
}

// LeaveClub takes a player off its ladder too, but out of none of its tournaments.
func (s Store) LeaveClub(ctx context.Context, id club.ID, by account.ID) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		if role, err := players.RoleIn(ctx, t.Queries, id, by); err != nil || !role.Inside() {
			return err
		}
		return leave(ctx, t, id, by)
	})
}

// leave makes the oldest member an admin if none is left, and closes a club that is empty.
func leave(ctx context.Context, t *store.Tx, id club.ID, player account.ID) error {
	t.WakePlayers(player)
	err := errors.Join(
		t.DeleteMembership(ctx, query.DeleteMembershipParams{ClubID: id, PlayerID: player}), ladders.Leave(ctx, t, id, player),
		t.RetireOwnEventNotices(ctx, query.RetireOwnEventNoticesParams{EventID: match.EventID(id), PlayerID: player}),
	)
	members, membersErr := t.Members(ctx, id)
	switch err := errors.Join(err, membersErr); {
	case err != nil || slices.ContainsFunc(members, func(m query.MembersRow) bool { return m.Role == club.Admin }):
		return err
	case len(members) == 0:
		return errors.Join(t.DisownTournaments(ctx, id), t.DeleteEventNotices(ctx, match.EventID(id)), t.DeleteClub(ctx, id))
	default:
		return errors.Join(setRole(ctx, t, id, members[0].PlayerID, club.Admin), t.Tell(ctx, match.EventID(id), club.Promoted, 0, members[0].PlayerID))
	}
}

// LeaveAll takes a player out of every club and off every ladder, and erases their announcements.
func LeaveAll(ctx context.Context, t *store.Tx, player account.ID) error {
	own, err := t.ClubsOf(ctx, player)
	for _, row := range own {
		err = errors.Join(err, leave(ctx, t, row.Club.ID, player))
	}
	return errors.Join(err, ladders.Leave(ctx, t, club.SiteLadder, player), t.EraseMemberships(ctx, player), t.EraseAnnouncements(ctx, player))
}

// LeaveLadders takes a player off every ladder, and out of no club.
func LeaveLadders(ctx context.Context, t *store.Tx, player account.ID) error {
	own, err := t.ClubsOf(ctx, player)
	for _, row := range own {
		err = errors.Join(err, ladders.Leave(ctx, t, row.Club.ID, player))
	}
	return errors.Join(err, ladders.Leave(ctx, t, club.SiteLadder, player))
}

// SetRole changes another member's. Someone who is Banned can only be given none, and may then join again.
func (s Store) SetRole(ctx context.Context, id club.ID, by account.ID, name account.Key, role club.Role) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx) error {
		other, err := players.Member(ctx, t.Queries, name)
		if err != nil {
			return err
		}
		switch had, err := players.RoleIn(ctx, t.Queries, id, other.ID); {
		case err != nil || had == role:
			return err
		case other.ID == by || had.Inside() != (role != ""):
			return ErrNoSuchMember
		case role == "":
			return t.DeleteMembership(ctx, query.DeleteMembershipParams{ClubID: id, PlayerID: other.ID})
		case role == club.Banned:
			if err := leave(ctx, t, id, other.ID); err != nil {
				return err
			}
		}
		news := map[club.Role]club.NoticeKind{club.Admin: club.Promoted, club.Ordinary: club.Demoted, club.Banned: club.Expelled}[role]
		return errors.Join(setRole(ctx, t, id, other.ID, role), t.Tell(ctx, match.EventID(id), news, 0, other.ID))
	})
}
