package moderation

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/moderation"
	"zarsiztavla/views/ui"
)

// offeredMessages is how many of a chat's latest the form shows to choose from.
const offeredMessages = 200

// readComplaint reads as much as the request has.
func readComplaint(c echo.Context, about model.ReportSubject) (model.ReportDraft, error) {
	name, _ := url.PathUnescape(c.Param("name")) // one that cannot be read is nobody's
	complaint := model.ReportDraft{
		About: about, Target: cmp.Or(c.Param("id"), name), Key: c.FormValue("key"),
		Cause: model.ReportCause(c.FormValue("cause")), Remark: c.FormValue("remark"), Seat: game.Spectator,
	}
	if seat := slices.Index([]string{"0", "1"}, c.FormValue("seat")); seat >= 0 {
		complaint.Seat = game.Seat(seat)
	}
	for _, text := range c.Request().PostForm["message"] {
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return complaint, model.ErrNoSuchMessage
		}
		complaint.Messages = append(complaint.Messages, id)
	}
	return complaint, nil
}

// reportPage refuses what the reader cannot see.
func (s *server) reportPage(c echo.Context, form view.Form) (_ ui.Page, err error) {
	ctx, reader := c.Request().Context(), web.Player(c).ID
	switch form.About {
	case model.AboutPlayer:
		var profile model.Profile
		profile, err = s.DB.Players.Profile(ctx, account.KeyOf(form.Target), reader)
		form.Title = string(profile.Name)
	case model.AboutGame, model.AboutMessage:
		if form.Game, err = s.LoadGame(c, 0); err == nil && form.Game.Viewer != game.Spectator {
			form.Said, err = s.DB.Chat.OpponentsMessages(ctx, form.Game.ID, reader, offeredMessages)
		}
		if fromChat := c.Request().Method != http.MethodPost && form.Cause == model.Abuse; fromChat && len(form.Said) > 0 {
			form.Messages = []int64{form.Said[len(form.Said)-1].ID}
		}
	case model.AboutClub:
		var home model.ClubHome
		home, err = s.DB.Clubs.Club(ctx, model.ClubID(form.Target), reader, form.Key)
		form.Title = home.Name
	case model.AboutTournament:
		var event model.Crosstable
		event, err = s.LoadTournament(c)
		form.Title = event.Name
	}
	return view.Report(form), err
}

func (s *server) reportForm(about model.ReportSubject) echo.HandlerFunc {
	return func(c echo.Context) error {
		complaint, _ := readComplaint(c, about) // only a post names messages
		page, err := s.reportPage(c, view.Form{ReportDraft: complaint, Sent: model.Recipient(c.QueryParam("sent"))})
		if err != nil {
			return err
		}
		return s.Show(c, page)
	}
}

func (s *server) report(about model.ReportSubject) echo.HandlerFunc {
	return func(c echo.Context) error {
		complaint, err := readComplaint(c, about)
		var recipient model.Recipient
		if err = cmp.Or(err, s.Charge(c, ratelimit.Reports)); err == nil {
			recipient, err = s.DB.Moderation.Report(c.Request().Context(), web.Player(c).ID, complaint)
		}
		if err != nil {
			return s.RefuseWith(c, err, func(problem string) (ui.Page, error) {
				return s.reportPage(c, view.Form{ReportDraft: complaint, Problem: problem})
			})
		}
		if recipient == model.ToHost {
			slog.Warn("a report has come that no moderator can rule on; read it with tavla reports")
		}
		query := url.Values{"sent": {string(recipient)}}
		if complaint.Key != "" {
			query.Set("key", complaint.Key)
		}
		return web.Redirect(c, c.Request().URL.EscapedPath()+"?"+query.Encode())
	}
}
