package challenges_test

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// naming sends requests to the test's own site, as if it had been opened by another name.
type naming string

func (host naming) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Host = string(host)
	return http.DefaultTransport.RoundTrip(r)
}

func TestAnInvitationSaysWhoCanOpenItsLink(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	invitation := ayse.Post("/challenges").Location()
	for host, want := range map[naming]string{
		"127.0.0.1:8080":    "only on this computer",
		"LocalHost:8080":    "only on this computer",
		"[::1]:8080":        "only on this computer",
		"0.0.0.0:8080":      "only on this computer",
		"192.168.1.20:8080": "only on the same Wi-Fi",
		"laptop.local":      "only on the same Wi-Fi",
		"tavla.example.org": "",
	} {
		ayse.Client.Transport = host
		said := ayse.Get(invitation).Find("main .reach").Text()
		if !strings.Contains(said, want) || want == "" && said != "" {
			t.Errorf("at %s the page says %q", host, said)
		}
	}
}

func TestOnASiteForTheLocalNetworkTheHostsLinksAreThoseThatAPhoneCanOpen(t *testing.T) {
	s := sitetest.New(t)
	s.Restart(handlers.Config{LAN: func() netip.Addr { return netip.MustParseAddr("192.168.1.20") }})
	origin := "http://192.168.1.20:" + sitetest.Must(url.Parse(s.URL)).Port()
	ayse := s.SignUp("ayse")
	invitation := ayse.Post("/challenges").Location()
	page := ayse.Get(invitation).Says("only on the same Wi-Fi")
	sitetest.Equal(t, "the link", page.Text("main .copyable"), origin+invitation)
	sitetest.Equal(t, "what is copied", page.Attribute("main [data-copy]", "data-copy"), origin+invitation)
	ayse.Post("/clubs", "name", "Moda").Follow().Says(origin + "/clubs/")

	// Someone who has come by a name that works keeps it.
	ayse.Client.Transport = naming("laptop.local:8080")
	sitetest.Equal(t, "by name", ayse.Get(invitation).Text("main .copyable"), "http://laptop.local:8080"+invitation)

	// The computer has left the network.
	s.Restart(handlers.Config{LAN: func() netip.Addr { return netip.Addr{} }})
	ayse.Client.Transport = nil
	page = ayse.Get(invitation).Says("only on this computer")
	sitetest.Equal(t, "with no network", page.Text("main .copyable"), s.URL+invitation)
}
