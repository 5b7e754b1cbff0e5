package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// wearOut sends wrong passwords for names that nobody has, until the address is refused.
func wearOut(u sitetest.User) int {
	passed, _ := sitetest.UntilRefused(
		func(i int) sitetest.Reply { return u.Post("/login", "username", fmt.Sprint("nobody", i)) },
	)
	return passed
}

func TestOneVisitorsWrongPasswordsStopNobodyElseBehindAProxyThatIsNotNamed(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("ayse")
	s.SignUp("baris")
	s.Restart(handlers.Config{})
	sitetest.Equal(t, "tries at names that nobody has", wearOut(s.Visitor()), 30)
	spare, _ := sitetest.UntilRefused(func(int) sitetest.Reply { return s.SignIn("baris", "a wrong one") })
	sitetest.Equal(t, "further tries at an account", spare, 3)
	s.SignIn("ayse", "a slip").Is(http.StatusUnprocessableEntity)
	for range 4 {
		sitetest.Equal(
			t,
			"Retry-After",
			s.SignIn("ayse", sitetest.GoodPassword).Is(http.StatusSeeOther).Header.Get("Retry-After"),
			"",
		)
	}
}

func TestAVisitorsOwnAddressHasNoSpareTries(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("ayse")
	signIn := func(address string) sitetest.Reply {
		return s.Visitor().From(address).Post("/login", "username", "ayse", "password", sitetest.GoodPassword)
	}
	s.BehindProxy()
	wearOut(s.Visitor().From("198.51.100.1"))
	signIn("198.51.100.1").Is(http.StatusTooManyRequests)
	signIn("198.51.100.2").LeadsTo("/")

	s.Restart(handlers.Config{NoProxy: true})
	wearOut(s.Visitor().From("198.51.100.1"))
	signIn("198.51.100.2").Is(http.StatusTooManyRequests)
}

func TestWithNoProxyTheSchemeIsBelievedFromNobody(t *testing.T) {
	s := sitetest.New(t)
	s.Restart(handlers.Config{NoProxy: true})
	address := s.Visitor().With("X-Forwarded-Proto", "https").Get("/").Attribute(`[property="og:url"]`, "content")
	sitetest.Equal(t, "plain HTTP", strings.HasPrefix(address, "http://"), true)
}
