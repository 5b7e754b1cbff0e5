package accounts

import (
	"errors"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/paths"
)

// checkInvited refuses a sign-up on a closed site, unless its "next" is a link that invites.
func (s *server) checkInvited(c echo.Context) error {
	if !s.InvitedOnly {
		return nil
	}
	link, err := url.Parse(request.NextPath(c))
	if err != nil {
		return model.ErrInvitedOnly
	}
	ctx, key := c.Request().Context(), link.Query().Get("key")
	section, rest, _ := strings.Cut(strings.TrimPrefix(link.Path, "/"), "/")
	id, _, _ := strings.Cut(rest, "/")
	switch {
	case link.Path == paths.AdminClaim:
		return s.DB.Moderation.CheckClaim(ctx, model.ClaimKey(key))
	case section == "challenges" && id != "" && id != "new":
		return s.DB.Challenges.CheckInvitation(ctx, model.ChallengeID(id))
	case section == "clubs":
		return s.DB.Clubs.CheckLink(ctx, model.ClubID(id), key)
	case section == "tournaments":
		return s.DB.Clubs.CheckTournamentLink(ctx, model.TournamentID(id), key)
	default:
		return model.ErrInvitedOnly
	}
}

func isUninvited(err error) bool {
	return errors.Is(err, model.ErrInvitedOnly) || errors.Is(err, model.ErrInvitationOver) ||
		errors.Is(err, model.ErrClaimKey)
}
