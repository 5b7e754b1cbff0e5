package pages_test

import (
	"net/http"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestAnEmptySiteSaysWhomToInviteAndOffersTheComputer(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(6)
	reader := all[0]
	for _, opponent := range all[1:4] {
		sitetest.Seat(reader, opponent).UnderWay().Do(reader, "resign")
	}
	reader.Post("/users/pl4/follow").Follow()
	reader.Post("/users/pl5/follow").Follow()
	all[2].Post("/users/pl0/block").Follow()
	s.Moderator("hakem").Rule(all[3], "suspend")
	s.Wait(2 * time.Minute)
	all[5].Get("/rules")
	all[1].Get("/rules")
	for _, path := range []string{"/community", "/lobby", "/watch"} {
		page := reader.Get(path)
		sitetest.Equal(t, "those to invite at "+path, page.Text("#suggestions .who b"), "pl5pl1pl4")
		sitetest.Equal(t, "online, of those followed", page.Find("#suggestions .online").Length(), 1)
		page = s.Visitor().Get(path).Omits("pl5")
		for _, way := range []string{"#invite-friend", "#play-computer"} {
			s.Visitor().Get(page.Attribute(way, "href")).Is(http.StatusOK)
		}
		sitetest.Equal(t, "offered to the suspended", all[3].Get(path).Find("#suggestions a").Length(), 0)
	}
}

func TestTheCommunityTabShowsAFewOfWhatIsOn(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(5)
	for _, u := range all[1:] {
		u.Post("/challenges", "listed", "on").Follow()
	}
	public, private := sitetest.Seat(all[1], all[2], "public", "on"), sitetest.Seat(all[3], all[4])
	page := s.Visitor().Get("/community").Says("See all").Omits(private.ID)
	sitetest.Equal(t, "challenges", page.Find("#waiting .who").Length(), 3)
	sitetest.Equal(t, "to watch", page.Attribute("#in-play a", "href"), public.Path)

	refresh := "/community?seen=" + all[0].Get("/community").Attribute("#seen", "value")
	all[0].HTMX().Get(refresh).Is(http.StatusNoContent)
	all[0].Post("/users/pl4/block").Follow()
	all[0].HTMX().Get(refresh).Is(http.StatusOK).Omits("pl4").Says("pl1")
}

func TestAFollowerSeesWhoIsPlayingAndIsLedOnlyToAPublicGame(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(5)
	all[0].Post("/users/pl1/follow").Follow()
	all[0].Post("/users/pl3/follow").Follow()
	sitetest.Seat(all[1], all[2], "days", "3")
	refresh := "/following?seen=" + all[0].Get("/following").Omits("Playing now").Attribute("#seen", "value")
	public := sitetest.Seat(all[1], all[2], "clock", "600+5", "public", "on")
	private := sitetest.Seat(all[3], all[4], "clock", "600+5")
	page := all[0].HTMX().Get(refresh).Is(http.StatusOK).Omits(private.ID).Omits("pl4")
	sitetest.Equal(t, "playing", page.Find(".playing").Length(), 2)
	sitetest.Equal(t, "the way to the game", page.Attribute(`.item:contains("pl1") .button`, "href"), public.Path)
	public.Do(all[1], "abort")
	sitetest.Equal(t, "playing afterwards", all[0].Get("/following").Omits(public.ID).Find(".playing").Length(), 1)
}
