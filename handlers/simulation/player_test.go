package simulation_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
)

const password = "correct horse"

// player is one person and their browser.
type player struct {
	// id and name are those of the player's account, and empty for a visitor.
	id, name string
	cookies  map[string]string
}

type reply struct {
	status int
	// next is where the reply leads, if anywhere.
	next string
	body string
}

// patientRecorder is a ResponseRecorder that accepts, and ignores, the deadlines that a download sets on its
// connection.
type patientRecorder struct{ *httptest.ResponseRecorder }

func (patientRecorder) SetWriteDeadline(time.Time) error { return nil }

func newVisitor() *player { return &player{cookies: map[string]string{}} }

// send makes one request as a player, which counts as one step of the simulation.
func (w *world) send(p *player, method, path string, form url.Values) reply {
	request := httptest.NewRequestWithContext(w.t.Context(), method, path, strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for name, value := range p.cookies {
		request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	id, _ := strconv.Atoi(p.id) // A visitor has none.
	w.sender = model.PlayerTopic(account.ID(id))
	recorder, before := httptest.NewRecorder(), w.costs()
	w.site.ServeHTTP(patientRecorder{recorder}, request)
	for _, cookie := range recorder.Result().Cookies() {
		if p.cookies[cookie.Name] = cookie.Value; cookie.MaxAge < 0 {
			delete(p.cookies, cookie.Name)
		}
	}
	answer := reply{recorder.Code, recorder.Header().Get("Location"), recorder.Body.String()}
	w.step("%s#%s: %s %s %s: %d %s", p.name, p.id, method, path, form.Encode(), answer.status, answer.next)
	if answer.status >= http.StatusInternalServerError {
		w.fail("the site has an answer for every request")
	}
	w.checkCosts(before)
	return answer
}

// post sends a form, given as each field's name and then its value. Now and then it sends it twice, like a double tap.
func (w *world) post(p *player, path string, fields ...string) reply {
	form := url.Values{}
	if w.oneIn(2) { // A page names each sending of a form, and a program does not.
		form.Set("once", fmt.Sprintf("%016d", len(w.log)))
	}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	answer := w.send(p, http.MethodPost, path, form)
	if w.oneIn(25) {
		w.send(p, http.MethodPost, path, form)
	}
	return answer
}

// get fetches a page, and checks that doing so changed no rating and no game.
func (w *world) get(p *player, path string) reply {
	before := w.rows(whatCounts)[0][0]
	answer := w.send(p, http.MethodGet, path, nil)
	if after := w.rows(whatCounts)[0][0]; after != before {
		w.fail("a GET changes no rating or game, but %s became %s", before, after)
	}
	return answer
}

// learnAccount notes whose account the player's browser is now signed in to, which is the newest one.
func (w *world) learnAccount(p *player) {
	row := w.rows("SELECT id, name FROM players ORDER BY id DESC LIMIT 1")[0]
	p.id, p.name = row[0], row[1]
}

func (w *world) anyone() *player { return oneOf(w, w.players...) }

// holder returns the player who is signed in to an account. It returns a visitor if the account has been abandoned or
// is the computer's.
func (w *world) holder(id string) *player {
	for _, p := range w.players {
		if p.id == id {
			return p
		}
	}
	return newVisitor()
}

// mostly usually returns the holder of an account. Sometimes it returns someone else, to try the site's refusals.
func (w *world) mostly(id string) *player {
	if w.oneIn(12) {
		return w.anyone()
	}
	return w.holder(id)
}

// newName returns a name that is neither taken nor a lookalike of one that is.
func (w *world) newName(kind string) string {
	w.names++
	return fmt.Sprintf("%s%04dx", kind, w.names)
}
