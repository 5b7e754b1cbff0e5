package tournaments_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	ics "github.com/arran4/golang-ical"

	"zarsiztavla/handlers/sitetest"
)

// untouched is what the page's form sends if nothing in it is changed.
func untouched(page sitetest.Reply) string {
	fields := url.Values{}
	const sent = "input:not([type=radio], [type=checkbox]), input[checked], option[selected]"
	for _, field := range page.Find("#setup").Find(sent).EachIter() {
		name := field.AttrOr("name", field.Parent().AttrOr("name", ""))
		fields.Add(name, field.AttrOr("value", valueOf(field)))
	}
	return fields.Encode()
}

func valueOf(field *goquery.Selection) string {
	if field.Is("[type=checkbox]") {
		return "on"
	}
	return field.Text()
}

func TestAnEditChangesWhatItSendsAndTellsThoseWhoHaveJoined(t *testing.T) {
	s := sitetest.New(t)
	starts := s.Now().Add(sitetest.Day).Truncate(time.Hour)
	c := evening(s.Field(2), "clock", "240+1", "late", "on", "break", "45", "max_rating", "1600", "repeat", "weekly",
		"starts", starts.Format(time.RFC3339), "zone", "Europe/Istanbul")
	organiser, other := c.Players[0], c.Players[1]
	before := other.Get("/api" + c.Path).Body
	organiser.Send(http.MethodPost, c.Path+"/edit", untouched(organiser.Get(c.Path+"/edit"))).LeadsTo(c.Path)
	sitetest.Equal(t, "after a form that changes nothing", other.Get("/api"+c.Path).Body, before)
	other.Get("/notifications").Omits("has changed")

	c.Do(organiser, "edit", "name", "Bahar")
	other.Told("has changed “Bahar”")
	sitetest.Equal(t, "after a new name", other.Get("/api"+c.Path).Body, strings.Replace(before, "Kış Kupası", "Bahar", 1))
	other.Get(c.Path).Says("4+1").Says("Rated")
	c.Do(organiser, "edit", "name", "Bahar", "format", "knockout", "days", "1")
	other.Get(c.Path).Says("Knockout").Omits("Ratings up to").Omits("Every week")
	s.Wait(2 * sitetest.Day)
	sitetest.Equal(t, "with its date taken away", c.State().Status, "open")
	c.Do(organiser, "edit", "starts", s.Now().Add(time.Hour).Format(time.RFC3339))
	s.Wait(time.Hour)
	sitetest.Equal(t, "on its new date", c.State().Status, "playing")
}

func TestOnlyTheNameCanChangeOnceATournamentHasBegun(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(2)).Start()
	organiser := c.Players[0]
	for _, change := range [][]string{
		{"days", "1"}, {"format", "swiss"}, {"rated", "off"}, {"bots", "on"}, {"rules", "v1"}, {"starts", "2030-01-01"},
	} {
		sitetest.Equal(t, change[0], refusal(organiser, c.Path+"/edit", append(change, "name", "X")...), "409 only_name")
	}
	c.Do(organiser, "edit", "name", "Yaz", "format", "round-robin", "days", "3", "rated", "on")
	organiser.Send(http.MethodPost, c.Path+"/edit", untouched(organiser.Get(c.Path+"/edit"))).LeadsTo(c.Path)
	c.Do(organiser, "edit", "name", "Güz")
	organiser.Get(c.Game(0, 1).Path).Says("Güz").Omits("Kış Kupası")
	organiser.Site.Moderator("hakem").Rule(organiser, "mute", "days", "2")
	sitetest.Equal(t, "muted", refusal(organiser, c.Path+"/edit", "name", "Kış"), "422 muted")
}

func TestAnOptionThatCannotBeIsRefusedByName(t *testing.T) {
	all := sitetest.New(t).Field(2)
	c := sitetest.Organise([]sitetest.User{all[0], all[1].Bot()}, "bots", "on")
	for fields, want := range map[string]string{
		"bots=off": "409 shuts_out", "min_rating=1501": "409 shuts_out", "club=other": "422 tournament_club",
		"min_rating=9&max_rating=8": "422 tournament_band", "max_rating=-1": "422 tournament_band",
		"max_rating=x": "422 whole_number", "repeat=weekly": "422 tournament_repeat", "late=yes": "422 switch",
		"break=3601": "422 tournament_break", "break=18446744094": "422 tournament_break",
		"starts=2020-01-01": "422 tournament_date", "name=": "422 title_form",
	} {
		got := all[0].With("Accept", "application/json").Send(http.MethodPost, c.Path+"/edit", fields).Code()
		sitetest.Equal(t, fields, got, want)
	}
	page := all[0].Post(c.Path+"/edit", "name", "Yeni", "min_rating", "1501").Is(http.StatusConflict).Says("shut out")
	typed := page.Attribute("#name", "value") + " " + page.Attribute("#min_rating", "value")
	sitetest.Equal(t, "what was typed", typed, "Yeni 1501")
}

func TestABandGoesByTheRatingAtTheTournamentsPaceWhenAPlayerJoins(t *testing.T) {
	all := sitetest.New(t).Field(3)
	c := sitetest.Organise(all[:2], "min_rating", "1400", "max_rating", "1500")
	sitetest.Rated(all[2], all[0]).WonInFull()
	all[2].Get(c.Path).Says("Ratings 1400–1500").Says("is outside the ratings").Omits("Join the tournament")
	sitetest.Equal(t, "above it", refusal(all[2], c.Path+"/join"), "403 out_of_band")
	evening(all[2:], "max_rating", "1500")
	sitetest.Equal(t, "with one who has sunk below it", len(c.Do(all[0], "edit", "days", "1").Start().Open()), 1)
}

// Pitfall 58.
func TestAKnockoutCanHaveAMatchForThirdPlace(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(4), "format", "knockout", "third_place", "on").Start()
	c.Game(0, 3).Won()
	c.Players[3].Get(c.Path).Says("waiting for the next round")
	c.Game(1, 2).Won()
	c.Game(0, 1).Won()
	c.Players[1].Get(c.Path).Says("no games left")
	third := c.Game(3, 2).Won()
	sitetest.Equal(t, "table", c.State().Status+": "+c.Table(), "finished: 1 pl0 2, 2 pl1 1, 3 pl3 0, 4 pl2 0")
	sitetest.Equal(t, "the bracket", c.Players[0].Get(c.Path).Attribute("#third-place a", "href"), third.Path)
	c.Players[0].Get(c.Path + "/standings.csv").Says("3;pl3;0")
}

func TestACalendarFileHasTheStartAndKeepsTheNameText(t *testing.T) {
	s := sitetest.New(t)
	const name = `Çay, simit; \n ŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞŞ`
	starts := s.Now().Add(sitetest.Day).Truncate(time.Second)
	c := evening(s.Field(1), "name", name, "starts", starts.Format(time.RFC3339))
	file := s.Visitor().Get(s.Visitor().Get(c.Path).Attribute("[href$='.ics']", "href"))
	sitetest.Equal(t, "type", file.Header.Get("Content-Type"), "text/calendar; charset=utf-8")
	unfolded := strings.ReplaceAll(file.Body, "\r\n ", "")
	sitetest.Equal(t, "escaped in "+unfolded, strings.Contains(unfolded, `SUMMARY:Çay\, simit\; \\n `), true)
	event := sitetest.Must(ics.ParseCalendar(strings.NewReader(file.Body))).Events()[0]
	sitetest.Equal(t, "the start", sitetest.Must(event.GetStartAt()).Equal(starts), true)
	sitetest.Equal(t, "the name", event.GetProperty(ics.ComponentPropertySummary).Value, name)
	sitetest.Equal(t, "the link", event.GetProperty(ics.ComponentPropertyUrl).Value, s.URL+c.Path)
	c.Do(c.Players[0], "cancel").Players[0].Get(c.Path + "/calendar.ics").Says("STATUS:CANCELLED")
}

// sequelOf is the tournament that repeats one.
func sequelOf(c sitetest.Tournament) sitetest.Tournament {
	return sitetest.Tournament{Players: c.Players, Path: "/tournaments/" + c.State().Next}
}

func TestATournamentRepeatsUntilThreeInARowHaveTooFewPlayers(t *testing.T) {
	s := sitetest.New(t)
	starts := s.Now().Add(time.Hour).Truncate(time.Second).UTC()
	c := sitetest.Organise(s.Field(2), "repeat", "weekly", "starts", starts.Format(time.RFC3339), "max_rating", "1700")
	s.Wait(time.Hour)
	c.Players[1].Told("The next “Kış Kupası” is open")
	sitetest.Equal(t, "the way on", c.Players[1].Get(c.Path).Attribute("#sequel", "href"), sequelOf(c).Path)
	for week := 1; week <= 3; week++ {
		c = sequelOf(c)
		sitetest.Equal(t, "the next start", c.State().Starts, starts.AddDate(0, 0, 7*week).Format(time.RFC3339))
		c.Players[1].Get(c.Path).Says("Ratings up to 1700").Says("Every week").Says("Join the tournament")
		s.Wait(7 * sitetest.Day)
	}
	sitetest.Equal(t, "the third", fmt.Sprint(c.State().Cancelled, c.State().Next), "true")
	c.Players[0].Told("will not be repeated")
}

// Pitfall 54.
func TestARepeatOutlivesItsOrganiserOnlyInAClub(t *testing.T) {
	for name, lose := range departures() {
		t.Run(name, func(t *testing.T) {
			s := sitetest.New(t)
			all := s.Field(3)
			monthly := []string{"repeat", "monthly", "starts", s.Now().Add(time.Hour).Format(time.RFC3339)}
			alone := sitetest.Organise(all, monthly...)
			inClub := sitetest.Organise(all, append(monthly, "club", path.Base(sitetest.Found(all[0], all[1:]...)))...)
			lose(all[0])
			s.Wait(time.Hour)
			alone.Players, inClub.Players = all[1:], all[1:]
			sitetest.Equal(t, "outside a club", alone.State().Status+alone.State().Next, "playing")
			all[2].Get(sequelOf(inClub).Path).Says("Organiser: pl1")
			s.Visitor().Get(sequelOf(inClub).Path).Is(http.StatusForbidden)
		})
	}
}

func TestTheSiteHoldsOneOpenTournamentEachMonth(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(3)
	hold := func(joinable int) sitetest.Tournament {
		sitetest.Equal(t, "holding it", s.DB.Tournaments.HoldMonthly(t.Context()), nil)
		listed := s.Visitor().Get("/tournaments").Says("Open to everyone").Find("main a.item")
		sitetest.Equal(t, "how many are listed", listed.Length(), joinable)
		return sitetest.Tournament{Players: all, Path: listed.Last().AttrOr("href", "")}
	}
	c := hold(1)
	sitetest.Equal(t, "the same one", hold(1).Path, c.Path)
	all[0].Get(c.Path).Says("monthly tournament").Omits("Organiser").Omits("Report")
	c.Do(all[0], "join").Do(all[1], "join")
	all[0].Get("/tournaments").Omits("Open to everyone")
	sitetest.Equal(t, "nobody runs it", refusal(all[0], c.Path+"/start"), "403 not_organiser")
	sitetest.Equal(t, "turning it off", s.DB.Tournaments.DropMonthly(t.Context()), nil)
	starts := sitetest.Must(time.Parse(time.RFC3339, c.State().Starts))
	s.Wait(starts.Sub(s.Now()))
	sitetest.Equal(t, "games, with a latecomer", len(c.Do(all[2], "join").Open()), 1)

	next := hold(2)
	sitetest.Equal(t, "for a latecomer", s.Visitor().Get("/tournaments").Find("main a.item").AttrOr("href", ""), c.Path)
	c.Game(0, 1).Won()
	sitetest.Equal(t, "once it takes no more", hold(1).Path, next.Path)
	sitetest.Equal(t, "the next", next.State().Starts, starts.AddDate(0, 1, 0).Format(time.RFC3339))
	sitetest.Equal(t, "turning it off", s.DB.Tournaments.DropMonthly(t.Context()), nil)
	sitetest.Equal(t, "one that nobody has joined", next.State().Cancelled, true)
	s.CheckTotals()
}
