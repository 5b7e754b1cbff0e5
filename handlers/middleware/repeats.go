package middleware

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

const (
	// onceField is the random name that a page gives to the sending of a form.
	onceField = "once"
	// minOnceLength keeps two visitors, who have no cookie to tell them apart, from sending the same name.
	minOnceLength = 16
	// graceTime is how long a form's work goes on after its browser has stopped waiting.
	graceTime = 30 * time.Second
	// maxLocation is the longest address that is kept as a reply.
	maxLocation = 2048
	// repeatTime is how long a repeat gets the first reply, and maxSendings how many replies are kept for that.
	repeatTime  = 2 * time.Minute
	maxSendings = 2048
)

var errShortOnce = problem.New(problem.Invalid, "once", "the form's name is too short")

// sendingKey is a digest of a form's address and of all its fields, a password included.
type sendingKey [sha256.Size]byte

// sending is the first request with some key.
type sending struct {
	began time.Time
	// ended is closed once the other fields are final.
	ended chan struct{}
	// location is where the reply led. It is empty if the form failed.
	location string
	cookies  []*http.Cookie
	// sessions has the session cookie that came with the request, and any that the reply set.
	sessions []string
}

// sendings are the latest forms. They are kept in memory alone, since a reply can hold a secret.
type sendings struct {
	mutex sync.Mutex
	byKey *simplelru.LRU[sendingKey, *sending]
}

// answerRepeats makes a second tap on a form's button harmless. A browser then drops the first request, and
// with it the reply that signs its user in or carries their recovery code. So the first request runs to its
// end, and the second is given the same reply and does nothing.
func answerRepeats(site *web.Site) echo.MiddlewareFunc {
	byKey, err := simplelru.NewLRU[sendingKey, *sending](maxSendings, nil)
	if err != nil {
		panic(err) // the size is fixed
	}
	latest := &sendings{byKey: byKey}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			once := c.Request().PostForm.Get(onceField)
			if once == "" {
				return next(c)
			}
			if len(once) < minOnceLength {
				return errShortOnce
			}
			key := keyOf(c.Request())
			for {
				first, isNew := latest.begin(key, site.Now())
				if isNew {
					defer latest.end(key, first)
					return first.run(c, next)
				}
				request.Pass(c).Aside(func() {
					select {
					case <-first.ended:
					case <-c.Request().Context().Done():
					}
				})
				if err := c.Request().Context().Err(); err != nil {
					return err
				}
				if first.location != "" {
					return first.repeat(c, next)
				}
			}
		}
	}
}

func keyOf(r *http.Request) sendingKey {
	text := fmt.Appendf(nil, "%q %q %q", r.URL.RequestURI(), r.Header.Get("Authorization"), r.PostForm.Encode())
	if r.MultipartForm != nil {
		var files []string
		for field, uploads := range r.MultipartForm.File {
			for _, upload := range uploads {
				files = append(files, fmt.Sprintf("%q %q %d", field, upload.Filename, upload.Size))
			}
		}
		slices.Sort(files)
		text = fmt.Append(text, files)
	}
	return sha256.Sum256(text)
}

// begin returns the sending with a key, and makes it if there is none.
func (s *sendings) begin(key sendingKey, now time.Time) (first *sending, isNew bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for {
		_, oldest, found := s.byKey.GetOldest()
		if !found || now.Sub(oldest.began) < repeatTime {
			break
		}
		s.byKey.RemoveOldest()
	}
	if known, found := s.byKey.Peek(key); found {
		return known, false
	}
	first = &sending{began: now, ended: make(chan struct{})}
	s.byKey.Add(key, first)
	return first, true
}

// end wakes the repeats. A form that has failed is forgotten, so that it can be tried again.
func (s *sendings) end(key sendingKey, first *sending) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if known, _ := s.byKey.Peek(key); known == first && first.location == "" {
		s.byKey.Remove(key)
	}
	close(first.ended)
}

// run has the handler go on for a while if the browser stops waiting, and keeps the reply if it leads to a page.
func (s *sending) run(c echo.Context, handler echo.HandlerFunc) error {
	waiting := c.Request().Context()
	working, cancel := context.WithCancel(context.WithoutCancel(waiting))
	defer cancel()
	defer context.AfterFunc(waiting, func() { time.AfterFunc(graceTime, cancel) })()
	defer c.SetRequest(c.Request()) // An error is answered after the work has been cancelled.
	c.SetRequest(c.Request().WithContext(working))
	if err := handler(c); err != nil {
		return err
	}
	reply := http.Response{Header: c.Response().Header()}
	location := cmp.Or(reply.Header.Get("Location"), reply.Header.Get("HX-Redirect"))
	if location == "" || len(location) > maxLocation {
		return nil
	}
	s.location, s.cookies = location, reply.Cookies()
	s.sessions = []string{cookies.Get(c, auth.SessionCookie)}
	for _, cookie := range s.cookies {
		if cookie.Name == auth.SessionCookie {
			s.sessions = append(s.sessions, cookie.Value)
		}
	}
	return nil
}

// repeat gives the first reply again. Anyone who is signed in otherwise has sent a form of their own.
func (s *sending) repeat(c echo.Context, handler echo.HandlerFunc) error {
	if !slices.Contains(s.sessions, cookies.Get(c, auth.SessionCookie)) {
		return handler(c)
	}
	for _, cookie := range s.cookies {
		c.SetCookie(cookie)
	}
	return web.Redirect(c, s.location)
}
