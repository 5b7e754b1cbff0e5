package main

import (
	"bytes"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/yeqown/go-qrcode/v2"

	"zarsiztavla/engine"
)

// homeName is a name that the tests' Chromium takes for 127.0.0.1. It is not localhost, so the browser withholds from
// the site all that it would from an address on a home network.
const homeName = "tavla.test"

// atHome is the same browser, reaching the site as a phone on the same Wi-Fi does.
func (b browser) atHome() browser {
	b.site = strings.Replace(b.site, "127.0.0.1", homeName, 1)
	return b
}

// byLoopback is the way to a site of the test's own that has announced some other address of this computer's.
func byLoopback(announced string) string {
	return "http://127.0.0.1:" + must(url.Parse(announced)).Port()
}

// startAndStop runs a site in a folder until it has greeted its host, and returns what it has printed and logged.
func startAndStop(t *testing.T, dir string, flags ...string) (greeting, log string) {
	t.Helper()
	cmd := program(dir, append([]string{"serve"}, flags...)...)
	var errs bytes.Buffer
	cmd.Stderr = &errs
	out := must(cmd.StdoutPipe())
	must(0, cmd.Start())
	text := make([]byte, 1<<16)
	n, err := out.Read(text) // The greeting is one write.
	if err != nil {
		t.Fatalf("the server did not start: %v\n%s", cmd.Wait(), &errs)
	}
	must(0, cmd.Process.Signal(syscall.SIGTERM))
	must(0, cmd.Wait())
	return string(text[:n]), errs.String()
}

func TestOnlyAFirstStartGreetsTheHostAndItRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	greeting, log := startAndStop(t, dir, "--addr", "127.0.0.1:0")
	for _, part := range []string{"Welcome!", filepath.Join(dir, "tavla.db"), "Only this computer", "--lan"} {
		mentions(t, greeting, part)
	}
	if strings.Contains(log, "WARN") {
		t.Errorf("the first start logged %s", log)
	}
	greeting, _ = startAndStop(t, dir, "--addr", "127.0.0.1:0")
	same(t, "a second welcome", fmt.Sprint(strings.Contains(greeting, "Welcome")), "false")
}

func TestWithLANServeAndAddressPrintTheSameGuideForPhones(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, defaultDatabase), emptyDatabase(), 0o600))
	greeting, log := startAndStop(t, dir, "--lan", "--addr", ":0")
	first, _, _ := strings.Cut(greeting, "\n")
	announced := must(url.Parse(strings.TrimPrefix(first, "Zarsız Tavla is at ")))
	if !strings.Contains(log, "[::]:"+announced.Port()) && !strings.Contains(log, "0.0.0.0:"+announced.Port()) {
		t.Errorf("%s is not on every interface: %s", announced, log)
	}
	if addresses := must(lanAddresses(netip.IPv4Unspecified())); len(addresses) > 0 {
		same(t, "the host", announced.Hostname(), addresses[0].String())
		mentions(t, greeting, must(textQR(announced.String(), false)))
	}
	again, _, _ := call("", "address", "--addr", ":"+announced.Port())
	mentions(t, again, first)
	mentions(t, greeting, again)
	mentions(t, greeting, announced.String()+"/admin/claim")
}

func TestLANTakesEveryInterfaceAndTrustsNoProxyUnlessToldOtherwise(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--lan":                            ":8080 []",
		"--lan --addr :9000":               ":9000 []",
		"--lan --domain tavla.example.org": ":443 []",
		"--lan --addr 127.0.0.1:9000": "no phone can reach --addr 127.0.0.1:9000; " +
			"give the port alone, as in --addr :9000",
		"--lan --addr 9000": "--addr: address 9000: missing port in address",
	} {
		var options serveOptions
		flags := newFlags()
		options.declare(flags)
		must(0, flags.Parse(strings.Fields(args)))
		if err := options.complete(flags); err != nil {
			same(t, args, err.Error(), want)
		} else {
			same(t, args, fmt.Sprint(options.address, " ", options.proxies.networks), want)
		}
	}
}

func TestTheAddressOnTheWiFiComesBeforeThoseOfContainersAndVPNs(t *testing.T) {
	t.Parallel()
	const connected = net.FlagUp | net.FlagRunning
	on := func(name, address string, flags net.Flags) networkAddress {
		return networkAddress{netip.MustParseAddr(address), net.Interface{Name: name, Flags: flags}}
	}
	addresses := forPhones([]networkAddress{
		on("lo", "127.0.0.1", connected|net.FlagLoopback),
		on("eth0", "192.168.7.7", net.FlagUp), // Its cable is out.
		on("eth1", "169.254.3.4", connected),
		on("docker0", "172.17.0.1", connected),
		on("office", "10.8.0.6", connected|net.FlagPointToPoint),
		on("eth2", "203.0.113.9", connected),
		on("Ethernet 2", "192.168.56.1", connected),
		on("wlan0", "fd00::20", connected),
		on("wlan0", "192.168.1.20", connected),
	})
	same(t, "the order", fmt.Sprint(addresses), "[192.168.1.20 192.168.56.1 203.0.113.9 172.17.0.1 10.8.0.6]")

	way := must(guideTo(nil, addresses[:2], 8080)).String()
	mentions(t, way, "Zarsız Tavla is at http://192.168.1.20:8080\n")
	mentions(t, way, "also at http://192.168.56.1:8080\n")
	mentions(t, must(guideTo(nil, nil, 8080)).String(), "http://localhost:8080\nThis computer is on no network")
}

func TestTheQRCodeInATerminalHasEachSquareAndItsMargin(t *testing.T) {
	t.Parallel()
	const link = "http://192.168.1.20:8080"
	var drawn [][]bool
	for line := range strings.Lines(must(textQR(link, false))) {
		var upper, lower []bool
		for _, block := range strings.TrimSuffix(line, "\n") {
			upper, lower = append(upper, strings.ContainsRune(" ▄", block)), append(lower, strings.ContainsRune(" ▀", block))
		}
		drawn = append(drawn, upper, lower)
	}
	var code qrSquares
	must(0, must(qrcode.NewWith(link, qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))).Save(&code))
	margin := make([]bool, 4)
	for y, row := range code.rows {
		if !slices.Equal(drawn[y+4], slices.Concat(margin, row, margin)) {
			t.Errorf("row %d is %v, and not %v", y, drawn[y+4], row)
		}
	}
	border := slices.Concat(drawn[:4], drawn[4+len(code.rows):])
	if len(border) < 8 || slices.Contains(slices.Concat(border...), true) {
		t.Errorf("the rows above and below are %v", border)
	}
}

func TestTheHostAtLocalhostCopiesLinksWithTheAddressForPhones(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--lan", "--addr", ":0")
	announced := s.url
	s.url = byLoopback(announced)
	if strings.Contains(announced, "localhost") {
		t.Skip("This computer is on no network.")
	}
	g := newDuel(s.signUp("ayse"), s.signUp("baris")).play(2)
	b := newBrowser(t, s)
	b.visit(g.path)
	eval[bool](b, "navigator.clipboard.writeText = async text => window.copied = text; true")
	b.fromMenu("#open-sharing", "#sharing:popover-open")
	b.click("#sharing [data-copy]", "[data-label]")
	same(t, "copied", eval[string](b, "copied"), announced+g.path)
}

// pasted is what the browser's clipboard holds.
func (b browser) pasted() string {
	b.t.Helper()
	eval[bool](b, `document.body.appendChild(document.createElement("textarea")).focus(); true`)
	devtools(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
	return until[string](b, "(document.activeElement.value || null)")
}

func TestOverPlainHTTPAGuestPlaysLiveAndThePagesSayWhatNeedsHTTPS(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, guest := newBrowser(t, s).atHome(), newBrowser(t, s).atHome()
	reduceMotion(ayse, guest)
	ayse.visit("/healthz")
	if eval[bool](ayse, "isSecureContext") {
		t.Fatal("the browser takes the site for a secure one")
	}
	ayse.post("/signup", "password=correct+horse&username=ayse")
	ayse.visit("/settings#alerts")
	ayse.shows("#alerts [data-when=insecure]", true)
	ayse.shows("#alerts-on", false)

	invitation := ayse.post("/challenges", "clock=600%2B5")
	ayse.visit(invitation)
	ayse.shows(".plain-http", true)
	ayse.click("main [data-copy]", "[data-copy][data-label]")
	same(t, "the clipboard", ayse.pasted(), ayse.site+invitation)

	guest.visit(invitation)
	guest.shows(".plain-http", true)
	guest.fill("#nickname", "Barış")
	guest.click("#as-guest", "#lock")
	pickFiveAndThree(ayse, guest)
	p := must(engine.Start(5, 3))
	for ply, mover := range []browser{ayse, guest} {
		mover.await(fmt.Sprintf(`.game[data-ply="%d"]`, ply))
		play(tapping{mover}, quickest(p))
		p = p.Play(quickest(p))
	}
	ayse.await(`.game[data-ply="2"]`)
	ayse.resign()
	guest.await(`[data-standing="won"]`)
}
