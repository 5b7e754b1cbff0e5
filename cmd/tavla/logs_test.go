package main

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
)

func TestAFailedHandshakeIsLoggedWithoutTheVisitorsAddress(t *testing.T) {
	t.Parallel()
	authority := httptest.NewServer(http.NotFoundHandler())
	defer authority.Close()
	s := startServer(t, "--domain", "tavla.example.org", "--acme-url", authority.URL, "--redirect-addr", "off")
	visitor := must(net.Dial("tcp", "127.0.0.1:"+must(url.Parse(s.url)).Port()))
	defer visitor.Close()
	must(io.WriteString(visitor, "This is not TLS.\n"))
	_, _ = io.ReadAll(visitor) // It ends, one way or another, once the site has logged and hung up.
	s.stop(t)
	mentions(t, s.log.String(), "TLS handshake error from ADDRESS")
	if strings.Contains(s.log.String(), visitor.LocalAddr().String()) {
		t.Errorf("the log has %s", &s.log)
	}
}

func TestABrokenConnectionIsLoggedWithoutTheVisitorsAddress(t *testing.T) {
	t.Parallel()
	at := func(text string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(text)) }
	for _, visitor := range []string{"192.0.2.1:4000", "[2001:db8::1]:4000", "[fe80::1%eth0]:4000"} {
		var log strings.Builder
		broken := &net.OpError{Op: "write", Net: "tcp", Source: at("10.0.0.2:443"), Addr: at(visitor), Err: io.EOF}
		newSiteLog(&log, slog.LevelInfo).Warn("http2: error from "+visitor, "error", broken)
		mentions(t, log.String(), `"msg":"http2: error from ADDRESS","error":"write tcp 10.0.0.2:443->ADDRESS: EOF"`)
	}
}
