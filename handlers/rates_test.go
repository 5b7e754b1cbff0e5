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
	"zarsiztavla/handlers/sitetest"
)

func TestEachKindOfWorkIsLimitedByAccountAndByAddress(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	s.BehindProxy()
	roaming := func(u sitetest.User, i int) sitetest.User { return u.From(fmt.Sprintf("198.51.%d.%d", i/200, i%200)) }
	for n, c := range []struct {
		name    string
		want    int
		request func(u sitetest.User, i int) sitetest.Reply
	}{
		{"sign-ins to an account", 10, func(u sitetest.User, i int) sitetest.Reply {
			return roaming(u, i).Post("/login", "username", " AYSE", "password", "x")
		}},
		{"sign-ins from an address", 30, func(u sitetest.User, i int) sitetest.Reply {
			return u.Post("/login", "username", fmt.Sprint("u", i))
		}},
		{"recoveries of an account", 10, func(u sitetest.User, i int) sitetest.Reply {
			return roaming(u, i).Post("/recover", "username", "ayse")
		}},
		{"recoveries from an address", 30, func(u sitetest.User, i int) sitetest.Reply {
			return u.Post("/recover", "username", fmt.Sprint("u", i))
		}},
		{"guesses at the current password", 10, func(_ sitetest.User, i int) sitetest.Reply {
			return roaming(g.Baris, i).Post("/settings/delete")
		}},
		{"sign-ups", 30, func(u sitetest.User, _ int) sitetest.Reply { return u.Post("/signup") }},
		{"guests from one IPv6 network", 30, func(_ sitetest.User, i int) sitetest.Reply {
			return s.Visitor().From(fmt.Sprintf("2001:db8::%x", i)).Post("/challenges", "bot", "1")
		}},
		{"challenges by an account", 120, func(_ sitetest.User, i int) sitetest.Reply {
			return roaming(g.Ayse, i).Post("/challenges", "days", "4")
		}},
		{"challenges from an address", 300, func(u sitetest.User, _ int) sitetest.Reply {
			return u.Post("/challenges", "bot", "9")
		}},
		{"chat", 20, func(_ sitetest.User, i int) sitetest.Reply {
			return roaming(g.Ayse, i).Post(g.Path+"/chat", "text", "zar yok")
		}},
		{"engine work by an account", 45, func(_ sitetest.User, i int) sitetest.Reply {
			return roaming(g.Ayse, i).HTMX().Get(tinyRace(i))
		}},
		{"engine work from an address", 90, func(u sitetest.User, i int) sitetest.Reply {
			return u.HTMX().Get(tinyRace(100 + i))
		}},
		{"large imports", 4, func(_ sitetest.User, i int) sitetest.Reply {
			return roaming(g.Ayse, i).Upload(strings.Repeat("\n", 24<<14))
		}},
		{"downloads", 20, func(_ sitetest.User, i int) sitetest.Reply { return roaming(g.Ayse, i).Get("/history/records") }},
	} {
		u := s.Visitor().From(fmt.Sprint("203.0.113.", n))
		passed, refusal := sitetest.UntilRefused(func(i int) sitetest.Reply { return c.request(u, i) })
		sitetest.Equal(t, c.name, passed, c.want)
		wait, _ := strconv.Atoi(
			refusal.Says("Try again in " + refusal.Header.Get("Retry-After") + " s").Header.Get("Retry-After"),
		)
		if s.Wait(time.Duration(wait) * time.Second); c.request(u, passed).Status == http.StatusTooManyRequests {
			t.Errorf("%s are still refused after %d s", c.name, wait)
		}
	}
}

// tinyRace is one of 200 analysis boards, no two alike.
func tinyRace(i int) string {
	var boards []string
	for own := range 6 {
		for other := range 6 {
			for _, id := range strings.Fields("qAAAkCoAAAAAAA AQAABAAAAAAAAA VAAAgAoAAAAAAA AgAABAAAAAAAAA " +
				"BAAABAAAAAAAAA CAAABAAAAAAAAA EAAABAAAAAAAAA") {
				if own != other {
					boards = append(boards, fmt.Sprint("/analysis/", id, ":", own+1, "", other+1))
				}
			}
		}
	}
	return boards[i]
}

func TestARefusalKeepsWhatWasTypedAndARightPasswordIsNotCounted(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	s.BehindProxy()
	_, refusal := sitetest.UntilRefused(
		func(int) sitetest.Reply { return g.Ayse.Post(g.Path+"/chat", "text", "bir daha") },
	)
	sitetest.Equal(t, "kept", refusal.Attribute("#message", "value"), "bir daha")
	for range 11 {
		s.SignIn("ayse", sitetest.GoodPassword).LeadsTo("/")
	}
}

func TestAForwardedAddressIsBelievedOnlyFromAConfiguredProxy(t *testing.T) {
	s := sitetest.New(t)
	signUps := func(forwarded string) int {
		passed, _ := sitetest.UntilRefused(
			func(i int) sitetest.Reply { return s.Visitor().From(fmt.Sprintf(forwarded, i%200)).Post("/signup") },
		)
		return passed
	}
	s.Restart(handlers.Config{})
	sitetest.Equal(t, "with no proxy", signUps("198.51.100.%d"), 30)
	s.BehindProxy()
	sitetest.Equal(t, "a claim before the proxy's own word", signUps("198.51.100.%d, 10.0.0.7"), 30)
	sitetest.Equal(t, "the proxy's word", signUps("198.51.100.%d"), 400)
}

func TestAPlayerHasAtMostTwentyStreams(t *testing.T) {
	s := sitetest.New(t)
	g := s.Picking()
	s.BehindProxy()
	for range 20 {
		g.Ayse.Listen()
	}
	sitetest.Equal(t, "Retry-After", g.Ayse.Get("/events").Is(http.StatusTooManyRequests).Header.Get("Retry-After"), "25")
	g.Baris.Listen()
}

func TestEveryCookieIsSecureBehindHTTPS(t *testing.T) {
	s := sitetest.New(t)
	for name, scheme := range map[string]string{"ayse": "https", "baris": "http"} {
		u := s.Visitor().With("X-Forwarded-Proto", scheme)
		signUp := u.Post("/signup", "username", name, "password", sitetest.GoodPassword)
		cookies := append(
			signUp.Header.Values("Set-Cookie"),
			u.Post("/settings/preferences", "theme", "dark").Header.Get("Set-Cookie"),
		)
		sitetest.Equal(
			t,
			scheme+" cookies",
			fmt.Sprint(len(cookies), strings.Count(strings.Join(cookies, ""), "; Secure")),
			map[string]string{"https": "4 4", "http": "4 0"}[scheme],
		)
		sitetest.Equal(t, scheme+" is insisted on", signUp.Header.Get("Strict-Transport-Security") != "", scheme == "https")
	}
}

func TestTheSchemeIsBelievedFromAPublicProxyOnlyIfItIsNamed(t *testing.T) {
	s := sitetest.New(t)
	s.Restart(handlers.Config{Proxies: []netip.Prefix{netip.MustParsePrefix("203.0.113.7/32")}})
	for sender, want := range map[string]string{
		"203.0.113.7": "https://example.com/", "203.0.113.8": "http://example.com/",
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.RemoteAddr = sender + ":4000"
		request.Header.Set("X-Forwarded-Proto", "https")
		(*s.Handler.Load()).ServeHTTP(response, request)
		sitetest.Equal(
			t,
			sender,
			sitetest.Reply{T: t, Body: response.Body.String()}.Attribute(`[property="og:url"]`, "content"),
			want,
		)
	}
}

func TestAStrangersWrongPasswordsDoNotLockOutABrowserThatHasSignedIn(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	ayse.Post("/logout")
	s.BehindProxy()
	guess := func(u sitetest.User, password string) sitetest.Reply {
		return u.Post("/login", "username", "ayse", "password", password)
	}
	sitetest.UntilRefused(func(int) sitetest.Reply { return guess(s.Visitor(), "a wrong one") })
	guess(s.Visitor(), sitetest.GoodPassword).Is(http.StatusTooManyRequests)
	guess(baris, sitetest.GoodPassword).Is(http.StatusTooManyRequests) // his browser is known for another account
	guess(ayse, sitetest.GoodPassword).LeadsTo("/")
	tries, _ := sitetest.UntilRefused(func(int) sitetest.Reply { return guess(ayse, "a wrong one") })
	sitetest.Equal(t, "her browser's own tries", tries, 10)
}
