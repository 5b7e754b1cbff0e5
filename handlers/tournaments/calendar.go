package tournaments

import (
	"net/http"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

// A calendar sets aside so much time for a live tournament, and for the start of one by days.
const (
	eveningLength = 3 * time.Hour
	startLength   = 15 * time.Minute
)

// calendar is the tournament's start as an iCalendar file. One with no date has none.
func (s *server) calendar(c echo.Context) error {
	t, err := s.LoadTournament(c)
	if err != nil {
		return err
	}
	if t.Starts.IsZero() {
		return model.ErrNotFound
	}
	origin, _ := s.LinkOrigin(c)
	link, length := origin+paths.Tournament(t.ID), startLength
	if t.Terms.IsLive() {
		length = eveningLength
	}
	file := ics.NewCalendarFor(ui.SiteName)
	file.SetMethod(ics.MethodPublish)
	event := file.AddEvent(string(t.ID) + "@zarsiztavla")
	event.SetDtStampTime(s.Now())
	event.SetStartAt(t.Starts)
	event.SetEndAt(t.Starts.Add(length))
	event.SetSummary(t.Name)
	event.SetDescription(view.Description(ui.WithFrame(c.Request().Context(), s.Frame(c)), t.Tournament) + "\n" + link)
	event.SetURL(link)
	if t.Stage == model.Cancelled {
		event.SetStatus(ics.ObjectStatusCancelled)
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="tavla-`+string(t.ID)+`.ics"`)
	return c.Blob(http.StatusOK, "text/calendar; charset=utf-8", []byte(file.Serialize(ics.WithNewLineWindows)))
}
