package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestTheCertificateIsAskedForBeforeAnyoneVisits(t *testing.T) {
	asked := make(chan string, 1)
	authority := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case asked <- r.URL.Path:
		default:
		}
		w.WriteHeader(http.StatusForbidden)
	}))
	defer authority.Close()
	startServer(t, "--domain", "tavla.example.org", "--acme-url", authority.URL+"/directory", "--redirect-addr=")
	select {
	case path := <-asked:
		same(t, "asked for", path, "/directory")
	case <-time.After(patience):
		t.Error("no certificate was asked for")
	}
}
