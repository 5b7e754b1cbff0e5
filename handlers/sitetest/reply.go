package sitetest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Together sends requests at the same moment, and returns the replies in order.
func Together(requests ...func() Reply) []Reply {
	replies := make([]Reply, len(requests))
	var all sync.WaitGroup
	for i, request := range requests {
		all.Go(func() { replies[i] = request() })
	}
	all.Wait()
	return replies
}

// Count counts the replies that have that status.
func Count(replies []Reply, status int) (n int) {
	for _, r := range replies {
		if r.Status == status {
			n++
		}
	}
	return n
}

// Reply is a response that has been read, with checks that can be chained.
type Reply struct {
	T       *testing.T
	By      User
	Request string
	Status  int
	Header  http.Header
	Body    string
}

// Is stops the test unless the reply has that status.
func (r Reply) Is(status int) Reply {
	r.T.Helper()
	if r.Status != status {
		r.T.Fatalf("%s: status %d, want %d: %s", r.Request, r.Status, status, r.Text(".problem"))
	}
	return r
}

// Location is where the reply redirects to. It stops the test if the reply is no redirect.
func (r Reply) Location() string {
	r.T.Helper()
	return r.Is(http.StatusSeeOther).Header.Get("Location")
}

// LeadsTo stops the test unless the reply redirects to that path.
func (r Reply) LeadsTo(path string) Reply {
	r.T.Helper()
	if got := r.Location(); got != path {
		r.T.Fatalf("%s leads to %q, want %q", r.Request, got, path)
	}
	return r
}

// Follow gets the page that the reply redirects to, which must be there.
func (r Reply) Follow() Reply {
	r.T.Helper()
	return r.By.Get(r.Location()).Is(http.StatusOK)
}

// Find selects elements of the page.
func (r Reply) Find(selector string) *goquery.Selection {
	r.T.Helper()
	page, err := goquery.NewDocumentFromReader(strings.NewReader(r.Body))
	if err != nil {
		r.T.Fatal(err)
	}
	return page.Find(selector)
}

// Text is the text of the selected elements, with its white space collapsed.
func (r Reply) Text(selector string) string {
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}

// Attribute is an attribute of the first selected element, which must have it.
func (r Reply) Attribute(selector, name string) string {
	r.T.Helper()
	value, found := r.Find(selector).Attr(name)
	if !found {
		r.T.Fatalf("%s has no %s with %s", r.Request, selector, name)
	}
	return value
}

// Says checks that the page's text contains some text.
func (r Reply) Says(text string) Reply {
	r.T.Helper()
	if got := r.Text("body"); !strings.Contains(got, text) {
		r.T.Errorf("%s does not say %q: %s", r.Request, text, got)
	}
	return r
}

// Omits checks that neither the markup nor the page's text contains some text.
func (r Reply) Omits(text string) Reply {
	r.T.Helper()
	if strings.Contains(r.Body, text) || strings.Contains(r.Text("body"), text) {
		r.T.Errorf("%s holds %q", r.Request, text)
	}
	return r
}

// Decode reads a successful reply as JSON.
func Decode[T any](r Reply) (value T) {
	r.T.Helper()
	if err := json.Unmarshal([]byte(r.Is(http.StatusOK).Body), &value); err != nil {
		r.T.Fatalf("%s: %v", r.Request, err)
	}
	return value
}

// Code is the status of a refusal and its error code, as in "403 forbidden".
func (r Reply) Code() string {
	var refusal struct{ Error, Code string }
	if err := json.Unmarshal([]byte(r.Body), &refusal); err != nil || refusal.Error == "" {
		return fmt.Sprintf("%d, and no error in %.80s", r.Status, r.Body)
	}
	return fmt.Sprint(r.Status, " ", refusal.Code)
}
