package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/netip"
	"path/filepath"
	"strings"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/db"
)

// guide tells the host how to get to the site.
type guide struct {
	url string
	// advice follows the line with the address.
	advice string
}

// String has the address at the end of its first line, where scripts look for it.
func (g guide) String() string { return "Zarsız Tavla is at " + g.url + "\n" + g.advice }

// greet tells the host where the site is and how to become its admin, and at its first start what has been made.
func greet(ctx context.Context, out io.Writer, o serveOptions, site listener, store *db.DB, firstStart bool) error {
	listening, err := netip.ParseAddrPort(site.socket.Addr().String())
	if err != nil {
		return err
	}
	way := guide{url: site.url}
	switch {
	case o.lan && o.domain != "":
		way, err = phoneGuide(out, site.url, "Scan this with a phone:\nTelefonla bu karekodu okut:\n")
	case o.lan:
		way, err = lanGuide(out, listening)
	case listening.Addr().IsUnspecified() && o.domain == "":
		way.url = localhost(listening.Port())
	}
	if err != nil {
		return err
	}
	text := bytes.NewBufferString(way.String())
	if firstStart {
		database, err := filepath.Abs(o.database)
		if err != nil {
			return err
		}
		fmt.Fprintf(text, "\nWelcome! Hoş geldin! This is a new site. Open it in a browser, and choose an opponent.\n"+
			"Its players and games are kept in %s. Ctrl-C stops it.\n", database)
		if listening.Addr().IsLoopback() && o.domain == "" {
			fmt.Fprintln(text, "Only this computer can open it. To let phones on your Wi-Fi in, start it with --lan.")
		}
	}
	if err := offerAdmin(ctx, text, store, way.url); err != nil {
		return err
	}
	fmt.Fprint(out, text) // It is one write, since a script may read the first line and close the pipe.
	return nil
}

func localhost(port uint16) string { return fmt.Sprint("http://localhost:", port) }

// lanGuide says how a phone gets to a site that listens on an address, with whatever networks this computer is on now.
func lanGuide(out io.Writer, listening netip.AddrPort) (guide, error) {
	addresses, err := lanAddresses(listening.Addr())
	if err != nil {
		return guide{}, fmt.Errorf("listing this computer's addresses: %w", err)
	}
	return guideTo(out, addresses, listening.Port())
}

// guideTo leads a phone to the first of some addresses, and names the others.
func guideTo(out io.Writer, addresses []netip.Addr, port uint16) (guide, error) {
	if len(addresses) == 0 {
		const advice = "This computer is on no network, so no phone can reach it yet. " +
			"Once it is on one, \"tavla address\" prints the way in.\n"
		return guide{localhost(port), advice}, nil
	}
	var urls []string
	for _, address := range addresses {
		urls = append(urls, "http://"+netip.AddrPortFrom(address, port).String())
	}
	way, err := phoneGuide(out, urls[0],
		"Scan this with a phone on the same Wi-Fi:\nAynı Wi-Fi'ye bağlı bir telefonla bu karekodu okut:\n")
	if err != nil {
		return guide{}, err
	}
	way.advice += fmt.Sprintf("If it does not open, allow port %d in this computer's firewall.\n", port)
	if len(urls) > 1 {
		way.advice += "This computer is also at " + strings.Join(urls[1:], " and ") + "\n"
	}
	return way, nil
}

// phoneGuide has an instruction, and a QR code that is drawn to suit out.
func phoneGuide(out io.Writer, url, instruction string) (guide, error) {
	code, err := textQR(url, showsColours(out))
	if err != nil {
		return guide{}, err
	}
	return guide{url, "\n" + instruction + "\n" + code + "\n"}, nil
}

func addressCommand(std streams) *ffcli.Command {
	flags := newFlags()
	address := flags.String("addr", lanAddress, "the `host:port` that the site listens on")
	return &ffcli.Command{
		Name:       "address",
		ShortUsage: "tavla address [--addr :8080]",
		ShortHelp:  "Print the address and the QR code by which a phone reaches a site that runs here with --lan.",
		FlagSet:    flags,
		Exec: func(_ context.Context, args []string) error {
			if err := noArguments(args); err != nil {
				return err
			}
			listening, err := parseLANAddress(*address)
			if err != nil {
				return err
			}
			way, err := lanGuide(std.out, listening)
			if err != nil {
				return err
			}
			_, err = fmt.Fprint(std.out, way)
			return err
		},
	}
}
