package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"zarsiztavla/handlers"
)

// wearOut sends wrong passwords for names that nobody has, until the address is refused.
func wearOut(u user) int {
	passed, _ := untilRefused(func(i int) reply { return u.post("/login", "username", fmt.Sprint("nobody", i)) })
	return passed
}

func TestOneVisitorsWrongPasswordsStopNobodyElseBehindAProxyThatIsNotNamed(t *testing.T) {
	s := newSite(t)
	s.signUp("ayse")
	s.signUp("baris")
	s.restart(handlers.Config{})
	equal(t, "tries at names that nobody has", wearOut(s.visitor()), 30)
	spare, _ := untilRefused(func(int) reply { return s.signIn("baris", "a wrong one") })
	equal(t, "further tries at an account", spare, 3)
	s.signIn("ayse", "a slip").is(http.StatusUnprocessableEntity)
	for range 4 {
		equal(t, "Retry-After", s.signIn("ayse", goodPassword).is(http.StatusSeeOther).header.Get("Retry-After"), "")
	}
}

func TestAVisitorsOwnAddressHasNoSpareTries(t *testing.T) {
	s := newSite(t)
	s.signUp("ayse")
	signIn := func(address string) reply {
		return s.visitor().from(address).post("/login", "username", "ayse", "password", goodPassword)
	}
	s.behindProxy()
	wearOut(s.visitor().from("198.51.100.1"))
	signIn("198.51.100.1").is(http.StatusTooManyRequests)
	signIn("198.51.100.2").leadsTo("/")

	s.restart(handlers.Config{NoProxy: true})
	wearOut(s.visitor().from("198.51.100.1"))
	signIn("198.51.100.2").is(http.StatusTooManyRequests)
}

func TestWithNoProxyTheSchemeIsBelievedFromNobody(t *testing.T) {
	s := newSite(t)
	s.restart(handlers.Config{NoProxy: true})
	address := s.visitor().with("X-Forwarded-Proto", "https").get("/").attribute(`[property="og:url"]`, "content")
	equal(t, "plain HTTP", strings.HasPrefix(address, "http://"), true)
}
