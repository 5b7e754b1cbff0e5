package main

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// behindNginx puts in front of a server the nginx block that docs/running.md gives.
// Around it, both logs are on, as a distribution has them. They go to the folder that is returned.
func behindNginx(t *testing.T, s *server) (outside client, folder string) {
	t.Helper()
	binary := installed(t, "nginx", "nginx")
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	lender.Close()
	dir, address, pair := t.TempDir(), freeAddress(), lender.TLS.Certificates[0]
	block := blocks("running.md", "nginx")[0]
	block = strings.NewReplacer(
		"listen 443", "listen "+address, "http://127.0.0.1:8080", s.url, "/etc/ssl/tavla", dir,
	).Replace(block)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		block += fmt.Sprintf("%s_temp_path %s/%[1]s;\n", kind, dir)
	}
	for name, content := range map[string][]byte{
		"chain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}),
		"key.pem": pem.EncodeToMemory(&pem.Block{
			Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(pair.PrivateKey)),
		}),
		"nginx.conf": []byte("daemon off; master_process off; pid nginx.pid; error_log error.log; events {} " +
			"http { access_log access.log; " + block + "}"),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	nginx := exec.Command(binary, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	if nginx.Stderr = os.Stderr; nginx.Start() != nil {
		t.Fatal("nginx did not start")
	}
	t.Cleanup(func() {
		_ = nginx.Process.Signal(syscall.SIGTERM)
		_ = nginx.Wait()
	})
	awaitListener(t, address)
	trusted := x509.NewCertPool()
	trusted.AddCert(lender.Certificate())
	return client{server: &server{url: "https://" + address}, transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: trusted}, ForceAttemptHTTP2: true, DisableCompression: true,
	}}, dir
}

func TestBehindNginxCookiesAreSecureLinksAreRightAndEventsComeAtOnce(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	outside, _ := behindNginx(t, s)
	g := newDuel(s.signUp("ayse"), s.signUp("baris"))
	cookie := must(outside.send("/login", "username=baris&password=correct+horse")).Cookies()[0]
	outside.cookie = cookie.Name + "=" + cookie.Value
	link := outside.ask("/challenges", "x=")
	_, page := outside.read(link, "")
	same(t, "a secure cookie and a whole link",
		fmt.Sprint(cookie.Secure, strings.Contains(page, outside.url+link)), "true true")

	stream := must(outside.transport.RoundTrip(outside.request("/events", "")))
	defer stream.Body.Close()
	await := awaiting(stream.Body)
	await(": connected")
	g.play(1)
	await("data: changed")
}

func TestNginxPassesOnALargeImportAndLogsNoKeyEvenWhileTheSiteIsDown(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	outside, folder := behindNginx(t, s)
	outside.cookie = s.signUp("ayse").cookie
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(fmt.Fprint(must(form.CreateFormFile("file", "games.txt")), "53: 8/3 6/3\n", strings.Repeat("\n", 1400<<10)))
	must(0, form.Close())
	upload := outside.request("/imports", body.String())
	upload.Header.Set("Content-Type", form.FormDataContentType())
	response := must(outside.transport.RoundTrip(upload))
	response.Body.Close()
	same(t, "the import", response.Status, "303 See Other")

	outside.read("/clubs/moda?key=SECRET", "")
	s.stop(t)
	status, _ := outside.read("/clubs/moda?key=SECRET", "")
	logs := string(must(os.ReadFile(folder+"/access.log"))) + string(must(os.ReadFile(folder+"/error.log")))
	same(t, "the status and the logs", fmt.Sprint(status, logs), "502")
}

func TestBehindNginxOneVisitorsWrongPasswordsAreCountedAgainstThemAlone(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("Only Linux has a second loopback address.")
	}
	s := startServer(t, "--no-rate-limit=false")
	outside, _ := behindNginx(t, s)
	from := func(last byte) client {
		c := outside
		c.transport = outside.transport.Clone()
		c.transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}}).DialContext
		return c
	}
	guesser, other, tries := from(2), from(3), 0
	guess := func(c client) int {
		tries++
		status, _ := c.read("/recover", fmt.Sprint("username=nobody", tries))
		return status
	}
	eventually(t, "a refusal", func() bool { return guess(guesser) == http.StatusTooManyRequests })
	for range 5 {
		same(t, "another visitor's try", fmt.Sprint(guess(other)), "422")
	}
}
