package sitetest

import (
	"bufio"
	"net/http"
	"strings"
)

// Listen opens a user's stream. Each call of next waits for an event, and gives
// "" once the stream has ended.
func (u User) Listen(watching ...string) (next func() string) {
	return u.Stream("/events?watching=" + strings.Join(watching, ""))
}

// Stream opens the event stream at a path, and returns what Listen returns.
func (u User) Stream(path string) (next func() string) {
	t := u.Site.T
	response := u.Open(http.MethodGet, path, "")
	t.Cleanup(func() { response.Body.Close() })
	Equal(t, "type", response.Header.Get("Content-Type"), "text/event-stream")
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
