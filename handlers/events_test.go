package handlers_test

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
)

// listen opens a user's stream. Each call of next waits for an event, and gives
// "" once the stream has ended.
func (u user) listen(watching ...string) (next func() string) {
	return u.stream("/events?watching=" + strings.Join(watching, ""))
}

func (u user) stream(path string) (next func() string) {
	t := u.site.t
	response := u.open(http.MethodGet, path, "")
	t.Cleanup(func() { response.Body.Close() })
	equal(t, "type", response.Header.Get("Content-Type"), "text/event-stream")
	lines := bufio.NewScanner(response.Body)
	return func() string {
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return data
			}
		}
		if err := lines.Err(); err != nil {
			t.Fatal(err)
		}
		return ""
	}
}

func TestAnEventComesAfterTheCommitAndSaysNothingMore(t *testing.T) {
	g := newSite(t).picking()
	next := g.baris.listen()
	g.ayse.post(g.path+"/pick", "number", "4").leadsTo(g.path)
	equal(t, "event", next(), "changed")
	equal(t, "locked", strings.Join(g.state().Locked, " "), "ayse")
}

func TestAStreamEndsWithItsSignIn(t *testing.T) {
	s := newSite(t)
	phone := s.signUp("ayse")
	laptop := s.signIn("ayse", goodPassword).by
	onPhone, onLaptop := phone.listen(), laptop.listen()
	phone.post("/logout").leadsTo("/")
	equal(t, "on the phone", onPhone(), "")
	equal(t, "on the laptop", onLaptop(), "changed")
}
