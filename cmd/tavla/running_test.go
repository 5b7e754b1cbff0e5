package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func freeAddress() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().String()
}

func TestTheEnvironmentSetsFlagsAndMetricsHaveTheirOwnAddress(t *testing.T) {
	metrics := (&server{url: "http://" + freeAddress()}).visitor()
	t.Setenv("TAVLA_METRICS_ADDR", strings.TrimPrefix(metrics.url, "http://"))
	t.Setenv("TAVLA_DB", "overridden.db")
	s := startServer(t, "--db", "tavla.db")
	newDuel(s.signUp("ayse"), s.signUp("baris")).play(3)
	_, text := metrics.read("/metrics", "")
	for _, want := range []string{
		`tavla_request_seconds_count{route="/games/:id/turn",status="303"} 3`,
		`tavla_jobs{kind="review"} 0`, "tavla_streams 0", "go_goroutines",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
	status, _ := s.visitor().read("/metrics", "")
	s.stop(t)
	same(t, "on the site's address, and the files", fmt.Sprint(status, s.files()), "404backups tavla.db")
	t.Setenv("TAVLA_LOG_LEVEL", "loud")
	if _, errs, status := call("", "serve"); status != 2 || !strings.Contains(errs, "TAVLA_LOG_LEVEL") {
		t.Errorf("status %d: %s", status, errs)
	}
}

func TestTheLogIsJSONAndHoldsNoSecretEvenOfRequestsThatFail(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--log-level", "debug")
	g := newDuel(s.signUp("ayse"), s.signUp("baris")).play(1)
	g.mover().ask(g.path+"/chat", "text=whispered")
	s.visitor().read("/recover?code=MISTYPED", "username=ayse&code=MISTYPED&password=hunter2hunter2")
	s.edit("DROP TABLE notes; DROP TABLE site")
	page, _ := g.mover().read(g.path, "")
	health, _ := s.visitor().read("/healthz", "")
	s.stop(t)
	same(t, "the page and the health check", fmt.Sprint(page, health), "500 500")
	for line := range strings.Lines(s.log.String()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("the log has %s", line)
		}
	}
	for _, secret := range []string{
		"horse", "hunter2", "MISTYPED", "whispered", path.Base(g.path),
		strings.TrimPrefix(g.mover().cookie, "tavla_session="),
	} {
		if log := s.log.String(); strings.Contains(log, secret) || !strings.Contains(log, `"route":"/games/:id","error"`) {
			t.Errorf("looking for %s in %s", secret, log)
		}
	}
}

func TestAPasswordIsResetAndAnAccountClosedWhileTheSiteRuns(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	g := newDuel(s.signUp("Ayse"), s.signUp("baris")).play(2)
	status := func(c client, path, form string) int {
		status, _ := c.read(path, form)
		return status
	}
	password, _, _ := call("", "reset-password", "--db", s.database(), "AYSE")
	same(t, "the old sign-in, the old password and the new", fmt.Sprint(
		status(g.players[0], "/api/me", ""), status(s.visitor(), "/login", "username=ayse&password=correct+horse"),
		status(s.visitor(), "/login", "username=ayse&password="+strings.TrimSpace(password)),
	), "401 422 303")

	_, errs, _ := call("", "close-account", "--db", s.database(), "baris")
	_, record := s.visitor().read(g.path+"/record", "")
	same(t, "the sign-in, the profile, the name and the game", fmt.Sprint(errs,
		status(g.players[1], "/api/me", ""), status(s.visitor(), "/users/baris", ""),
		status(s.visitor(), "/signup", "username=baris&password=correct+horse"), strings.Contains(record, `[Result "1-0"]`),
	), "401 404 422 true")
	for _, name := range []string{"baris", "nobody", "computer-1"} {
		_, errs, _ := call("", "reset-password", "--db", s.database(), name)
		if !strings.Contains(errs, "no player has that name") {
			t.Errorf("%s: %q", name, errs)
		}
	}
}

// onePipe is a listener with one connection, for a clock that only pretends to run.
type onePipe chan net.Conn

func (p onePipe) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p onePipe) Close() error   { close(p); return nil }
func (p onePipe) Addr() net.Addr { return &net.TCPAddr{} }

func TestASlowOrOversizedRequestIsCutOff(t *testing.T) {
	t.Parallel()
	for sent, want := range map[string]string{
		"GET / HTTP/1.1\r\nHost:":                                       "10s",
		"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nx":      "30s",
		"GET / HTTP/1.1\r\nHost: a\r\n\r\n":                             "2m0s 200",
		"GET / HTTP/1.1\r\nCookie: " + strings.Repeat("x", 40<<10) + "": "1s 431",
	} {
		synctest.Test(t, func(t *testing.T) {
			near, far := net.Pipe()
			socket, start := make(onePipe, 1), time.Now()
			socket <- far
			ctx, stop := context.WithCancel(t.Context())
			var serving sync.WaitGroup
			defer serving.Wait()
			defer stop()
			handler := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.ReadAll(r.Body) })
			serving.Go(func() { _ = serveUntil(ctx, []listener{{socket: socket, handler: handler}}) })
			go func() { _, _ = io.WriteString(near, sent) }()
			answer := bufio.NewReader(near)
			line, _ := answer.ReadString('\n')
			_, _ = io.Copy(io.Discard, answer)
			took, status, _ := strings.Cut(want, " ")
			if time.Since(start).Round(time.Second).String() != took || !strings.Contains(line, status) {
				t.Errorf("%.30q ends after %v with %q, want %s", sent, time.Since(start), line, want)
			}
		})
	}
}
