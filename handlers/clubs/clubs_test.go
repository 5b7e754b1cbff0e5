package clubs_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestAPrivateClubIsReachedOnlyByItsPresentLink(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(3)
	home := sitetest.Found(all[0], all[1])
	all[0].Post(home+"/announce", "text", "<i>Gizli</i> buluşma").Follow().Says("members have been told")
	old := strings.TrimPrefix(all[0].Get(home).Text(".copyable"), s.URL)
	all[1].Get(home).Says("<i>Gizli</i> buluşma").Omits("?key=")
	all[1].Told("“Moda Tavla” has a new announcement")
	all[2].Get("/clubs").Omits("Moda")
	all[2].Get(home).Is(http.StatusForbidden).Omits("Moda")
	all[2].Get(old).Says("Salı akşamları").Omits("Gizli").Omits("pl1")
	door := s.Visitor().Get(old)
	sitetest.Equal(t, "a visitor's way in", door.Attribute("form:has(#join)", "action"), home+"/join")
	sitetest.Equal(t, "its key", home+"?key="+door.Attribute("[name=key]", "value"), old)

	all[0].Post(home + "/renew").Follow().Says("no longer works")
	all[2].Get(old).Is(http.StatusForbidden)
	all[2].Post(home+"/join", "key", strings.Split(old, "=")[1]).Is(http.StatusForbidden)

	all[0].Post(home+"/edit", "name", "Moda", "listed", "on").Follow().Says("Open club")
	all[2].Get(all[2].Get("/clubs").Attribute("#listed-clubs a", "href")).Says("pl1").Omits("Gizli")
	all[2].Post(home + "/join").Follow().Says("Gizli")
}

func TestAClubsTextsAndNumbersHaveLimits(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	home, long := sitetest.Found(ayse), strings.Repeat("ğ", 1001)
	sitetest.Equal(
		t,
		"announcement kept",
		ayse.Post(home+"/announce", "text", long).Is(http.StatusUnprocessableEntity).Says("1,000").Text("#text"),
		long,
	)
	sitetest.Equal(
		t,
		"description kept",
		ayse.Post(home+"/edit", "name", "Moda", "description", long).Is(http.StatusUnprocessableEntity).Text("#description"),
		long,
	)
	ayse.Post(home+"/announce", "text", " ").Is(http.StatusUnprocessableEntity).Says("cannot be empty")
	for range 19 {
		sitetest.Found(ayse)
	}
	ayse.Post("/clubs", "name", "Bir daha").Is(http.StatusUnprocessableEntity).Says("at most 20 clubs")
}

func TestAClubAlwaysHasAnAdminAndClosesWithItsLastMember(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(4)
	home := sitetest.Found(all[0], all[1:]...)
	role := func(by sitetest.User, name, role string) sitetest.Reply {
		return by.Post(home+"/members/role", "player", name, "role", role)
	}
	key := strings.Split(all[0].Get(home).Text(".copyable"), "=")[1]
	role(all[0], "pl3", "removed").Follow().Says("Removed, and cannot join again")
	all[3].Told("You were removed from")
	all[3].Post(home+"/join", "key", key).Is(http.StatusForbidden)
	role(all[0], "pl3", "admin").Is(http.StatusConflict)
	role(all[0], "pl0", "member").Is(http.StatusConflict)
	role(all[0], "pl3", "").Follow()
	all[3].Post(home+"/join", "key", key).Follow()

	all[0].Post(home+"/announce", "text", "Veda").Follow()
	all[0].Get("/settings/data").Says("Veda").Says("Moda Tavla")
	all[0].Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
	all[1].Told("You are now the owner")
	all[1].Get(home).Omits("Veda")
	s.Wait(2 * time.Minute)
	all[3].Get("/")
	sitetest.Equal(t, "online", all[1].Get(home+"/members").Find(".who:has(.online) b").Text(), "pl1pl3")

	c := sitetest.Organise(all[1:3], "club", path.Base(home)).Start()
	for _, u := range all[1:] {
		u.Post(home + "/leave").LeadsTo("/clubs")
	}
	all[1].Get(home).Is(http.StatusNotFound)
	sitetest.Equal(t, "its tournament", c.Game(0, 1).Ending()+" "+c.State().Status, "forfeit pl2 finished")
}

func TestAClubsTournamentsAreForItsMembersAndMakeItsTable(t *testing.T) {
	all := sitetest.New(t).Field(3)
	home := sitetest.Found(all[0], all[1])
	all[1].Post("/tournaments", "name", "Kupa", "format", "knockout", "days", "1", "club", path.Base(home)).
		Is(http.StatusForbidden)
	for range 2 {
		c := sitetest.Organise(all[:1], "club", path.Base(home))
		sitetest.Equal(t, "offered", all[1].Get("/tournaments").Attribute("main .list a", "href"), c.Path)
		all[1].Told("is open for your club")
		all[2].Post(c.Path + "/join").Is(http.StatusForbidden)
		c.Players = all
		c.Do(all[1], "join").Start().Game(1, 0).Won()
	}
	page := all[0].Get(home)
	sitetest.Equal(
		t,
		"the table's first row",
		page.Text("#table tbody tr:first-child th")+" "+page.Text("#table tbody tr:first-child td:nth-child(-n+3)"),
		"1pl1 22/2",
	)
	sitetest.Equal(t, "past tournaments", page.Find("#tournaments .item").Length(), 2)
}

func TestAClubsTournamentIsManagedByItsAdminsAndNotByAnOrganiserWhoWasRemoved(t *testing.T) {
	all := sitetest.New(t).Field(3)
	home := sitetest.Found(all[0], all[1:]...)
	c := sitetest.Organise(all, "club", path.Base(home)).Start()
	all[0].Post(home+"/members/owner", "player", "pl1").Follow()
	all[1].Post(home+"/members/role", "player", "pl0", "role", "removed").Follow()
	all[0].Post(c.Path + "/cancel").Is(http.StatusForbidden)
	all[1].Get(c.Path).Says("Cancel the tournament")
	sitetest.Equal(t, "cancelled", c.Do(all[1], "cancel").State().Cancelled, true)
}
