package handlers_test

import (
	"strings"
	"testing"
	"time"
)

func TestEveryLinkAndAssetLeadsSomewhere(t *testing.T) {
	s := newSite(t)
	g := s.picking().pick(6, 2).play("62: 24/18 13/11")
	g.ayse.post(seat(g.ayse, g.baris).path + "/resign")
	seat(g.ayse, g.baris).lost(g.ayse)
	s.review()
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
				key, _, _ := strings.Cut(path, "?")
				if strings.HasPrefix(key, "/analysis/") { // its lines have no end
					key = key[:min(len(key), 30)]
				}
				if !seen[key] && !strings.HasPrefix(path, "#") {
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
	equal(t, "outdated asset", visitor.get("/static/0/css/site.css").header.Get("Cache-Control"), "no-store")
	visitor.get("/healthz").is(200)
}

func TestWhatDoesNotExistIsNotFound(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, path := range []string{"/none", "/games/none", "/games/none/record", "/challenges/none", "/users/nobody", "/users/%25", "/api/games/none", "/learn/0", "/learn/12", "/matches/none", "/matches/none/records"} {
		visitor.get(path).is(404).says("There is no such page")
	}
}

func TestPagesHoldNoInlineScriptOrStyle(t *testing.T) {
	g := newSite(t).playing()
	for _, path := range []string{"/", g.path, "/rules", "/learn", "/local", "/settings"} {
		page := g.ayse.get(path).is(200)
		inline := page.find(`script:not([src]):not([type="application/json"]), style, [style], [onclick], [hx-on]`)
		equal(t, path+" inline", inline.Length(), 0)
		equal(t, path+" policy", page.header.Get("Content-Security-Policy"),
			"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	}
}

func TestAPageThatIsSentAgainNeverHidesNews(t *testing.T) {
	s := newSite(t)
	g := seat(s.signUp("ayse"), s.signUp("baris"), "days", "1").pick(5, 3)
	g.ayse.get(g.path)
	for news, bring := range map[string]func(){
		"a message": func() { g.baris.post(g.path+"/chat", "text", "selam") },
		"a note":    func() { g.ayse.post(g.path+"/note", "text", "dikkat") },
		"a theme":   func() { g.ayse.post("/settings/preferences", "theme", "dark") },
		"a notice":  func() { g.baris.post("/challenges", "opponent", "ayse") },
		"the time":  func() { s.wait(time.Hour) },
		"a visit":   func() { g.baris.listen(g.id) },
	} {
		before := g.ayse.get(g.path).body
		bring()
		first, after := g.ayse.get(g.path).body, g.ayse.get(g.path).body // Only the first marks a message as unread.
		if first == before || after == before || after != g.ayse.get(g.path).body || after != g.ayse.with("Accept-Encoding", "identity").get(g.path).body {
			t.Errorf("the page is wrong after %s", news)
		}
	}
}

func TestALinkToAnyPageHasAPreview(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	for page, title := range map[string]string{"/": "Backgammon with the dice taken out", g.ayse.post("/challenges").location(): "ayse invites you to a game", g.path: "ayse – baris"} {
		tag := func(name string) string {
			return s.visitor().get(page).attribute(`[property="og:`+name+`"]`, "content")
		}
		equal(t, page, tag("type")+" "+tag("url")+" "+tag("title"), "website "+s.url+page+" "+title)
		equal(t, "its picture", s.visitor().get(strings.TrimPrefix(tag("image"), s.url)).header.Get("Content-Type"), "image/png")
	}
}

func TestAVisitorFindsImportAndAGuestSignUp(t *testing.T) {
	u := newSite(t).visitor()
	equal(t, "import", u.get("/").text(`main a[href="/imports"]`), "Import a game")
	equal(t, "the header", u.get(u.against(1).path).text("#nav-account"), "Sign up")
}
