package main

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"path/filepath"
	"strings"

	"github.com/peterbourgon/ff/v3/ffcli"
)

// siteIsAt is the first line that serve prints. Scripts take the address from its end.
const siteIsAt = "Zarsız Tavla is at %s\n"

// greet tells the host where the site is, and at its first start also what has been made.
func greet(out io.Writer, o serveOptions, site listener, firstStart bool) error {
	listening, err := netip.ParseAddrPort(site.socket.Addr().String())
	if err != nil {
		return err
	}
	var text string
	switch {
	case o.lan && o.domain != "":
		text, err = phoneGuide(out, site.url, "Scan this with a phone:\nTelefonla bu karekodu okut:\n")
	case o.lan:
		text, err = lanGuide(out, listening)
	default:
		text = fmt.Sprintf(siteIsAt, site.url)
	}
	if err != nil {
		return err
	}
	if firstStart {
		database, err := filepath.Abs(o.database)
		if err != nil {
			return err
		}
		text += "\nWelcome! Hoş geldin! This is a new site. Open it in a browser, and choose an opponent.\n" +
			"Its players and games are kept in " + database + ". Ctrl-C stops it.\n"
		if listening.Addr().IsLoopback() && o.domain == "" {
			text += "Only this computer can open it. To let phones on your Wi-Fi in, start it with --lan.\n"
		}
	}
	fmt.Fprint(out, text) // It is one write, since a script may read the first line and close the pipe.
	return nil
}

// lanGuide says how a phone gets to a site that listens on an address, with whatever networks this computer is on now.
func lanGuide(out io.Writer, listening netip.AddrPort) (string, error) {
	addresses, err := lanAddresses(listening.Addr())
	if err != nil {
		return "", fmt.Errorf("listing this computer's addresses: %w", err)
	}
	return guideTo(out, addresses, listening.Port())
}

func guideTo(out io.Writer, addresses []netip.Addr, port uint16) (string, error) {
	if len(addresses) == 0 {
		return fmt.Sprintf(siteIsAt, fmt.Sprint("http://localhost:", port)) +
			"This computer is on no network, so no phone can reach it yet. Join a Wi-Fi, and start again.\n", nil
	}
	var urls []string
	for _, address := range addresses {
		urls = append(urls, "http://"+netip.AddrPortFrom(address, port).String())
	}
	text, err := phoneGuide(out, urls[0],
		"Scan this with a phone on the same Wi-Fi:\nAynı Wi-Fi'ye bağlı bir telefonla bu karekodu okut:\n")
	if err != nil {
		return "", err
	}
	text += fmt.Sprintf("If it does not open, allow port %d in this computer's firewall.\n", port)
	if len(urls) > 1 {
		text += "This computer is also at " + strings.Join(urls[1:], " and ") + "\n"
	}
	return text, nil
}

// phoneGuide is the site's address, an instruction, and a QR code that is drawn to suit out.
func phoneGuide(out io.Writer, url, instruction string) (string, error) {
	code, err := textQR(url, showsColours(out))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf(siteIsAt, url) + "\n" + instruction + "\n" + code + "\n", nil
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
			text, err := lanGuide(std.out, listening)
			if err != nil {
				return err
			}
			_, err = fmt.Fprint(std.out, text)
			return err
		},
	}
}
