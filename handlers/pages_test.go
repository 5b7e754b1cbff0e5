package handlers_test

import (
	"strings"
	"testing"
)

func TestTheLanguageFollowsTheSettingThenTheBrowser(t *testing.T) {
	s := newSite(t)
	for header, want := range map[string]string{"": "en", "tr-TR,tr;q=0.9,en;q=0.8": "tr", "de,tr;q=0.5": "tr", "de": "en", ";;": "en"} {
		equal(t, header, s.visitor().with("Accept-Language", header).get("/rules").is(200).attribute("html", "lang"), want)
	}
	s.signUp("ayse").post("/settings/language", "language", "tr", "next", "/rules").follow().says("Kurallar")
	s.signIn("ayse", goodPassword).by.with("Accept-Language", "en").get("/").says("Oyunların")
	s.visitor().post("/settings/language", "language", "xx").is(422)
}

func TestEveryLinkAndAssetLeadsSomewhere(t *testing.T) {
	s := newSite(t)
	g := s.playing().play("53: 8/3 6/3")
	g.ayse.post(seat(g.ayse, g.baris).path + "/resign")
	g.baris.post("/challenges", "opponent", "ayse")
	for _, u := range []user{s.visitor(), g.ayse} {
		queue, seen := []string{"/"}, map[string]bool{"/": true}
		for ; len(queue) > 0; queue = queue[1:] {
			page := u.get(queue[0])
			if page.status >= 400 {
				t.Errorf("%s: status %d", queue[0], page.status)
			}
			for _, link := range page.find("[href], [src]").EachIter() {
				path := link.AttrOr("href", link.AttrOr("src", ""))
				if key, _, _ := strings.Cut(path, "?"); !seen[key] && !strings.HasPrefix(path, "#") {
					queue, seen[key] = append(queue, path), true
				}
			}
		}
		if len(seen) < 10 {
			t.Errorf("only %v were reached", seen)
		}
	}
}

func TestOnlyAssetsAreCached(t *testing.T) {
	visitor := newSite(t).visitor()
	page := visitor.get("/")
	equal(t, "page", page.header.Get("Cache-Control"), "no-store")
	sheet := visitor.get(page.attribute("link[rel=stylesheet]", "href")).is(200)
	equal(t, "asset", sheet.header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	equal(t, "outdated asset", visitor.get("/static/0/site.css").header.Get("Cache-Control"), "no-store")
	visitor.get("/healthz").is(200)
}

func TestWhatDoesNotExistIsNotFound(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, path := range []string{"/none", "/games/none", "/games/none/record", "/challenges/none", "/users/nobody", "/users/%25", "/api/games/none"} {
		visitor.get(path).is(404).says("There is no such page")
	}
}
