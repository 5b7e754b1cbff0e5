package clubs

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// These errors say why something that concerns a club's owner can be refused.
var (
	ErrNotOwner   = problem.New(problem.Forbidden, "not_owner", "only the club's owner can do that")
	ErrOwnerStays = problem.New(problem.Forbidden, "owner_stays", "the club's owner cannot be removed or demoted")
	ErrUnfitOwner = problem.New(problem.Invalid, "unfit_owner", "a bot or a suspended player cannot own a club")
)

// unfitness is 0 for a player who can be given a club. A club that has no such member falls to the least unfit.
func unfitness(suspended, bot bool) (rank int) {
	if suspended {
		rank += 2
	}
	if bot {
		rank++
	}
	return rank
}

func fitToOwn(player query.Player) bool { return unfitness(player.Suspended, player.Bot) == 0 }

// HandOnClub makes another member the club's owner. The old owner stays an admin. Repeating the request changes
// nothing.
func (s Store) HandOnClub(ctx context.Context, id model.ClubID, by account.ID, name account.Key) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx) error {
		heir, err := players.Member(ctx, t.Queries, name)
		if err != nil {
			return err
		}
		owner, err := t.ClubOwner(ctx, id)
		if err != nil || owner == heir.ID {
			return err
		}
		if owner != by {
			return ErrNotOwner
		}
		switch role, err := players.RoleIn(ctx, t.Queries, id, heir.ID); {
		case err != nil:
			return err
		case !role.Inside():
			return ErrNoSuchMember
		case !fitToOwn(heir):
			return ErrUnfitOwner
		default:
			return passOn(ctx, t, id, heir.ID)
		}
	})
}

// passOn makes a member the owner, and tells them.
func passOn(ctx context.Context, t *store.Tx, id model.ClubID, heir account.ID) error {
	if err := setRole(ctx, t, id, heir, model.Admin); err != nil {
		return err
	}
	if err := t.SetClubOwner(ctx, query.SetClubOwnerParams{ClubID: id, PlayerID: heir}); err != nil {
		return err
	}
	return t.Tell(ctx, game.CompetitionID(id), model.Inherited, 0, heir)
}

// ensureOwner gives a club to the member who should own it, or closes it if it has no members. It must be called after
// every change to who is in a club, or to who is fit to own one. Of those who are equally fit, the most senior
// owns it.
func ensureOwner(ctx context.Context, t *store.Tx, id model.ClubID) error {
	members, err := t.MembersBySeniority(ctx, id)
	if err != nil {
		return err
	}
	if len(members) == 0 {
		return closeClub(ctx, t, id)
	}
	heir := slices.MinFunc(members, func(a, b query.MembersBySeniorityRow) int {
		return unfitness(a.Suspended, a.Bot) - unfitness(b.Suspended, b.Bot)
	}).PlayerID
	owner, err := t.ClubOwner(ctx, id)
	if errors.Is(err, sql.ErrNoRows) {
		return passOn(ctx, t, id, heir)
	}
	if err != nil || owner == heir {
		return err
	}
	if err := passOn(ctx, t, id, heir); err != nil {
		return err
	}
	return t.Tell(ctx, game.CompetitionID(id), model.Succeeded, heir, owner)
}

// EnsureOwners is ensureOwner for each club of a player who may have become fit or unfit to own one.
func EnsureOwners(ctx context.Context, t *store.Tx, player account.ID) error {
	own, err := t.ClubsOf(ctx, player)
	if err != nil {
		return err
	}
	for _, row := range own {
		if err := ensureOwner(ctx, t, row.ID); err != nil {
			return err
		}
	}
	return nil
}

func closeClub(ctx context.Context, t *store.Tx, id model.ClubID) error {
	if err := t.DisownTournaments(ctx, id); err != nil {
		return err
	}
	if err := t.DeleteCompetitionNotices(ctx, game.CompetitionID(id)); err != nil {
		return err
	}
	return t.DeleteClub(ctx, id)
}
