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
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/moderation"
	"zarsiztavla/views/ui"
)

// offeredMessages is how many of a chat's latest messages the form shows to choose from.
const offeredMessages = 200

// readDraft reads as much of a report as the request has.
func readDraft(c echo.Context, about model.ReportSubject) (model.ReportDraft, error) {
	name, _ := url.PathUnescape(c.Param("name")) // one that cannot be read is nobody's
	draft := model.ReportDraft{
		About: about, Target: cmp.Or(c.Param("id"), name), Key: c.FormValue("key"),
		Cause: model.ReportCause(c.FormValue("cause")), Remark: c.FormValue("remark"), Seat: game.Spectator,
	}
	if seat := slices.Index([]string{"0", "1"}, c.FormValue("seat")); seat >= 0 {
		draft.Seat = game.Seat(seat)
	}
	for _, text := range c.Request().PostForm["message"] {
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return draft, model.ErrNoSuchMessage
		}
		draft.Messages = append(draft.Messages, id)
	}
	return draft, nil
}

// reportPage loads what a report is about. It refuses anything that the reader cannot see.
func (s *server) reportPage(c echo.Context, form view.Form) (ui.Page, error) {
	ctx, reader := c.Request().Context(), request.Player(c).ID
	switch form.About {
	case model.AboutPlayer:
		profile, err := s.DB.Players.Profile(ctx, account.KeyOf(form.Target), reader)
		if err != nil {
			return ui.Page{}, err
		}
		form.Title = string(profile.Name)
	case model.AboutGame, model.AboutMessage:
		if err := s.addGame(c, &form); err != nil {
			return ui.Page{}, err
		}
	case model.AboutClub:
		home, err := s.DB.Clubs.Club(ctx, model.ClubID(form.Target), reader, form.Key)
		if err != nil {
			return ui.Page{}, err
		}
		form.Title = home.Name
	case model.AboutTournament:
		t, err := s.LoadTournament(c)
		if err != nil {
			return ui.Page{}, err
		}
		form.Title = t.Name
	}
	return view.Report(form), nil
}

// addGame adds the game to a report's form and, for one of its players, the opponent's messages.
// A reader who comes from the chat finds the latest message already chosen.
func (s *server) addGame(c echo.Context, form *view.Form) (err error) {
	if form.Game, err = s.LoadGame(c, 0); err != nil {
		return err
	}
	if form.Game.Viewer == game.Spectator {
		return nil
	}
	reader := request.Player(c).ID
	form.Said, err = s.DB.Chat.OpponentsMessages(c.Request().Context(), form.Game.ID, reader, offeredMessages)
	if err != nil {
		return err
	}
	fromChat := c.Request().Method != http.MethodPost && form.Cause == model.Abuse
	if fromChat && len(form.Said) > 0 {
		form.Messages = []int64{form.Said[len(form.Said)-1].ID}
	}
	return nil
}

func (s *server) reportForm(about model.ReportSubject) echo.HandlerFunc {
	return func(c echo.Context) error {
		draft, _ := readDraft(c, about) // only a post names messages
		page, err := s.reportPage(c, view.Form{ReportDraft: draft, Sent: model.Recipient(c.QueryParam("sent"))})
		if err != nil {
			return err
		}
		return s.Show(c, page)
	}
}

func (s *server) report(about model.ReportSubject) echo.HandlerFunc {
	return func(c echo.Context) error {
		draft, err := readDraft(c, about)
		again := func(problem string) (ui.Page, error) {
			return s.reportPage(c, view.Form{ReportDraft: draft, Problem: problem})
		}
		if err != nil {
			return s.RefuseWith(c, err, again)
		}
		if err := s.Charge(c, ratelimit.Reports); err != nil {
			return s.RefuseWith(c, err, again)
		}
		recipient, err := s.DB.Moderation.Report(c.Request().Context(), request.Player(c).ID, draft)
		if err != nil {
			return s.RefuseWith(c, err, again)
		}
		if recipient == model.ToHost {
			slog.Warn("a report has come that no moderator can rule on; read it with tavla reports")
		}
		query := url.Values{"sent": {string(recipient)}}
		if draft.Key != "" {
			query.Set("key", draft.Key)
		}
		return web.Redirect(c, c.Request().URL.EscapedPath()+"?"+query.Encode())
	}
}
