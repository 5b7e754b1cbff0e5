package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/sitetest"
)

// offeredForms fills in each form that a page can post, and returns the bodies by their address.
func offeredForms(r sitetest.Reply) map[string]string {
	forms := map[string]string{}
	r.Find("form[method=post]:has(button)").Each(func(_ int, form *goquery.Selection) {
		fields := url.Values{}
		form.Find("input[type=hidden], input[type=text], input[checked], textarea, button[name]").
			Each(func(_ int, field *goquery.Selection) {
				if name := field.AttrOr("name", ""); !fields.Has(name) {
					fields.Set(name, field.AttrOr("value", ""))
					if field.Is("textarea, [type=text]") {
						fields.Set(name, "pl0")
					}
				}
			})
		forms[form.AttrOr("action", "")] = fields.Encode()
	})
	return forms
}

// pagesOf lists every page of the site, once for each thing that its route can be about.
func pagesOf(s *sitetest.Site, things map[string][]string) (pages []string) {
	fill := strings.NewReplacer(":ply", "1", ":puzzle", "1", ":lesson", "1", ":principle", "reach", ":step", "1",
		":chapter", "race", ":theme", "blots", ":game", "53-")
	notAPage := regexp.MustCompile(`[:*.]|^/api/|/events$|/records?$|/data$|/hint$`)
	for _, route := range (*s.Handler.Load()).(*echo.Echo).Routes() {
		addresses := []string{fill.Replace(route.Path)}
		for pattern, all := range things {
			if rest, about := strings.CutPrefix(addresses[0], pattern); about {
				for _, thing := range all {
					addresses = append(addresses, thing+rest)
				}
			}
		}
		for _, address := range addresses {
			if route.Method == http.MethodGet && !notAPage.MatchString(address) {
				pages = append(pages, address)
			}
		}
	}
	return pages
}

func TestNobodyIsOfferedAFormThatRefusesTheirKindOfAccount(t *testing.T) {
	kinds := map[string]func(reader, moderator sitetest.User){
		"suspended": func(reader, moderator sitetest.User) { moderator.Rule(reader, "suspend") },
		"muted":     func(reader, moderator sitetest.User) { moderator.Rule(reader, "mute", "days", "2") },
		"bot":       func(reader, _ sitetest.User) { reader.Bot() },
	}
	refused := regexp.MustCompile(`^\d+ (suspended|other_suspended|muted|people_only|no_bots|unfit_owner)$`)
	// These are tried last, since they would shut the reader out of other forms.
	parting := regexp.MustCompile(`/(leave|cancel|start|block|owner|role)$`)
	for kind, become := range kinds {
		t.Run(kind, func(t *testing.T) {
			s := sitetest.New(t)
			all, moderator := s.Field(3), s.Moderator("hakem")
			other, reader := all[0], all[1]
			own, open := sitetest.Found(reader, other), sitetest.Found(other)
			other.Post(open+"/edit", "name", "Açık", "listed", "on").Follow()
			reader.Post(own+"/announce", "text", "Selam").Follow()
			reader.Post("/users/pl2/block").Follow()
			reader.Token()
			finished, withComputer := sitetest.Seat(other, reader).UnderWay(), reader.Post("/challenges", "bot", "1").Location()
			finished.Do(other, "resign")
			reader.Post(withComputer + "/abort").Follow()
			withGuest := s.Visitor().Post(reader.Post("/challenges").Location()+"/accept", "nickname", "Melek").Location()
			reader.Post(withGuest + "/abort").Follow()
			othersCup := sitetest.Organise([]sitetest.User{other, all[2]}).Path
			ownCup := reader.Post("/tournaments", "name", "Kupa", "format", "knockout", "days", "1", "club", path.Base(own))
			things := map[string][]string{
				"/games/:id":       {finished.Path, withComputer, withGuest},
				"/clubs/:id":       {own, open},
				"/tournaments/:id": {othersCup, ownCup.Location()},
				"/users/:name":     {"/users/pl0", "/users/pl2", "/users/computer-1"},
				"/imports/:id":     {path.Dir(path.Dir(reader.Post("/imports", "record", sitetest.ThrownRace).Location()))},
				"/challenges/:id": {
					other.Post("/challenges", "listed", "on").Location(), other.Post("/challenges").Location(),
					reader.Post("/lobby/seek", "clock", "600+5").Location(),
				},
			}
			become(reader, moderator)

			var first, last [][3]string
			for _, page := range append(pagesOf(s, things), "/users?q=pl") {
				for action, body := range offeredForms(reader.Get(page)) {
					if form := [3]string{page, action, body}; parting.MatchString(action) {
						last = append(last, form)
					} else if action != "/logout" && !strings.Contains(body, "language=") {
						first = append(first, form)
					}
				}
			}
			sitetest.Equal(t, fmt.Sprint("more forms than ", len(first)), len(first) > 5, true)
			for _, form := range append(first, last...) {
				code := reader.With("Accept", "application/json").Send(http.MethodPost, form[1], form[2]).Code()
				if refused.MatchString(code) {
					t.Errorf("%s offers %s, which gives %s", form[0], form[1], code)
				}
			}
		})
	}
}
