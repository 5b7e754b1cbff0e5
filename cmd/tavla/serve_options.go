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
	lan                                      bool
	proxies                                  proxies
	logLevel                                 slog.Level
	noRateLimit, noCreate                    bool
	backups                                  db.Schedule
	invitedOnly                              bool
	operator, contact                        string
	nats                                     string
	threads                                  int
	noMonthly                                bool
}

var domainPattern = regexp.MustCompile(`^[\pL\d-]+(\.[\pL\d-]+)+$`)

func (o *serveOptions) declare(flags *flag.FlagSet) {
	flags.StringVar(&o.database, "db", defaultDatabase, "the database `file`, which is made and migrated as needed")
	flags.BoolVar(&o.noCreate, "no-create", false, "refuse to make a new database")
	flags.StringVar(&o.address, "addr", "",
		"the `host:port` to listen on (default "+defaultAddress+", or :443 with --domain)")
	flags.BoolVar(&o.lan, "lan", false,
		"listen on every interface ("+lanAddress+"), and print the address for phones with a QR code")
	flags.StringVar(&o.redirectAddress, "redirect-addr", ":80",
		"with --domain, the `host:port` where plain HTTP is sent on to HTTPS, or off")
	flags.StringVar(&o.metricsAddress, "metrics-addr", "", "the `host:port` to serve Prometheus metrics on")
	flags.StringVar(&o.acmeURL, "acme-url", autocert.DefaultACMEDirectory,
		"with --domain, the `URL` of the ACME directory that gives the certificate")
	logLevelFlag(flags, &o.logLevel)
	flags.BoolVar(&o.noRateLimit, "no-rate-limit", false,
		"lift the rate limits and the limits on streams and requests, for load tests")
	flags.StringVar(&o.operator, "operator", "", "the `name` of whoever runs the site, for /about")
	flags.StringVar(&o.contact, "contact", "", "the operator's email or web `address`, for /about")
	flags.StringVar(&o.backups.Folder, "backup-dir", "",
		"the `folder` to keep checked backups in, or off (default backups, beside the database)")
	flags.DurationVar(&o.backups.Every, "backup-every", 24*time.Hour, "the `time` between backups")
	flags.IntVar(&o.backups.Keep, "backup-keep", 7, "the `number` of backups that are kept")
	flags.BoolVar(&o.noMonthly, "no-monthly-tournament", false, "do not hold the site's own open tournament each month")
	flags.StringVar(&o.nats, "nats", "", "the `URL` of the NATS server through which workers are reached")
	threadsFlag(flags, &o.threads, max(runtime.GOMAXPROCS(0)-1, 1))
	flags.Func("domain", "serve HTTPS for this host `name`, with an automatic certificate", func(text string) error {
		o.domain = text
		if !domainPattern.MatchString(text) {
			return errors.New("give a host name alone, as in tavla.example.org")
		}
		return nil
	})
	flags.Func("signups", "`who` may sign up: open for anyone, or invited (default open)", func(text string) error {
		o.invitedOnly = text == "invited"
		if text != "open" && text != "invited" {
			return errors.New("give open or invited")
		}
		return nil
	})
	const proxyHelp = "the `addresses` or networks, with commas between, whose X-Forwarded headers are believed, " +
		"or off (default loopback, if --addr is a loopback address and there is no --domain)"
	flags.Func("proxy", proxyHelp, func(text string) (err error) {
		o.proxies, err = parseProxies(text)
		return err
	})
}

// complete fills in the defaults that depend on other flags, once all are parsed, and checks the values.
func (o *serveOptions) complete(flags *flag.FlagSet) error {
	if o.domain != "" {
		o.address = cmp.Or(o.address, ":443")
	}
	if o.lan {
		o.address = cmp.Or(o.address, lanAddress)
		if _, err := parseLANAddress(o.address); err != nil {
			return err
		}
	}
	o.address = cmp.Or(o.address, defaultAddress)
	if !isSet(flags, "proxy") {
		o.proxies = defaultProxies(*o)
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
		return usageErrorf("--backup-every is at least 1s, and --backup-keep at least 1")
	}
	return nil
}

// isSet reports whether a flag was given, or set in the environment.
func isSet(flags *flag.FlagSet, name string) (set bool) {
	flags.Visit(func(f *flag.Flag) { set = set || f.Name == name })
	return set
}
