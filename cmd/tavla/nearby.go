package main

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
)

// sharedNetworks is the range of addresses that carriers and some VPNs give out, which the internet does not route.
var sharedNetworks = netip.MustParsePrefix("100.64.0.0/10")

const farAway = "This site runs with --lan, and answers only its own network. Its host can open it with --domain.\n" +
	"Bu site --lan ile çalışıyor ve yalnız kendi ağına açık. Sahibi --domain ile herkese açabilir."

// onlyNearby keeps a site that runs with --lan from the internet, which would send it passwords by plain HTTP. The
// package starts with that flag, and may be installed on a public server.
func onlyNearby(o serveOptions, site http.Handler) http.Handler {
	if !o.lan || o.domain != "" {
		return site
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if client, err := netip.ParseAddrPort(r.RemoteAddr); err != nil || !isNearby(client.Addr().Unmap()) {
			http.Error(w, farAway, http.StatusForbidden)
			return
		}
		site.ServeHTTP(w, r)
	})
}

// isNearby reports whether an address is private, or on a network that this computer is on.
func isNearby(client netip.Addr) bool {
	if !client.IsGlobalUnicast() || client.IsPrivate() || sharedNetworks.Contains(client) {
		return true
	}
	own, err := net.InterfaceAddrs()
	return err == nil && slices.ContainsFunc(own, func(address net.Addr) bool {
		network, isNetwork := address.(*net.IPNet)
		return isNetwork && network.Contains(client.AsSlice())
	})
}
