package handlers_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strconv"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
)

// behindProxy has the site keep its limits, and believe the address that a test says it has.
func (s *site) behindProxy() {
	s.restart(handlers.Config{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
}

func (u user) from(address string) user { return u.with("X-Forwarded-For", address) }

// untilRefused counts the requests that are let through, up to 400.
func untilRefused(request func(i int) reply) (passed int, refusal reply) {
	for ; passed < 400; passed++ {
		if refusal = request(passed); refusal.status == http.StatusTooManyRequests {
			break
		}
	}
	return passed, refusal
}

func TestEachKindOfWorkIsLimitedByAccountAndByAddress(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	s.behindProxy()
	roaming := func(u user, i int) user { return u.from(fmt.Sprintf("198.51.%d.%d", i/200, i%200)) }
	for n, c := range []struct {
		name    string
		want    int
		request func(u user, i int) reply
	}{
		{"sign-ins to an account", 10, func(u user, i int) reply { return roaming(u, i).post("/login", "username", " AYSE", "password", "x") }},
		{"sign-ins from an address", 30, func(u user, i int) reply { return u.post("/login", "username", fmt.Sprint("u", i)) }},
		{"recoveries of an account", 10, func(u user, i int) reply { return roaming(u, i).post("/recover", "username", "ayse") }},
		{"recoveries from an address", 30, func(u user, i int) reply { return u.post("/recover", "username", fmt.Sprint("u", i)) }},
		{"guesses at the current password", 10, func(_ user, i int) reply { return roaming(g.baris, i).post("/settings/delete") }},
		{"sign-ups", 30, func(u user, _ int) reply { return u.post("/signup") }},
		{"guests from one IPv6 network", 30, func(_ user, i int) reply {
			return s.visitor().from(fmt.Sprintf("2001:db8::%x", i)).post("/challenges", "bot", "1")
		}},
		{"challenges by an account", 120, func(_ user, i int) reply { return roaming(g.ayse, i).post("/challenges", "days", "4") }},
		{"challenges from an address", 300, func(u user, _ int) reply { return u.post("/challenges", "bot", "9") }},
		{"chat", 20, func(_ user, i int) reply { return roaming(g.ayse, i).post(g.path+"/chat", "text", "zar yok") }},
		{"engine work by an account", 45, func(_ user, i int) reply { return roaming(g.ayse, i).htmx().get(tinyRace(i)) }},
		{"engine work from an address", 90, func(u user, i int) reply { return u.htmx().get(tinyRace(100 + i)) }},
		{"large imports", 4, func(_ user, i int) reply { return roaming(g.ayse, i).upload(strings.Repeat("\n", 24<<14)) }},
		{"downloads", 20, func(_ user, i int) reply { return roaming(g.ayse, i).get("/history/records") }},
	} {
		u := s.visitor().from(fmt.Sprint("203.0.113.", n))
		passed, refusal := untilRefused(func(i int) reply { return c.request(u, i) })
		equal(t, c.name, passed, c.want)
		wait, _ := strconv.Atoi(refusal.says("Try again in " + refusal.header.Get("Retry-After") + " s").header.Get("Retry-After"))
		if s.wait(time.Duration(wait) * time.Second); c.request(u, passed).status == http.StatusTooManyRequests {
			t.Errorf("%s are still refused after %d s", c.name, wait)
		}
	}
}

// tinyRace is one of 200 analysis boards, no two alike.
func tinyRace(i int) string {
	var boards []string
	for own := range 6 {
		for other := range 6 {
			for _, id := range strings.Fields("qAAAkCoAAAAAAA AQAABAAAAAAAAA VAAAgAoAAAAAAA AgAABAAAAAAAAA BAAABAAAAAAAAA CAAABAAAAAAAAA EAAABAAAAAAAAA") {
				if own != other {
					boards = append(boards, fmt.Sprint("/analysis/", id, ":", own+1, "", other+1))
				}
			}
		}
	}
	return boards[i]
}

func TestARefusalKeepsWhatWasTypedAndARightPasswordIsNotCounted(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	s.behindProxy()
	_, refusal := untilRefused(func(int) reply { return g.ayse.post(g.path+"/chat", "text", "bir daha") })
	equal(t, "kept", refusal.attribute("#message", "value"), "bir daha")
	for range 11 {
		s.signIn("ayse", goodPassword).leadsTo("/")
	}
}

func TestAForwardedAddressIsBelievedOnlyFromAConfiguredProxy(t *testing.T) {
	s := newSite(t)
	signUps := func(forwarded string) int {
		passed, _ := untilRefused(func(i int) reply { return s.visitor().from(fmt.Sprintf(forwarded, i%200)).post("/signup") })
		return passed
	}
	s.restart(handlers.Config{})
	equal(t, "with no proxy", signUps("198.51.100.%d"), 30)
	s.behindProxy()
	equal(t, "a claim before the proxy's own word", signUps("198.51.100.%d, 10.0.0.7"), 30)
	equal(t, "the proxy's word", signUps("198.51.100.%d"), 400)
}

func TestAPlayerHasAtMostTwentyStreams(t *testing.T) {
	s := newSite(t)
	g := s.picking()
	s.behindProxy()
	for range 20 {
		g.ayse.listen()
	}
	equal(t, "Retry-After", g.ayse.get("/events").is(http.StatusTooManyRequests).header.Get("Retry-After"), "25")
	g.baris.listen()
}

func TestEveryCookieIsSecureBehindHTTPS(t *testing.T) {
	s := newSite(t)
	for name, scheme := range map[string]string{"ayse": "https", "baris": "http"} {
		u := s.visitor().with("X-Forwarded-Proto", scheme)
		signUp := u.post("/signup", "username", name, "password", goodPassword)
		cookies := append(signUp.header.Values("Set-Cookie"), u.post("/settings/preferences", "theme", "dark").header.Get("Set-Cookie"))
		equal(t, scheme+" cookies", fmt.Sprint(len(cookies), strings.Count(strings.Join(cookies, ""), "; Secure")), map[string]string{"https": "4 4", "http": "4 0"}[scheme])
		equal(t, scheme+" is insisted on", signUp.header.Get("Strict-Transport-Security") != "", scheme == "https")
	}
}

func TestTheSchemeIsBelievedFromAPublicProxyOnlyIfItIsNamed(t *testing.T) {
	s := newSite(t)
	s.restart(handlers.Config{Proxies: []netip.Prefix{netip.MustParsePrefix("203.0.113.7/32")}})
	for sender, want := range map[string]string{"203.0.113.7": "https://example.com/", "203.0.113.8": "http://example.com/"} {
		request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.RemoteAddr = sender + ":4000"
		request.Header.Set("X-Forwarded-Proto", "https")
		(*s.handler.Load()).ServeHTTP(response, request)
		equal(t, sender, reply{t: t, body: response.Body.String()}.attribute(`[property="og:url"]`, "content"), want)
	}
}

func TestAStrangersWrongPasswordsDoNotLockOutABrowserThatHasSignedIn(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	ayse.post("/logout")
	s.behindProxy()
	guess := func(u user, password string) reply { return u.post("/login", "username", "ayse", "password", password) }
	untilRefused(func(int) reply { return guess(s.visitor(), "a wrong one") })
	guess(s.visitor(), goodPassword).is(http.StatusTooManyRequests)
	guess(baris, goodPassword).is(http.StatusTooManyRequests) // his browser is known for another account
	guess(ayse, goodPassword).leadsTo("/")
	tries, _ := untilRefused(func(int) reply { return guess(ayse, "a wrong one") })
	equal(t, "her browser's own tries", tries, 10)
}
