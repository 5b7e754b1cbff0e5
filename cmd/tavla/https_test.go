package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestTheCertificateIsAskedForBeforeAnyoneVisits(t *testing.T) {
	t.Parallel()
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

// restartWithHTTPS gives the site a certificate, and returns a transport that trusts it and speaks HTTP/2.
func (s *server) restartWithHTTPS(t testing.TB) *http.Transport {
	const domain = "tavla.example.org"
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{DNSNames: []string{domain}, NotAfter: time.Now().AddDate(1, 0, 0)}
	der := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	s.stop(t)
	s.edit(fmt.Sprintf("INSERT INTO certificates VALUES ('%s', x'%x%x')", domain,
		pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: must(x509.MarshalECPrivateKey(key))}),
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})))
	s.flags = []string{"--domain", domain, "--acme-url", s.url, "--redirect-addr="}
	s.start(t, "127.0.0.1:0")
	s.url = strings.Replace(s.url, domain, "127.0.0.1", 1)
	trusted := x509.NewCertPool()
	trusted.AddCert(must(x509.ParseCertificate(der)))
	return &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted, ServerName: domain}, ForceAttemptHTTP2: true}
}

func TestEventsComeOverHTTP2(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	g := newDuel(s.signUp("ayse"), s.signUp("baris"))
	secure := s.restartWithHTTPS(t)
	g.players[0].transport = secure

	stream := must(secure.RoundTrip(g.players[1].request("/events", "")))
	defer stream.Body.Close()
	same(t, "the protocol", stream.Proto, "HTTP/2.0")
	await := awaiting(stream.Body)
	await(": connected")
	g.play(1)
	await("data: changed")
}
