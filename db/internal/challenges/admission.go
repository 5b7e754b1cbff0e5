package challenges

import (
	"context"
	"errors"

	"zarsiztavla/db/model"
)

// CheckInvitation refuses a challenge whose link does not let a newcomer sign up on a closed site. Only an open one
// that was made to be passed on does. Anyone can find those in the lobby, and one that names its opponent, as every
// guest's does, is for someone who is here already.
func (s Store) CheckInvitation(ctx context.Context, id model.ChallengeID) error {
	c, err := s.Challenge(ctx, id)
	switch {
	case errors.Is(err, model.ErrNotFound):
		return model.ErrInvitationOver
	case err != nil:
		return err
	case c.Status != model.Open:
		return model.ErrInvitationOver
	case c.Listed || c.Opponent.ID != 0:
		return model.ErrInvitedOnly
	default:
		return nil
	}
}
