package handlers_test

import (
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestEveryLinkAndAssetLeadsSomewhere(t *testing.T) {
	s := sitetest.New(t)
	g := s.Picking().Pick(6, 2).Play("62: 24/18 13/11")
	g.Ayse.Post(sitetest.Seat(g.Ayse, g.Baris).Path + "/resign")
	sitetest.Seat(g.Ayse, g.Baris).Lost(g.Ayse)
	s.Review()
	g.Baris.Post("/challenges", "opponent", "ayse")
	for _, u := range []sitetest.User{s.Visitor(), g.Ayse} {
		queue, seen := []string{"/"}, map[string]bool{"/": true}
		for ; len(queue) > 0; queue = queue[1:] {
			page := u.Get(queue[0])
			if page.Status >= 400 {
				t.Errorf("%s: status %d", queue[0], page.Status)
			}
			for _, link := range page.Find("[href], [src]").EachIter() {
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
	visitor := sitetest.New(t).Visitor()
	page := visitor.Get("/")
	sitetest.Equal(t, "page", page.Header.Get("Cache-Control"), "no-store")
	sheet := visitor.Get(page.Attribute("link[rel=stylesheet]", "href")).Is(200)
	sitetest.Equal(t, "asset", sheet.Header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	sitetest.Equal(t, "outdated asset", visitor.Get("/static/0/css/site.css").Header.Get("Cache-Control"), "no-store")
	visitor.Get("/healthz").Is(200)
}

func TestWhatDoesNotExistIsNotFound(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	for _, path := range []string{
		"/none", "/games/none", "/games/none/record", "/challenges/none", "/users/nobody", "/users/%25",
		"/api/games/none", "/learn/0", "/learn/99", "/matches/none", "/matches/none/records",
	} {
		visitor.Get(path).Is(404).Says("There is no such page")
	}
}

func TestPagesHoldNoInlineScriptOrStyle(t *testing.T) {
	g := sitetest.New(t).Playing()
	for _, path := range []string{"/", g.Path, "/rules", "/learn", "/local", "/settings"} {
		page := g.Ayse.Get(path).Is(200)
		inline := page.Find(`script:not([src]):not([type="application/json"]), style, [style], [onclick], [hx-on]`)
		sitetest.Equal(t, path+" inline", inline.Length(), 0)
		sitetest.Equal(t, path+" policy", page.Header.Get("Content-Security-Policy"),
			"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	}
}

func TestAPageThatIsSentAgainNeverHidesNews(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "days", "1").Pick(5, 3)
	g.Ayse.Get(g.Path)
	for news, bring := range map[string]func(){
		"a message": func() { g.Baris.Post(g.Path+"/chat", "text", "selam") },
		"a note":    func() { g.Ayse.Post(g.Path+"/note", "text", "dikkat") },
		"a theme":   func() { g.Ayse.Post("/settings/preferences", "theme", "dark") },
		"a notice":  func() { g.Baris.Post("/challenges", "opponent", "ayse") },
		"the time":  func() { s.Wait(time.Hour) },
		"a visit":   func() { g.Baris.Listen(g.ID) },
	} {
		before := g.Ayse.Get(g.Path).Body
		bring()
		first, after := g.Ayse.Get(g.Path).Body, g.Ayse.Get(g.Path).Body // Only the first marks a message as unread.
		if first == before || after == before || after != g.Ayse.Get(g.Path).Body ||
			after != g.Ayse.With("Accept-Encoding", "identity").Get(g.Path).Body {
			t.Errorf("the page is wrong after %s", news)
		}
	}
}

func TestALinkToAnyPageHasAPreview(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	for page, title := range map[string]string{
		"/":                                   "Backgammon without dice",
		g.Ayse.Post("/challenges").Location(): "ayse invites you to a game", g.Path: "ayse – baris",
	} {
		tag := func(name string) string {
			return s.Visitor().Get(page).Attribute(`[property="og:`+name+`"]`, "content")
		}
		sitetest.Equal(t, page, tag("type")+" "+tag("url")+" "+tag("title"), "website "+s.URL+page+" "+title)
		sitetest.Equal(
			t,
			"its picture",
			s.Visitor().Get(strings.TrimPrefix(tag("image"), s.URL)).Header.Get("Content-Type"),
			"image/png",
		)
	}
}

func TestAVisitorFindsImportAndAGuestSignUp(t *testing.T) {
	u := sitetest.New(t).Visitor()
	sitetest.Equal(t, "import", u.Get("/me").Find(`main a[href="/imports"]`).Length(), 1)
	sitetest.Equal(t, "the header", u.Get(u.Against(1).Path).Text("#nav-account"), "Sign up")
}
