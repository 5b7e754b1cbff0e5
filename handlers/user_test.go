package handlers_test

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// user is one browser: a cookie jar and the headers it sends.
type user struct {
	site   *site
	name   string
	client *http.Client
	header http.Header
}

// with is the same browser sending one more header.
func (u user) with(header, value string) user {
	before := u.header
	u.header = http.Header{}
	maps.Copy(u.header, before)
	u.header.Set(header, value)
	return u
}

func (u user) htmx() user { return u.with("HX-Request", "true") }

func (u user) open(method, path, body string) *http.Response {
	t := u.site.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, u.site.url+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	maps.Copy(request.Header, u.header)
	response, err := u.client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	return response
}

func (u user) send(method, path, body string) reply {
	t := u.site.t
	t.Helper()
	response := u.open(method, path, body)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return reply{t, u, method + " " + path, response.StatusCode, response.Header, string(text)}
}

func (u user) get(path string) reply {
	u.site.t.Helper()
	return u.send(http.MethodGet, path, "")
}

// post takes each field's name and then its value.
func (u user) post(path string, fields ...string) reply {
	u.site.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return u.send(http.MethodPost, path, form.Encode())
}

type me struct {
	Username string
	Waiting  []string
	Unread   int
}

func (u user) me() me {
	u.site.t.Helper()
	return decode[me](u.get("/api/me"))
}

type reply struct {
	t       *testing.T
	by      user
	request string
	status  int
	header  http.Header
	body    string
}

func (r reply) is(status int) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("%s: status %d, want %d: %s", r.request, r.status, status, r.text(".problem"))
	}
	return r
}

func (r reply) location() string {
	r.t.Helper()
	return r.is(http.StatusSeeOther).header.Get("Location")
}

func (r reply) leadsTo(path string) reply {
	r.t.Helper()
	if got := r.location(); got != path {
		r.t.Fatalf("%s leads to %q, want %q", r.request, got, path)
	}
	return r
}

func (r reply) follow() reply {
	r.t.Helper()
	return r.by.get(r.location()).is(http.StatusOK)
}

func (r reply) find(selector string) *goquery.Selection {
	r.t.Helper()
	page, err := goquery.NewDocumentFromReader(strings.NewReader(r.body))
	if err != nil {
		r.t.Fatal(err)
	}
	return page.Find(selector)
}

func (r reply) text(selector string) string {
	return strings.Join(strings.Fields(r.find(selector).Text()), " ")
}

func (r reply) attribute(selector, name string) string {
	r.t.Helper()
	value, found := r.find(selector).Attr(name)
	if !found {
		r.t.Fatalf("%s has no %s with %s", r.request, selector, name)
	}
	return value
}

func (r reply) says(text string) reply {
	r.t.Helper()
	if got := r.text("body"); !strings.Contains(got, text) {
		r.t.Errorf("%s does not say %q: %s", r.request, text, got)
	}
	return r
}

func (r reply) omits(text string) reply {
	r.t.Helper()
	if strings.Contains(r.body, text) || strings.Contains(r.text("body"), text) {
		r.t.Errorf("%s holds %q", r.request, text)
	}
	return r
}

func decode[T any](r reply) (value T) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.is(http.StatusOK).body), &value); err != nil {
		r.t.Fatalf("%s: %v", r.request, err)
	}
	return value
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
