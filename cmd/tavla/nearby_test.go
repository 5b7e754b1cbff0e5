package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestWithLANTheSiteAnswersOnlyItsOwnNetwork(t *testing.T) {
	t.Parallel()
	const far = "[2001:db8:ffff::7]:5000"
	for _, c := range []struct {
		options serveOptions
		client  string
		want    int
	}{
		{serveOptions{lan: true}, "127.0.0.1:5000", http.StatusNotFound},
		{serveOptions{lan: true}, "[::ffff:192.168.1.20]:5000", http.StatusNotFound},
		{serveOptions{lan: true}, "[fe80::1%wlan0]:5000", http.StatusNotFound},
		{serveOptions{lan: true}, "100.101.1.2:5000", http.StatusNotFound},
		{serveOptions{lan: true}, far, http.StatusForbidden},
		{serveOptions{lan: true, domain: "tavla.example.org"}, far, http.StatusNotFound},
		{serveOptions{}, far, http.StatusNotFound},
	} {
		request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), httptest.NewRecorder()
		request.RemoteAddr = c.client
		if onlyNearby(c.options, http.NotFoundHandler()).ServeHTTP(reply, request); reply.Code != c.want {
			t.Errorf("%s gets %d with --lan=%v, want %d", c.client, reply.Code, c.options.lan, c.want)
		}
	}
}
