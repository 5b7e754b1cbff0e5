package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// behindNginx puts in front of a server the nginx block that docs/running.md gives.
func behindNginx(t *testing.T, s *server) client {
	t.Helper()
	binary := installed(t, "nginx", "nginx")
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	lender.Close()
	dir, address, pair := t.TempDir(), freeAddress(), lender.TLS.Certificates[0]
	block := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindStringSubmatch(string(must(os.ReadFile("../../docs/running.md"))))[1]
	block = strings.NewReplacer("listen 443", "listen "+address, "http://127.0.0.1:8080", s.url, "/etc/ssl/tavla", dir).Replace(block)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		block += fmt.Sprintf("%s_temp_path %s/%[1]s;\n", kind, dir)
	}
	for name, content := range map[string][]byte{
		"chain.pem":  pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}),
		"key.pem":    pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(pair.PrivateKey))}),
		"nginx.conf": []byte("daemon off; master_process off; pid nginx.pid; events {} http { access_log off; " + block + "}"),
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
	}}
}

func TestBehindNginxCookiesAreSecureLinksAreRightAndEventsComeAtOnce(t *testing.T) {
	s := startServer(t, "--proxy", "127.0.0.1")
	outside := behindNginx(t, s)
	g := newDuel(s.signUp("ayse"), s.signUp("baris"))
	cookie := must(outside.send("/login", "username=baris&password=correct+horse")).Cookies()[0]
	outside.cookie = cookie.Name + "=" + cookie.Value
	link := outside.ask("/challenges", "x=")
	_, page := outside.read(link, "")
	same(t, "a secure cookie and a whole link", fmt.Sprint(cookie.Secure, strings.Contains(page, outside.url+link)), "true true")

	stream := must(outside.transport.RoundTrip(outside.request("/events", "")))
	defer stream.Body.Close()
	await := awaiting(stream.Body)
	await(": connected")
	g.play(1)
	await("data: changed")
}
