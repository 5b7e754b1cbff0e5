package clubs_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// checkHidden checks that no list has a game of the club "Moda Tavla", and that its link leads to no event.
func checkHidden(u sitetest.User, g sitetest.Game, event string) {
	u.Site.T.Helper()
	for _, list := range []string{"/watch", "/", "/users/" + g.Ayse.Name, "/users/" + g.Baris.Name} {
		u.Get(list).Is(http.StatusOK).Omits(g.ID).Omits(path.Base(event)).Omits("Kış Kupası").Omits("Moda")
	}
	pages := []string{g.Path, "/api" + g.Path, g.Path + "/record"}
	if match := g.State().Match; match != nil {
		pages = append(pages, "/matches/"+match.ID+"/records")
	}
	for _, page := range pages {
		u.Get(page).Is(http.StatusOK).Omits(path.Base(event)).Omits("Kış Kupası").Omits("Moda")
	}
}

// Pitfall 56.
func TestAPrivateClubsTournamentIsListedForNoStranger(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(4)
	member, stranger := all[2], all[3]
	home := sitetest.Found(all[0], all[1], member)
	all[0].Get("/tournaments/new?club=" + path.Base(home)).Says("its games are not listed")
	c := sitetest.Organise(all[:2], "club", path.Base(home), "points", "3").Start()
	g := c.Game(0, 1).UnderWay()
	checkHidden(stranger, g, c.Path)
	sitetest.Equal(t, "a member's way from the game", member.Get(g.Path).Attribute("#event", "href"), c.Path)

	g.Do(g.Baris, "resign")
	last := c.Game(0, 1).Won()
	for _, u := range []sitetest.User{stranger, s.Visitor()} {
		checkHidden(u, last, c.Path)
		for _, page := range []string{c.Path, "/api" + c.Path, c.Path + "/standings.csv", c.Path + "/records"} {
			u.Get(page).Is(http.StatusForbidden).Omits("Moda").Omits("Kış").Omits("pl1")
		}
	}
	sitetest.Equal(t, "the trophy, for a member", member.Get("/users/pl0").Attribute("#won a", "href"), c.Path)
	sitetest.Equal(t, "a member's records", strings.Count(member.Get(c.Path+"/records").Body, `[Event "Kış Kupası"]`), 2)

	for _, u := range all[:3] {
		u.Post(home + "/leave").LeadsTo("/clubs")
	}
	checkHidden(stranger, last, c.Path)
	stranger.Get(c.Path).Is(http.StatusForbidden)
	sitetest.Equal(t, "for its players, once the club has closed", all[1].Get(c.Path).Text("#winner h2"), "pl0")
}

func TestAClubThatTurnsPrivateTakesItsGamesOffTheLists(t *testing.T) {
	s := sitetest.New(t)
	all, visitor := s.Field(2), s.Visitor()
	home := sitetest.Found(all[0], all[1])
	all[0].Post(home+"/edit", "name", "Moda Tavla", "listed", "on").Follow()
	c := sitetest.Organise(all, "club", path.Base(home), "twice", "on", "at_once", "1").Start()
	for _, u := range all {
		u.Post(home + "/ladder/join").Follow()
	}
	climb := sitetest.GameOf(
		all[1],
		all[0],
		path.Base(all[1].Post(home+"/ladder/challenge", "opponent", "pl0").Location()),
	)
	first := c.Game(0, 1).UnderWay()
	climb.UnderWay()
	visitor.Get("/watch").Says("Kış Kupası").Says("Moda Tavla")

	all[0].Post(home+"/edit", "name", "Moda Tavla").Follow()
	checkHidden(visitor, first, c.Path)
	checkHidden(visitor, climb, home)
	first.Do(first.Baris, "resign")
	second := c.Game(0, 1).UnderWay()
	checkHidden(visitor, second, c.Path)
	visitor.Get(c.Path).Is(http.StatusForbidden)

	all[0].Post(home+"/edit", "name", "Moda Tavla", "listed", "on").Follow()
	visitor.Get(c.Path).Says("Moda Tavla")
	visitor.Get("/watch").Omits(second.ID).Omits(climb.ID)
}

func TestAModeratorSeesAPrivateTournamentWhileItIsReported(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(2), s.Moderator("hakem")
	home := sitetest.Found(all[0], all[1])
	c := sitetest.Organise(all, "club", path.Base(home))
	mod.Get(c.Path).Is(http.StatusForbidden)
	for _, reported := range []string{c.Path, home} {
		all[1].Post(reported+"/report", "cause", "name").Follow()
		mod.Get(c.Path).Is(http.StatusOK).Says("Kış Kupası")
		mod.Post(mod.OldestReport()+"/act", "act", "dismiss").Follow()
		mod.Get(reported).Is(http.StatusOK).Says("Kış Kupası")
		mod.Get(c.Path).Is(http.StatusOK)
		s.Wait(sitetest.Day)
		mod.Get(home).Is(http.StatusForbidden)
		mod.Get(c.Path).Is(http.StatusForbidden)
	}
}

func TestAPrivatePageOffersAVisitorToSignInAndComeBack(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(3)
	home := sitetest.Found(all[0], all[1])
	for _, page := range []string{home, sitetest.Organise(all[:2], "club", path.Base(home)).Path} {
		visitor := s.Visitor()
		form := visitor.Get(visitor.Get(page).Is(http.StatusForbidden).Attribute("#sign-in", "href"))
		next := form.Attribute("main [name=next]", "value")
		visitor.Post("/login", "username", "pl1", "password", sitetest.GoodPassword, "next", next).LeadsTo(page)
		sitetest.Equal(t, "offers to one who is signed in", all[2].Get(page).Find("#sign-in").Length(), 0)
	}
	sitetest.Equal(t, "offers where there is no page", s.Visitor().Get("/nowhere").Find("#sign-in").Length(), 0)
}

func TestASuspendedAdminIsOfferedNothingThatRunsTheClubOrStartsAGame(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(2)
	home := sitetest.Found(all[0], all[1])
	offers := func() int { return all[0].Get(home).Is(http.StatusOK).Find("#invite, #announce, #edit").Length() }
	sitetest.Equal(t, "offers before", offers(), 3)
	s.Moderator("hakem").Rule(all[0], "suspend")
	sitetest.Equal(t, "offers after", offers(), 0)
	all[0].Get(home).Omits("?key=")
	all[0].Get("/").Says("You cannot start one").Omits("New game")
}
