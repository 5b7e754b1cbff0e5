package main

import (
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// secure turns a listener into one for HTTPS. It returns the handler that redirects plain HTTP to it.
func (l *listener) secure(o serveOptions, certificates autocert.Cache) (redirect http.Handler) {
	manager := &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(o.domain),
		Cache:      certificates,
		Client:     &acme.Client{DirectoryURL: o.acmeURL},
	}
	_, port, _ := net.SplitHostPort(l.socket.Addr().String())
	origin, config := strings.TrimSuffix("https://"+net.JoinHostPort(o.domain, port), ":443"), manager.TLSConfig()
	l.url, l.socket = origin, tls.NewListener(l.socket, config)
	// Getting the first certificate can take longer than a visitor's handshake may.
	l.prepare = func() {
		modern := &tls.ClientHelloInfo{
			ServerName:   o.domain,
			CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
		}
		if _, err := manager.GetCertificate(modern); err != nil {
			slog.Error("no certificate yet; each visit will ask for one again", "domain", o.domain, "error", err)
		}
	}
	return manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, origin+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	}))
}
