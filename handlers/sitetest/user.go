package sitetest

import (
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
)

// Told checks that a player has a notice.
func (u User) Told(text string) {
	u.Site.T.Helper()
	if got := strings.NewReplacer("\u2068", "", "\u2069", "").
		Replace(u.Get("/notifications").Text("main")); !strings.Contains(
		got,
		text,
	) {
		u.Site.T.Errorf("%s was not told %q: %s", u.Name, text, got)
	}
}

// User is one browser: a cookie jar and the headers it sends.
type User struct {
	Site   *Site
	Name   string
	Client *http.Client
	Header http.Header
}

// With is the same browser sending one more header.
func (u User) With(header, value string) User {
	before := u.Header
	u.Header = http.Header{}
	maps.Copy(u.Header, before)
	u.Header.Set(header, value)
	return u
}

// HTMX is the same browser making its requests through htmx.
func (u User) HTMX() User { return u.With("HX-Request", "true") }

// Browsing is the same browser asking for HTML, as a real one does and a program does not.
func (u User) Browsing() User { return u.With("Accept", "text/html") }

// Open makes a request and leaves the body of the response unread.
func (u User) Open(method, path, body string) *http.Response {
	t := u.Site.T
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, u.Site.URL+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	maps.Copy(request.Header, u.Header)
	response, err := u.Client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	return response
}

// Send makes a request and reads the whole reply. It follows no redirect.
func (u User) Send(method, path, body string) Reply {
	t := u.Site.T
	t.Helper()
	response := u.Open(method, path, body)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return Reply{t, u, method + " " + path, response.StatusCode, response.Header, string(text)}
}

// Get asks for a page.
func (u User) Get(path string) Reply {
	u.Site.T.Helper()
	return u.Send(http.MethodGet, path, "")
}

// Post sends a form. Its fields are given as a name and then a value, for each.
func (u User) Post(path string, fields ...string) Reply {
	u.Site.T.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return u.Send(http.MethodPost, path, form.Encode())
}

// Me is the reply of /api/me.
type Me struct {
	Username string
	Waiting  []string
	Unread   int
}

// Me asks the API who the user is and what waits for them.
func (u User) Me() Me {
	u.Site.T.Helper()
	return Decode[Me](u.Get("/api/me"))
}

// Rating is the rating on the user's own profile.
func (u User) Rating() string { return u.Get("/users/" + u.Name).Text(".rating") }

// Token makes an API token, and returns a client that sends it, has no cookie and asks for JSON.
func (u User) Token() User {
	u.Site.T.Helper()
	token := u.Post("/settings/programs/token", "label", "Test").Follow().Text("#fresh-token .copyable")
	program := u.Site.Visitor().With("Authorization", "Bearer "+token).With("Accept", "application/json")
	program.Name = u.Name
	return program
}

// Bot turns the account into a bot.
func (u User) Bot() User {
	u.Site.T.Helper()
	u.Post("/settings/programs/bot", "current", GoodPassword).Follow().Says("This account is a bot.")
	return u
}
