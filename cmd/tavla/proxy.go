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
		if address, addressErr := netip.ParseAddr(field); addressErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return p, errors.New("give off, or addresses or networks with commas between, as in 127.0.0.1,10.0.0.0/8")
		}
		p.networks = append(p.networks, network.Masked())
	}
	return p, nil
}

// defaultProxies trusts this machine if the site listens on loopback, since every visitor must then come by a proxy.
// With a domain it trusts nobody: a proxy that passes on the site's own TLS cannot add a header.
func defaultProxies(o serveOptions) proxies {
	address, err := net.ResolveTCPAddr("tcp", o.address)
	if err != nil || !address.IP.IsLoopback() || o.domain != "" {
		return proxies{} // A wrong address is reported later, by net.Listen.
	}
	return proxies{networks: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128")}}
}
