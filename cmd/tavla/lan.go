package main

import (
	"cmp"
	"log/slog"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// lanAddress is where the site listens with --lan.
const lanAddress = ":8080"

// networkAddress is one of this computer's addresses, with the interface that has it.
type networkAddress struct {
	address netip.Addr
	device  net.Interface
}

// virtualDevice matches the names of the interfaces of containers, virtual machines and VPNs.
var virtualDevice = regexp.MustCompile(
	`(?i)^(docker|br-|bridge\d|veth|virbr|lx[cd]br|podman|cni|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)`)

// doubt is 0 for an address that looks like one on a home's Wi-Fi, and grows as a phone is less likely to reach it.
func (n networkAddress) doubt() int {
	switch {
	case virtualDevice.MatchString(n.device.Name) || n.device.Flags&net.FlagPointToPoint != 0:
		return 3
	case !n.address.IsPrivate():
		return 2
	case n.address.As4()[3] == 1: // The computer is that network's router, as it is for its own virtual machines.
		return 1
	default:
		return 0
	}
}

// forPhones lists the addresses that another device may reach, the likeliest first. They are IPv4's, which every home
// network has, and which a person can type.
func forPhones(all []networkAddress) (addresses []netip.Addr) {
	const connected = net.FlagUp | net.FlagRunning
	all = slices.DeleteFunc(slices.Clone(all), func(n networkAddress) bool {
		return n.device.Flags&connected != connected || !n.address.Is4() || !n.address.IsGlobalUnicast()
	})
	slices.SortStableFunc(all, func(a, b networkAddress) int { return cmp.Compare(a.doubt(), b.doubt()) })
	for _, n := range all {
		addresses = append(addresses, n.address)
	}
	return addresses
}

// lanAddresses lists the addresses at which a phone may reach a site that listens on an address, the likeliest first.
func lanAddresses(listening netip.Addr) ([]netip.Addr, error) {
	if !listening.IsUnspecified() {
		return []netip.Addr{listening}, nil
	}
	devices, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var all []networkAddress
	for _, device := range devices {
		addresses, err := device.Addrs()
		if err != nil {
			return nil, err
		}
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, networkAddress{prefix.Addr(), device})
			}
		}
	}
	return forPhones(all), nil
}

// lanFinder gives handlers.Config its LAN. It looks again after a few seconds, since a laptop may change its network,
// and a service may start before the Wi-Fi does.
func lanFinder(o serveOptions) func() netip.Addr {
	if !o.lan || o.domain != "" {
		return nil
	}
	var latest atomic.Pointer[netip.Addr]
	looking := rate.Sometimes{Interval: 5 * time.Second}
	return func() netip.Addr {
		looking.Do(func() {
			addresses, err := lanAddresses(netip.IPv4Unspecified())
			if err != nil {
				slog.Warn("this computer's addresses could not be listed", "error", err)
			}
			latest.Store(new(cmp.Or(addresses...)))
		})
		return *latest.Load()
	}
}

// parseLANAddress reads the --addr that goes with --lan.
func parseLANAddress(text string) (netip.AddrPort, error) {
	address, err := net.ResolveTCPAddr("tcp", text)
	if err != nil {
		return netip.AddrPort{}, usageErrorf("--addr: %w", err)
	}
	host := cmp.Or(address.AddrPort().Addr().Unmap(), netip.IPv4Unspecified())
	if host.IsLoopback() {
		return netip.AddrPort{}, usageErrorf("no phone can reach --addr %s; give the port alone, as in --addr :%d",
			text, address.Port)
	}
	return netip.AddrPortFrom(host, address.AddrPort().Port()), nil
}
