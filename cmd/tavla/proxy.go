package main

import (
	"errors"
	"net"
	"net/netip"
	"strings"
)

// proxies is what --proxy says.
type proxies struct {
	networks []netip.Prefix
	// off says that nobody is a proxy, not even on a private network.
	off bool
}

func parseProxies(text string) (p proxies, _ error) {
	if text == off {
		return proxies{off: true}, nil
	}
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		network, err := netip.ParsePrefix(field)
		if address, alone := netip.ParseAddr(field); alone == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return p, errors.New("give off, or addresses or networks with commas between, as in 127.0.0.1,10.0.0.0/8")
		}
		p.networks = append(p.networks, network.Masked())
	}
	return p, nil
}

// usualProxies believes this machine if nothing else can reach the site, since any visitor must then come by a proxy.
// One that passes on the site's own TLS cannot write a header, so with a domain any header is the visitor's.
func usualProxies(o serveOptions) proxies {
	address, err := net.ResolveTCPAddr("tcp", o.address)
	if err != nil || !address.IP.IsLoopback() || o.domain != "" {
		return proxies{} // Listening reports an address that is wrong.
	}
	return proxies{networks: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128")}}
}
