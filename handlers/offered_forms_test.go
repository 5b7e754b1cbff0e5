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
)

// offeredForms fills in each form that a page can post, and returns the bodies by their address.
func (r reply) offeredForms() map[string]string {
	forms := map[string]string{}
	r.find("form[method=post]:has(button)").Each(func(_ int, form *goquery.Selection) {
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
func (s *site) pagesOf(things map[string][]string) (pages []string) {
	fill := strings.NewReplacer(":ply", "1", ":puzzle", "1", ":lesson", "1", ":game", "53-")
	notAPage := regexp.MustCompile(`[:*.]|^/api/|/events$|/records?$|/data$|/hint$`)
	for _, route := range (*s.handler.Load()).(*echo.Echo).Routes() {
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
	kinds := map[string]func(reader, moderator user){
		"suspended": func(reader, moderator user) { moderator.rule(reader, "suspend") },
		"muted":     func(reader, moderator user) { moderator.rule(reader, "mute", "days", "2") },
		"bot":       func(reader, _ user) { reader.bot() },
	}
	refused := regexp.MustCompile(`^\d+ (suspended|other_suspended|muted|people_only|no_bots|unfit_owner)$`)
	// These are tried last, since they would shut the reader out of other forms.
	parting := regexp.MustCompile(`/(leave|cancel|start|block|owner|role)$`)
	for kind, become := range kinds {
		t.Run(kind, func(t *testing.T) {
			s := newSite(t)
			all, moderator := s.field(3), s.moderator("hakem")
			other, reader := all[0], all[1]
			own, open := found(reader, other), found(other)
			other.post(open+"/edit", "name", "Açık", "listed", "on").follow()
			reader.post(own+"/announce", "text", "Selam").follow()
			reader.post("/users/pl2/block").follow()
			reader.token()
			finished, withComputer := seat(other, reader).underWay(), reader.post("/challenges", "bot", "1").location()
			finished.do(other, "resign")
			reader.post(withComputer + "/abort").follow()
			withGuest := s.visitor().post(reader.post("/challenges").location()+"/accept", "nickname", "Melek").location()
			reader.post(withGuest + "/abort").follow()
			othersCup := organise([]user{other, all[2]}).path
			ownCup := reader.post("/tournaments", "name", "Kupa", "format", "knockout", "days", "1", "club", path.Base(own))
			things := map[string][]string{
				"/games/:id":       {finished.path, withComputer, withGuest},
				"/clubs/:id":       {own, open},
				"/tournaments/:id": {othersCup, ownCup.location()},
				"/users/:name":     {"/users/pl0", "/users/pl2", "/users/computer-1"},
				"/imports/:id":     {path.Dir(path.Dir(reader.post("/imports", "record", thrownRace).location()))},
				"/challenges/:id": {
					other.post("/challenges", "listed", "on").location(), other.post("/challenges").location(),
					reader.post("/lobby/seek", "clock", "600+5").location(),
				},
			}
			become(reader, moderator)

			var first, last [][3]string
			for _, page := range append(s.pagesOf(things), "/users?q=pl") {
				for action, body := range reader.get(page).offeredForms() {
					if form := [3]string{page, action, body}; parting.MatchString(action) {
						last = append(last, form)
					} else if action != "/logout" && !strings.Contains(body, "language=") {
						first = append(first, form)
					}
				}
			}
			equal(t, fmt.Sprint("more forms than ", len(first)), len(first) > 5, true)
			for _, form := range append(first, last...) {
				code := reader.with("Accept", "application/json").send(http.MethodPost, form[1], form[2]).code()
				if refused.MatchString(code) {
					t.Errorf("%s offers %s, which gives %s", form[0], form[1], code)
				}
			}
		})
	}
}
