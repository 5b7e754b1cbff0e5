package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestTheHostAddsAndRemovesAnAdminWhileTheSiteRuns(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse := s.signUp("ayse")
	for _, step := range []struct{ command, want string }{
		{"add-admin", "200 200"},
		{"add-moderator", "200 200"},
		{"remove-admin", "403 403"},
		{"add-moderator", "403 200"},
		{"remove-admin", "403 200"},
		{"add-admin", "200 200"},
		{"remove-moderator", "403 403"},
	} {
		s.command(t, step.command, "AYSE")
		admin, _ := ayse.read("/admin", "")
		moderation, _ := ayse.read("/moderation", "")
		same(t, "/admin and /moderation after "+step.command, fmt.Sprint(admin, moderation), step.want)
	}
	_, errs, status := call("", "add-admin", "--db", s.database(), "nobody")
	same(t, "an unknown name", fmt.Sprint(status, " ", errs), "1 tavla add-admin: \"nobody\": no player has that name\n")
	_, errs, status = call("", "serve", "--signups", "closed")
	same(t, "an unknown --signups", fmt.Sprint(status, strings.Contains(errs, "give open or invited")), "2 true")
}

// claimLink reads the server's output up to the link that makes the first admin, and returns its path.
func (s *server) claimLink() string {
	for {
		if path := regexp.MustCompile(`/admin/claim\S+`).FindString(must(s.out.ReadString('\n'))); path != "" {
			return path
		}
	}
}

func TestAHostWithNoShellBecomesTheAdminOfAClosedSite(t *testing.T) {
	t.Parallel()
	quickestChromium(t)
	s := startServer(t, "--signups", "invited")
	status, _ := s.visitor().read("/signup", "username=stranger&password=correct+horse")
	same(t, "a stranger who comes first", fmt.Sprint(status), "403")
	link := s.claimLink()
	b := checkScreens(t, s,
		screen{name: "closed-welcome", reader: s.visitor(), path: "/"},
		screen{name: "closed-signup", reader: s.visitor(), path: "/signup"},
		screen{name: "claim", reader: s.visitor(), path: link},
	)
	b.wear(looks["phone"])
	b.show(screen{reader: s.visitor(), path: link})
	b.click("#sign-up", "#password")
	b.fill("#username", "ayse")
	b.fill("#password", "correct horse")
	b.click("main .primary", "#saved-code")
	b.click("#saved-code", "#claim")
	b.fill("#current", "correct horse")
	b.click("#claim", "#health")

	b.openSheet("do-backup")
	b.fill("#do-backup-current", "correct horse")
	b.click("#do-backup .primary", "#do-backup:not(:popover-open)")
	same(t, "the password left on the page", eval[string](b, `document.querySelector("#do-backup-current").value`), "")
	s.stop(t)
	_, key, _ := strings.Cut(link, "=")
	same(t, "the key is in the log", fmt.Sprint(strings.Contains(s.log.String(), key)), "false")
}
