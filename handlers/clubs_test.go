package handlers_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"
)

func TestAPrivateClubIsReachedOnlyByItsPresentLink(t *testing.T) {
	s := newSite(t)
	all := s.field(3)
	home := found(all[0], all[1])
	all[0].post(home+"/announce", "text", "<i>Gizli</i> buluşma").follow().says("members have been told")
	old := strings.TrimPrefix(all[0].get(home).text(".copyable"), s.url)
	all[1].get(home).says("<i>Gizli</i> buluşma").omits("?key=")
	all[1].told("“Moda Tavla” has a new announcement")
	all[2].get("/clubs").omits("Moda")
	all[2].get(home).is(http.StatusForbidden).omits("Moda")
	all[2].get(old).says("Salı akşamları").omits("Gizli").omits("pl1")
	equal(t, "a visitor's way back", s.visitor().get(old).attribute("#sign-up-first", "href"), "/signup?next="+url.QueryEscape(old))

	all[0].post(home + "/renew").follow().says("no longer works")
	all[2].get(old).is(http.StatusForbidden)
	all[2].post(home+"/join", "key", strings.Split(old, "=")[1]).is(http.StatusForbidden)

	all[0].post(home+"/edit", "name", "Moda", "listed", "on").follow().says("Listed club")
	all[2].get(all[2].get("/clubs").attribute("#listed-clubs a", "href")).says("pl1").omits("Gizli")
	all[2].post(home + "/join").follow().says("Gizli")
}

func TestAClubsTextsAndNumbersHaveLimits(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	home, long := found(ayse), strings.Repeat("ğ", 1001)
	equal(t, "announcement kept", ayse.post(home+"/announce", "text", long).is(http.StatusUnprocessableEntity).says("1,000").text("#text"), long)
	equal(t, "description kept", ayse.post(home+"/edit", "name", "Moda", "description", long).is(http.StatusUnprocessableEntity).text("#description"), long)
	ayse.post(home+"/announce", "text", " ").is(http.StatusUnprocessableEntity).says("cannot be empty")
	for range 19 {
		found(ayse)
	}
	ayse.post("/clubs", "name", "Bir daha").is(http.StatusUnprocessableEntity).says("at most 20 clubs")
}

func TestAClubAlwaysHasAnAdminAndClosesWithItsLastMember(t *testing.T) {
	s := newSite(t)
	all := s.field(4)
	home := found(all[0], all[1:]...)
	role := func(by user, name, role string) reply {
		return by.post(home+"/members/role", "player", name, "role", role)
	}
	key := strings.Split(all[0].get(home).text(".copyable"), "=")[1]
	role(all[0], "pl3", "removed").follow().says("cannot join again")
	all[3].told("You were removed from")
	all[3].post(home+"/join", "key", key).is(http.StatusForbidden)
	role(all[0], "pl3", "admin").is(http.StatusConflict)
	role(all[0], "pl0", "member").is(http.StatusConflict)
	role(all[0], "pl3", "").follow()
	all[3].post(home+"/join", "key", key).follow()

	all[0].post(home+"/announce", "text", "Veda").follow()
	all[0].get("/settings/data").says("Veda").says("Moda Tavla")
	all[0].post("/settings/delete", "current", goodPassword).follow()
	all[1].told("You are now the owner")
	all[1].get(home).omits("Veda")
	s.wait(2 * time.Minute)
	all[3].get("/")
	equal(t, "online", all[1].get(home+"/members").find("li:has(.online) b").Text(), "pl1pl3")

	c := organise(all[1:3], "club", path.Base(home)).start()
	for _, u := range all[1:] {
		u.post(home + "/leave").leadsTo("/clubs")
	}
	all[1].get(home).is(http.StatusNotFound)
	equal(t, "its tournament", c.game(0, 1).ending()+" "+c.state().Status, "forfeit pl2 finished")
}

func TestAClubsTournamentsAreForItsMembersAndMakeItsTable(t *testing.T) {
	all := newSite(t).field(3)
	home := found(all[0], all[1])
	all[1].post("/tournaments", "name", "Kupa", "format", "knockout", "days", "1", "club", path.Base(home)).is(http.StatusForbidden)
	for range 2 {
		c := organise(all[:1], "club", path.Base(home))
		equal(t, "offered", all[1].get("/tournaments").attribute(".list a", "href"), c.path)
		all[1].told("is open for your club")
		all[2].post(c.path + "/join").is(http.StatusForbidden)
		c.players = all
		c.do(all[1], "join").start().game(1, 0).won()
	}
	page := all[0].get(home)
	equal(t, "the table's first row", page.text("#table tbody tr:first-child th")+" "+page.text("#table tbody tr:first-child td:nth-child(-n+3)"), "1pl1 22/2")
	equal(t, "past tournaments", page.find("#tournaments .item").Length(), 2)
}

func TestAClubsTournamentIsManagedByItsAdminsAndNotByAnOrganiserWhoWasRemoved(t *testing.T) {
	all := newSite(t).field(3)
	home := found(all[0], all[1:]...)
	c := organise(all, "club", path.Base(home)).start()
	all[0].post(home+"/members/owner", "player", "pl1").follow()
	all[1].post(home+"/members/role", "player", "pl0", "role", "removed").follow()
	all[0].post(c.path + "/cancel").is(http.StatusForbidden)
	all[1].get(c.path).says("Cancel the tournament")
	equal(t, "cancelled", c.do(all[1], "cancel").state().Cancelled, true)
}
