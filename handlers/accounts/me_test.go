package accounts_test

import (
	"net/http"
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestTheMeTabOffersEachReaderOnlyWhatTheyCanHave(t *testing.T) {
	s := sitetest.New(t)
	guest, member, warned, moderator := s.Visitor(), s.SignUp("ayse"), s.SignUp("baris"), s.Moderator("hakem")
	guest.Against(1)
	moderator.Rule(warned, "warn")
	member.Post("/users/baris/report", "cause", "abuse").Follow()
	for want, u := range map[string]sitetest.User{
		"sign-up open-history imports settings":                         s.Visitor(),
		"sign-up history imports settings":                              guest,
		"history profile imports settings sign-out":                     member,
		"history profile imports settings standing sign-out":            warned,
		"history profile imports settings moderation standing sign-out": moderator,
	} {
		page := u.Get("/me").Is(http.StatusOK)
		var offered []string
		for _, row := range page.Find("main .primary, main li .item").EachIter() {
			offered = append(offered, row.AttrOr("id", ""))
		}
		sitetest.Equal(t, "offered", strings.Join(offered, " "), want)
		for _, link := range page.Find("#own-pages a, #menu-history").EachIter() {
			u.Get(link.AttrOr("href", "")).Is(http.StatusOK)
		}
	}
	sitetest.Equal(t, "waiting reports", moderator.Get("/me").Text("#moderation .count"), "1")
}
