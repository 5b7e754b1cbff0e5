package web

import (
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/paths"
)

// purposes has the routes whose forms wait while a visitor signs up or in, and what the sign-up page says of each.
var purposes = map[string]i18n.Key{
	"/challenges":            "pending.invite",
	"/challenges/:id/accept": "pending.accept",
	"/lobby/seek":            "pending.seek",
	"/clubs/:id/join":        "pending.club",
	"/tournaments/:id/join":  "pending.tournament",
	"/ladder/join":           "pending.ladder",
	"/clubs/:id/ladder/join": "pending.ladder",
	"/users/:name/follow":    "pending.follow",
}

const (
	pendingCookie = "tavla_pending"
	pendingLife   = time.Hour
	// maxPendingBytes keeps the cookie within what a browser stores.
	maxPendingBytes = 2048
)

// PendingForm is a form that was sent without an account, and is sent again once its sender has signed up or in.
// Only a POST from this site can make one. It is kept in a cookie, under a random name that "next" must repeat,
// so no link can bring one about, and a later sign-in does not set it off.
type PendingForm struct {
	name, route, action, fields string
	// Page is where the form was.
	Page string
}

// Purpose says what signing up or in will do.
func (p PendingForm) Purpose() i18n.Key { return purposes[p.route] }

// next is the form's page, marked with its name.
func (p PendingForm) next() string {
	if strings.Contains(p.Page, "?") {
		return p.Page + "&pending=" + p.name
	}
	return p.Page + "?pending=" + p.name
}

// keepPending keeps the request's form if it is one that can wait, and returns the page that asks for an account.
// That is the sign-up page, unless the form has account=existing.
func keepPending(c echo.Context) (detour string, kept bool) {
	r := c.Request()
	if r.Method != http.MethodPost || purposes[c.Path()] == "" || !request.FromBrowser(c) {
		return "", false
	}
	fields := maps.Clone(r.Form)
	fields.Del("once")
	p := PendingForm{
		name: rand.Text(), route: c.Path(), action: r.URL.EscapedPath(), fields: fields.Encode(), Page: request.FormPage(c),
	}
	text := url.Values{
		"name": {p.name}, "route": {p.route}, "action": {p.action}, "fields": {p.fields}, "page": {p.Page},
	}.Encode()
	if len(text) > maxPendingBytes {
		return "", false
	}
	cookies.Set(c, pendingCookie, text, pendingLife)
	if fields.Get("account") == "existing" {
		return paths.WithNext("/login", p.next()), true
	}
	return paths.WithNext("/signup", p.next()), true
}

// Pending is the form that a request to sign up or in is for. It is zero if there is none.
func Pending(c echo.Context) PendingForm {
	stored, _ := url.ParseQuery(cookies.Get(c, pendingCookie)) // What cannot be read matches no "next".
	p := PendingForm{
		name: stored.Get("name"), route: stored.Get("route"), action: stored.Get("action"), fields: stored.Get("fields"),
		Page: stored.Get("page"),
	}
	if p.Purpose() == "" || p.next() != request.NextPath(c) {
		return PendingForm{}
	}
	return p
}

// ForgetPending drops the form that waits in this browser, if there is one.
func ForgetPending(c echo.Context) {
	if cookies.Get(c, pendingCookie) != "" {
		cookies.Clear(c, pendingCookie)
	}
}

const resentKey = "resent"

// Resend makes a request of the form, and forgets the form. Its Handler is the route's own, with the checks and limits.
// It answers through c. If it is refused it answers nothing, and returns the error.
func (p PendingForm) Resend(c echo.Context) (echo.Context, error) {
	ForgetPending(c)
	fields, err := url.ParseQuery(p.fields)
	if err != nil {
		return nil, err
	}
	r := c.Request().Clone(c.Request().Context())
	r.Form, r.PostForm = fields, fields
	if r.URL, err = url.ParseRequestURI(p.action); err != nil {
		return nil, echo.ErrNotFound
	}
	resent := c.Echo().NewContext(r, c.Response())
	c.Echo().Router().Find(http.MethodPost, echo.GetPath(r), resent)
	if resent.Path() != p.route {
		return nil, echo.ErrNotFound
	}
	resent.Set(resentKey, true)
	request.SetPass(resent, request.Pass(c))
	return resent, nil
}

func isResent(c echo.Context) bool { return c.Get(resentKey) != nil }
