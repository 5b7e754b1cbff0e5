package moderation

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/handlers/internal/ratelimit"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

// offeredMessages is how many of a chat's latest the form shows to choose from.
const offeredMessages = 200

// readComplaint reads as much as the request has.
func readComplaint(c echo.Context, about club.Matter) (club.Complaint, error) {
	name, _ := url.PathUnescape(c.Param("name")) // one that cannot be read is nobody's
	complaint := club.Complaint{
		About: about, Target: cmp.Or(c.Param("id"), name), Key: c.FormValue("key"),
		Cause: club.Cause(c.FormValue("cause")), Remark: c.FormValue("remark"), Seat: match.Spectator,
	}
	if seat := slices.Index([]string{"0", "1"}, c.FormValue("seat")); seat >= 0 {
		complaint.Seat = match.Seat(seat)
	}
	for _, text := range c.Request().PostForm["message"] {
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return complaint, db.ErrNoSuchMessage
		}
		complaint.Messages = append(complaint.Messages, id)
	}
	return complaint, nil
}

// reportPage refuses what the reader cannot see.
func (s *server) reportPage(c echo.Context, form views.ReportForm) (_ views.Page, err error) {
	ctx, reader := c.Request().Context(), web.Player(c).ID
	switch form.About {
	case club.AboutPlayer:
		var profile club.Profile
		profile, err = s.DB.Profile(ctx, account.KeyOf(form.Target), reader)
		form.Title = string(profile.Name)
	case club.AboutGame, club.AboutMessage:
		if form.Game, err = s.LoadGame(c, 0); err == nil && form.Game.Viewer != match.Spectator {
			form.Said, err = s.DB.OpponentsMessages(ctx, form.Game.ID, reader, offeredMessages)
		}
		if fromChat := c.Request().Method != http.MethodPost && form.Cause == club.Abuse; fromChat && len(form.Said) > 0 {
			form.Messages = []int64{form.Said[len(form.Said)-1].ID}
		}
	case club.AboutClub:
		var home club.Home
		home, err = s.DB.Club(ctx, club.ID(form.Target), reader, form.Key)
		form.Title = home.Name
	case club.AboutTournament:
		var event club.Crosstable
		event, err = s.LoadTournament(c)
		form.Title = event.Name
	}
	return views.Report(form), err
}

func (s *server) reportForm(about club.Matter) echo.HandlerFunc {
	return func(c echo.Context) error {
		complaint, _ := readComplaint(c, about) // only a post names messages
		page, err := s.reportPage(c, views.ReportForm{Complaint: complaint, Sent: club.Recipient(c.QueryParam("sent"))})
		if err != nil {
			return err
		}
		return s.Show(c, page)
	}
}

func (s *server) report(about club.Matter) echo.HandlerFunc {
	return func(c echo.Context) error {
		complaint, err := readComplaint(c, about)
		var recipient club.Recipient
		if err = cmp.Or(err, s.Charge(c, ratelimit.Reports)); err == nil {
			recipient, err = s.DB.Report(c.Request().Context(), web.Player(c).ID, complaint)
		}
		if err != nil {
			return s.RefuseWith(c, err, func(problem string) (views.Page, error) {
				return s.reportPage(c, views.ReportForm{Complaint: complaint, Problem: problem})
			})
		}
		if recipient == club.ToHost {
			slog.Warn("a report has come that no moderator can rule on; read it with tavla reports")
		}
		query := url.Values{"sent": {string(recipient)}}
		if complaint.Key != "" {
			query.Set("key", complaint.Key)
		}
		return web.Redirect(c, c.Request().URL.EscapedPath()+"?"+query.Encode())
	}
}
