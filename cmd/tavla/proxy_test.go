package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestAProxyOnThisMachineIsBelievedIfNobodyElseCanReachTheSite(t *testing.T) {
	t.Parallel()
	const loopback = "[127.0.0.0/8 ::1/128] false"
	for flags, want := range map[string]string{
		"":                      loopback,
		"--addr [::1]:9000":     loopback,
		"--addr localhost:9000": loopback,
		"--addr :8080":          "[] false",
		"--addr 10.0.0.2:8080":  "[] false",
		"--proxy off":           "[] true",
		"--proxy=":              "[] false",
		"--proxy 10.0.0.7":      "[10.0.0.7/32] false",

		"--addr 127.0.0.1:8443 --domain tavla.example.org": "[] false",
	} {
		var options serveOptions
		set := newFlags()
		options.declare(set)
		must(0, set.Parse(strings.Fields(flags)))
		must(0, options.complete(set))
		got := options.proxies
		same(t, "the proxies of "+flags, fmt.Sprint(got.networks, got.off), want)
	}
}
