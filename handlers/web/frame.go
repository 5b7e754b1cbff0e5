package web

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/ui"
)

// Frame describes the request to package views. It has no counts.
func (s *Site) Frame(c echo.Context) ui.Frame {
	player := request.Player(c)
	frame := ui.Frame{
		Language: request.Language(c), Preferences: request.Preferences(c), Now: s.Now(),
		Here: request.ReturnPath(c), Reader: player.ID,
		Guest: player.Kind == account.Guest, Vacation: player.Vacation, Progress: request.Progress(c),
	}
	frame.Origin, frame.OriginMoved = s.LinkOrigin(c)
	frame.Bulletin, frame.Moderator, frame.Sanctions = s.bulletin(c), player.Moderator, player.Sanctions
	frame.Admin, frame.InvitedOnly = player.Admin, s.InvitedOnly
	if player.ShownAct != 0 {
		// If the database has failed, the page that says so is shown without the action.
		frame.Act, _ = s.DB.Moderation.ToldAct(c.Request().Context(), player.ShownAct)
	}
	if nickname, chosen := player.Name.Nickname(); chosen {
		frame.Nickname = nickname
	}
	if player.Kind == account.Member {
		frame.Player, frame.PushKey = string(player.Name), s.PushKey
	}
	return frame
}

const bulletinKey = "bulletin"

// SetBulletin spares a request the reading of the bulletin, if it came with something else.
func SetBulletin(c echo.Context, bulletin model.Bulletin) { c.Set(bulletinKey, bulletin) }

// bulletin is read once for a request. It is empty if the database has failed, so that a page can still say so.
func (s *Site) bulletin(c echo.Context) model.Bulletin {
	bulletin, known := c.Get(bulletinKey).(model.Bulletin)
	if !known {
		bulletin, _ = s.DB.Bulletin(c.Request().Context())
		c.Set(bulletinKey, bulletin)
	}
	return bulletin
}

// AddCounts fills in what the header shows: the counts, and the reader's live game or challenge.
func (s *Site) AddCounts(c echo.Context, frame *ui.Frame) error {
	header, err := s.DB.Inbox.Header(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return err
	}
	frame.Waiting, frame.Unread = header.Waiting, header.Unread
	frame.LiveGame, frame.LiveChallenge = header.LiveGame, header.LiveChallenge
	return nil
}
