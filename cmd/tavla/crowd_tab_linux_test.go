package main

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// These are the times of static/files/js/refresh.js and go.js.
const (
	tickTime            = 5 * time.Second
	ticksPerSlowRefresh = 4
	resultTime          = 5 * time.Second
)

// openTab asks for what a page's script does. One goroutine runs it, and another its header.
type openTab struct {
	*stage
	*line
	// header is the connection for /counts, which is made when it is first needed.
	header *line
	random *rand.Rand
	path   string
	page   shown
	// pulses and changes are the refreshes that wait, of the content and of the header.
	pulses, changes chan struct{}
	// called has the path of a live game that has begun.
	called chan string
	// owed is set while a refused refresh waits for its Retry-After.
	owed <-chan time.Time
	// plan is what the reader will do when due says so.
	plan func() (goTo string)
	due  <-chan time.Time
	// look is the reader, who is called whenever the page has changed.
	look func()
}

func (s *stage) newTab(who person, seed int) *openTab {
	return &openTab{stage: s, line: s.dial(s.ctx, who), random: rand.New(rand.NewPCG(30, uint64(seed)))}
}

func nudge(waiting chan struct{}) {
	select {
	case waiting <- struct{}{}:
	default:
	}
}

// browse opens a page, and goes wherever it leads until the run is over.
func (t *openTab) browse(path string) {
	for t.ctx.Err() == nil {
		path = t.stay(path)
	}
}

// stay keeps one page open, and returns the path of the next.
func (t *openTab) stay(path string) (next string) {
	ctx, leave := context.WithCancel(t.ctx)
	defer leave()
	t.path, t.page, t.due, t.owed = path, shown{}, nil, nil
	t.pulses, t.changes, t.called = make(chan struct{}, 1), make(chan struct{}, 1), make(chan string, 1)
	if t.fetch(path, "", ""); t.owed != nil { // The reader reloads the page that says that the site is busy.
		<-t.owed
		return path
	}
	pulses, changes := t.pulses, t.changes
	if t.page.events != "" {
		go t.listen(ctx, t.page.events, func() { nudge(pulses) })
	}
	if t.cookie != "" {
		own := "/events"
		if t.page.watching != "" {
			own += "?watching=" + t.page.watching
		}
		go t.listen(ctx, own, func() { nudge(pulses); nudge(changes) })
		headerDone := make(chan struct{})
		go func() { defer close(headerDone); t.keepHeader(ctx) }()
		defer func() { leave(); <-headerDone }()
	}
	for ticks, tick := 0, time.Tick(tickTime); next == ""; {
		select {
		case <-ctx.Done():
			return ""
		case next = <-t.called:
		case <-t.due:
			t.due = nil
			next = t.plan()
		case <-t.owed:
			t.owed = nil
			nudge(pulses)
		case <-tick:
			if ticks++; ticks%ticksPerSlowRefresh == 0 {
				nudge(changes)
			}
			if t.page.seated || ticks%ticksPerSlowRefresh == 0 {
				nudge(pulses)
			}
		case <-pulses:
			if t.owed == nil || t.page.seated {
				t.fetch(path+"?seen="+url.QueryEscape(t.page.seen), "", fromHTMX)
			}
		}
	}
	return next
}

// fetch asks for the page or posts to it, and shows the reply.
func (t *openTab) fetch(path, form, headers string) {
	page, status, wait := t.ask(t.line, path, form, headers)
	switch {
	case wait > 0:
		t.owed = time.After(wait + time.Duration(t.random.Int64N(int64(wait))))
	case status != http.StatusOK:
	case page.standing == "" && t.page.standing != "": // Only the parts beside the board have changed.
		t.page.seen = page.seen
	default:
		t.page = page
		t.look()
	}
}

// ask counts a refusal for want of room, and fails the run on any other.
func (s *stage) ask(l *line, path, form, headers string) (page shown, status int, retryAfter time.Duration) {
	response, err := l.begin(path, form, headers)
	if err == nil {
		page, err = readShown(response)
	}
	if err != nil {
		s.fail(path, err)
		return shown{}, 0, 0
	}
	s.requests.Add(1)
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	if seconds > 0 {
		s.refusals.Add(1)
	} else if response.StatusCode >= http.StatusBadRequest {
		s.fail(path, form, response.Status)
	}
	return page, response.StatusCode, time.Duration(seconds) * time.Second
}

// keepHeader refreshes the header, and follows its link to a live game.
func (t *openTab) keepHeader(ctx context.Context) {
	headers := fromHTMX + "HX-Current-URL: http://tavla" + t.path + "\r\n"
	for seen := ""; ; {
		select {
		case <-ctx.Done():
			return
		case <-t.changes:
		}
		if t.header == nil {
			t.header = t.dial(t.ctx, t.person)
		}
		counts, status, wait := t.ask(t.header, "/counts?seen="+url.QueryEscape(seen), "", headers)
		if changes := t.changes; wait > 0 {
			time.AfterFunc(wait, func() { nudge(changes) })
		} else if status == http.StatusOK {
			seen = counts.seen
		}
		if counts.elsewhere != "" && counts.elsewhere != t.path {
			t.called <- counts.elsewhere
			return
		}
	}
}

// listen calls heard when a stream opens and for each event. A stream that is refused is opened again at a later tick.
func (t *openTab) listen(ctx context.Context, path string, heard func()) {
	for ctx.Err() == nil {
		stream := t.dial(ctx, t.person)
		response, err := stream.begin(path, "", "")
		if err == nil && response.StatusCode != http.StatusOK {
			t.refusals.Add(1)
			stream.Close()
			time.Sleep(tickTime)
			continue
		}
		for text := []byte("data:"); err == nil; text, err = stream.replies.ReadSlice('\n') {
			if bytes.HasPrefix(text, []byte("data:")) {
				heard()
			}
		}
		if ctx.Err() == nil {
			t.fail(path, err)
			return
		}
	}
}
