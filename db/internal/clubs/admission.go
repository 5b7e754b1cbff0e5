package clubs

import (
	"context"

	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// CheckLink refuses a club's link that does not let a newcomer sign up on a closed site. It needs the present key even
// if the club is listed, since anyone can find a listed club's address.
func (s Store) CheckLink(ctx context.Context, id model.ClubID, key string) error {
	if key == "" {
		return model.ErrInvitedOnly
	}
	club, err := s.db.Reader.ClubByID(ctx, id)
	if err != nil {
		return store.OrMissing(err, model.ErrInvitationOver)
	}
	if !opens(club, key) {
		return model.ErrInvitationOver
	}
	ownerID, err := s.db.Reader.ClubOwner(ctx, id)
	if err != nil {
		return store.OrMissing(err, model.ErrInvitationOver)
	}
	// A suspended player who is left alone in their club must not use it to let themselves in under a new name.
	owner, err := s.db.Reader.PlayerByID(ctx, ownerID)
	if err == nil && owner.Suspended {
		return model.ErrInvitationOver
	}
	return err
}

// CheckTournamentLink is CheckLink for the link of a club's tournament, which carries the club's key.
func (s Store) CheckTournamentLink(ctx context.Context, id model.TournamentID, key string) error {
	club, err := s.db.Reader.ClubOfTournament(ctx, id)
	if err != nil {
		return store.OrMissing(err, model.ErrInvitedOnly)
	}
	return s.CheckLink(ctx, club, key)
}
