package main

import (
	"strings"
	"testing"
)

func TestTheHostIsWarnedOfAReportAboutTheOnlyModeratorAndClosesIt(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse := s.signUp("ayse")
	s.signUp("hakem")
	s.command(t, "add-moderator", "hakem")
	ayse.ask("/users/hakem/report", "cause=abuse&remark=Kaba%0AReport+9")
	s.stop(t)
	if !strings.Contains(s.log.String(), "read it with tavla reports") {
		t.Errorf("the log has no warning:\n%s", &s.log)
	}

	_, listed, _ := strings.Cut(s.command(t, "reports"), "UTC: ")
	same(t, "the list", listed, `"hakem" by "ayse", for abuse`+"\n  about: player\n"+`  remark: "Kaba\nReport 9"`+"\n")
	same(t, "closing it", s.command(t, "close-report", "1"), "Report 1 is closed, and its maker has been told.\n")
	same(t, "the list after that", s.command(t, "reports"), "No report waits for the host.\n")
	for number, want := range map[string]int{"1": 1, "2": 1, "first": 2} {
		if _, errs, status := call("", "close-report", "--db", s.database(), number); status != want {
			t.Errorf("closing %s gives status %d, want %d: %s", number, status, want, errs)
		}
	}
}
