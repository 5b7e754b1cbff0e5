package handlers_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
)

// hides checks that no list has a game of the club "Moda Tavla", and that its link leads to no event.
func (u user) hides(g table, event string) {
	u.site.t.Helper()
	for _, list := range []string{"/watch", "/", "/users/" + g.ayse.name, "/users/" + g.baris.name} {
		u.get(list).is(http.StatusOK).omits(g.id).omits(path.Base(event)).omits("Kış Kupası").omits("Moda")
	}
	pages := []string{g.path, "/api" + g.path, g.path + "/record"}
	if match := g.state().Match; match != nil {
		pages = append(pages, "/matches/"+match.ID+"/records")
	}
	for _, page := range pages {
		u.get(page).is(http.StatusOK).omits(path.Base(event)).omits("Kış Kupası").omits("Moda")
	}
}

// Pitfall 56.
func TestAPrivateClubsTournamentIsListedForNoStranger(t *testing.T) {
	s := newSite(t)
	all := s.field(4)
	member, stranger := all[2], all[3]
	home := found(all[0], all[1], member)
	all[0].get("/tournaments/new?club=" + path.Base(home)).says("its games are not listed")
	c := organise(all[:2], "club", path.Base(home), "points", "3").start()
	g := c.game(0, 1).underWay()
	stranger.hides(g, c.path)
	equal(t, "a member's way from the game", member.get(g.path).attribute("#event", "href"), c.path)

	g.do(g.baris, "resign")
	last := c.game(0, 1).won()
	for _, u := range []user{stranger, s.visitor()} {
		u.hides(last, c.path)
		for _, page := range []string{c.path, "/api" + c.path, c.path + "/standings.csv", c.path + "/records"} {
			u.get(page).is(http.StatusForbidden).omits("Moda").omits("Kış").omits("pl1")
		}
	}
	equal(t, "the trophy, for a member", member.get("/users/pl0").attribute("#won a", "href"), c.path)
	equal(t, "a member's records", strings.Count(member.get(c.path+"/records").body, `[Event "Kış Kupası"]`), 2)

	for _, u := range all[:3] {
		u.post(home + "/leave").leadsTo("/clubs")
	}
	stranger.hides(last, c.path)
	stranger.get(c.path).is(http.StatusForbidden)
	equal(t, "for its players, once the club has closed", all[1].get(c.path).text("#winner h2"), "pl0")
}

func TestAClubThatTurnsPrivateTakesItsGamesOffTheLists(t *testing.T) {
	s := newSite(t)
	all, visitor := s.field(2), s.visitor()
	home := found(all[0], all[1])
	all[0].post(home+"/edit", "name", "Moda Tavla", "listed", "on").follow()
	c := organise(all, "club", path.Base(home), "twice", "on", "at_once", "1").start()
	for _, u := range all {
		u.post(home + "/ladder/join").follow()
	}
	climb := gameOf(all[1], all[0], path.Base(all[1].post(home+"/ladder/challenge", "opponent", "pl0").location()))
	first := c.game(0, 1).underWay()
	climb.underWay()
	visitor.get("/watch").says("Kış Kupası").says("Moda Tavla")

	all[0].post(home+"/edit", "name", "Moda Tavla").follow()
	visitor.hides(first, c.path)
	visitor.hides(climb, home)
	first.do(first.baris, "resign")
	second := c.game(0, 1).underWay()
	visitor.hides(second, c.path)
	visitor.get(c.path).is(http.StatusForbidden)

	all[0].post(home+"/edit", "name", "Moda Tavla", "listed", "on").follow()
	visitor.get(c.path).says("Moda Tavla")
	visitor.get("/watch").omits(second.id).omits(climb.id)
}

func TestAModeratorSeesAPrivateTournamentWhileItIsReported(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(2), s.moderator("hakem")
	home := found(all[0], all[1])
	c := organise(all, "club", path.Base(home))
	mod.get(c.path).is(http.StatusForbidden)
	for _, reported := range []string{c.path, home} {
		all[1].post(reported+"/report", "cause", "name").follow()
		mod.get(c.path).is(http.StatusOK).says("Kış Kupası")
		mod.post(mod.oldestReport()+"/act", "act", "dismiss").follow()
		mod.get(reported).is(http.StatusOK).says("Kış Kupası")
		mod.get(c.path).is(http.StatusOK)
		s.wait(day)
		mod.get(home).is(http.StatusForbidden)
		mod.get(c.path).is(http.StatusForbidden)
	}
}

func TestAPrivatePageOffersAVisitorToSignInAndComeBack(t *testing.T) {
	s := newSite(t)
	all := s.field(3)
	home := found(all[0], all[1])
	for _, page := range []string{home, organise(all[:2], "club", path.Base(home)).path} {
		visitor := s.visitor()
		form := visitor.get(visitor.get(page).is(http.StatusForbidden).attribute("#sign-in", "href"))
		next := form.attribute("main [name=next]", "value")
		visitor.post("/login", "username", "pl1", "password", goodPassword, "next", next).leadsTo(page)
		equal(t, "offers to one who is signed in", all[2].get(page).find("#sign-in").Length(), 0)
	}
	equal(t, "offers where there is no page", s.visitor().get("/nowhere").find("#sign-in").Length(), 0)
}

func TestASuspendedAdminIsOfferedNothingThatRunsTheClubOrStartsAGame(t *testing.T) {
	s := newSite(t)
	all := s.field(2)
	home := found(all[0], all[1])
	offers := func() int { return all[0].get(home).is(http.StatusOK).find("#invite, #announce, #edit").Length() }
	equal(t, "offers before", offers(), 3)
	s.moderator("hakem").rule(all[0], "suspend")
	equal(t, "offers after", offers(), 0)
	all[0].get(home).omits("?key=")
	all[0].get("/").says("You cannot start one").omits("Find an opponent")
}
