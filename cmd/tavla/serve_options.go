package main

import (
	"cmp"
	"errors"
	"flag"
	"log/slog"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"golang.org/x/crypto/acme/autocert"

	"zarsiztavla/db"
)

const defaultAddress = "127.0.0.1:8080"

// off is the value of a flag that turns its feature off.
const off = "off"

type serveOptions struct {
	database string
	// address is the site's own. With a domain it speaks HTTPS, and redirectAddress HTTP.
	address, redirectAddress, metricsAddress string
	domain, acmeURL                          string
	proxies                                  proxies
	logLevel                                 slog.Level
	noRateLimit, noCreate                    bool
	backups                                  db.Schedule
	operator, contact                        string
	nats                                     string
	threads                                  int
}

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
	flags.DurationVar(&o.backups.Every, "backup-every", 24*time.Hour, "")
	flags.IntVar(&o.backups.Keep, "backup-keep", 7, "")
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
		o.proxies, err = parseProxies(text)
		return err
	})
	if err := parseFlags(flags, args); err != nil {
		return o, err
	}
	if o.domain != "" {
		o.address = cmp.Or(o.address, ":443")
	}
	o.address = cmp.Or(o.address, defaultAddress)
	if !isSet(flags, "proxy") {
		o.proxies = usualProxies(o)
	}
	if !isSet(flags, "backup-dir") {
		o.backups.Folder = filepath.Join(filepath.Dir(o.database), "backups")
	}
	for _, optional := range []*string{&o.backups.Folder, &o.redirectAddress, &o.metricsAddress} {
		if *optional == off {
			*optional = ""
		}
	}
	if o.backups.Every < time.Second || o.backups.Keep < 1 {
		return o, usageError{errors.New("--backup-every is at least 1s, and --backup-keep at least 1")}
	}
	return o, nil
}

// isSet reports whether a flag was given, or set in the environment.
func isSet(flags *flag.FlagSet, name string) (set bool) {
	flags.Visit(func(f *flag.Flag) { set = set || f.Name == name })
	return set
}
