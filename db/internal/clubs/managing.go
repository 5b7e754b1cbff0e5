package clubs

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// maxAnnouncements is how many a club may have.
const maxAnnouncements = 200

// ErrTooManyAnnouncements refuses one more.
var ErrTooManyAnnouncements = problem.New(problem.Invalid, "too_many_announcements",
	"a club has at most 200 announcements; delete an old one")

func checked(typed model.ClubDetails) (model.ClubDetails, error) {
	name, err := model.NewTitle(typed.Name)
	if err != nil {
		return model.ClubDetails{}, err
	}
	description, err := model.NewText(typed.Description)
	if err != nil {
		return model.ClubDetails{}, err
	}
	return model.ClubDetails{Name: name, Description: description, Listed: typed.Listed}, nil
}

// AddClub founds a club, with the player as its owner.
func (s Store) AddClub(ctx context.Context, by account.ID, typed model.ClubDetails) (model.ClubID, error) {
	d, err := checked(typed)
	if err != nil {
		return "", err
	}
	id := model.ClubID(store.NewID())
	return id, s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		if err := players.CheckVoice(ctx, t, by); err != nil {
			return err
		}
		founder, err := t.PlayerByID(ctx, by)
		if err != nil {
			return err
		}
		if !fitToOwn(founder) {
			return ErrUnfitOwner
		}
		err = t.AddClub(ctx, query.AddClubParams{
			ID: id, Title: d.Name, Description: d.Description, Listed: d.Listed, JoinKey: store.NewID(), CreatedAt: t.Now,
		})
		if err != nil {
			return err
		}
		if err := enrol(ctx, t, id, by, model.Admin); err != nil {
			return err
		}
		return t.SetClubOwner(ctx, query.SetClubOwnerParams{ClubID: id, PlayerID: by})
	})
}

// manage is a write that only an admin may make.
func (s Store) manage(
	ctx context.Context, id model.ClubID, by account.ID, work func(context.Context, *store.Tx) error,
) error {
	return results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error {
		if err := players.CheckAdmin(ctx, t, id, by); err != nil {
			return err
		}
		return work(ctx, t)
	})
}

// DescribeClub replaces a club's details.
func (s Store) DescribeClub(ctx context.Context, id model.ClubID, by account.ID, typed model.ClubDetails) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx) error {
		if err := players.CheckVoice(ctx, t, by); err != nil {
			return err
		}
		d, err := checked(typed)
		if err != nil {
			return err
		}
		return t.DescribeClub(ctx, query.DescribeClubParams{
			ID: id, Title: d.Name, Description: d.Description, Listed: d.Listed,
		})
	})
}

// RenewClubLink gives a club a new invitation link, and the old one stops working.
func (s Store) RenewClubLink(ctx context.Context, id model.ClubID, by account.ID) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx) error {
		return t.SetJoinKey(ctx, query.SetJoinKeyParams{ID: id, JoinKey: store.NewID()})
	})
}

// Announce adds to a club's page, and tells its members.
func (s Store) Announce(ctx context.Context, id model.ClubID, by account.ID, typed string) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx) error {
		if err := players.CheckVoice(ctx, t, by); err != nil {
			return err
		}
		text, err := model.NewText(typed)
		if err != nil {
			return err
		}
		if text == "" {
			return model.ErrNoText
		}
		all, err := t.Announcements(ctx, id)
		if err != nil {
			return err
		}
		if len(all) >= maxAnnouncements {
			return ErrTooManyAnnouncements
		}
		err = t.AddAnnouncement(ctx, query.AddAnnouncementParams{ClubID: id, PlayerID: by, Text: text, SentAt: t.Now})
		if err != nil {
			return err
		}
		return players.TellClub(ctx, t, id, by, game.CompetitionID(id), model.ClubNews)
	})
}

// DropAnnouncement deletes an announcement, if it is still there.
func (s Store) DropAnnouncement(ctx context.Context, id model.ClubID, by account.ID, which model.AnnouncementID) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx) error {
		return t.DeleteAnnouncement(ctx, query.DeleteAnnouncementParams{ClubID: id, ID: which})
	})
}
