package main

import (
	"cmp"
	"errors"
	"flag"
	"log/slog"
	"net/netip"
	"regexp"
	"runtime"
	"strings"
	"time"

	"golang.org/x/crypto/acme/autocert"

	"zarsiztavla/db"
)

const defaultAddress = "127.0.0.1:8080"

type serveOptions struct {
	database string
	// address is the site's own. With a domain it speaks HTTPS, and redirectAddress HTTP.
	address, redirectAddress, metricsAddress string
	domain, acmeURL                          string
	proxies                                  []netip.Prefix
	logLevel                                 slog.Level
	noRateLimit, noCreate                    bool
	backups                                  db.Schedule
	operator, contact                        string
	nats                                     string
	threads                                  int
}

var usualBackups = db.Schedule{Every: 24 * time.Hour, Keep: 7}

var domainPattern = regexp.MustCompile(`^[\pL\d-]+(\.[\pL\d-]+)+$`)

func readServeOptions(args []string) (o serveOptions, err error) {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	databaseFlag(flags, &o.database)
	flags.StringVar(&o.address, "addr", "", "")
	flags.StringVar(&o.redirectAddress, "redirect-addr", ":80", "")
	flags.StringVar(&o.metricsAddress, "metrics-addr", "", "")
	flags.StringVar(&o.acmeURL, "acme-url", autocert.DefaultACMEDirectory, "")
	flags.TextVar(&o.logLevel, "log-level", slog.LevelInfo, "")
	flags.BoolVar(&o.noRateLimit, "no-rate-limit", false, "")
	flags.BoolVar(&o.noCreate, "no-create", false, "")
	flags.StringVar(&o.operator, "operator", "", "")
	flags.StringVar(&o.contact, "contact", "", "")
	flags.StringVar(&o.backups.Folder, "backup-dir", "", "")
	flags.DurationVar(&o.backups.Every, "backup-every", usualBackups.Every, "")
	flags.IntVar(&o.backups.Keep, "backup-keep", usualBackups.Keep, "")
	flags.StringVar(&o.nats, "nats", "", "")
	threadsFlag(flags, &o.threads, max(runtime.GOMAXPROCS(0)-1, 1))
	flags.Func("domain", "", func(text string) error {
		o.domain = text
		if !domainPattern.MatchString(text) {
			return errors.New("give a host name alone, as in tavla.example.org")
		}
		return nil
	})
	flags.Func("proxy", "", func(text string) (err error) {
		o.proxies, err = parseNetworks(text)
		return err
	})
	if err := parseFlags(flags, args); err != nil {
		return o, err
	}
	switch {
	case o.backups.Every < time.Second || o.backups.Keep < 1:
		return o, usageError{errors.New("--backup-every is at least 1s, and --backup-keep at least 1")}
	case o.backups.Folder == "" && o.backups != usualBackups:
		return o, usageError{errors.New("give --backup-dir too, or no backups are made")}
	}
	if o.domain != "" {
		o.address = cmp.Or(o.address, ":443")
	}
	o.address = cmp.Or(o.address, defaultAddress)
	return o, nil
}

func parseNetworks(text string) (networks []netip.Prefix, _ error) {
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		network, err := netip.ParsePrefix(field)
		if address, alone := netip.ParseAddr(field); alone == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, errors.New("give addresses or networks with commas between, as in 127.0.0.1,10.0.0.0/8")
		}
		networks = append(networks, network.Masked())
	}
	return networks, nil
}
