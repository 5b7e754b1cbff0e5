package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// webDriver is a driver that speaks W3C WebDriver. It is the address of a session.
type webDriver string

type object = map[string]any

func (d webDriver) send(method, path string, body object) (json.RawMessage, error) {
	request := must(http.NewRequest(method, string(d)+path, bytes.NewReader(must(json.Marshal(body)))))
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, errors.New(string(reply.Value))
	}
	return reply.Value, nil
}

func (d webDriver) navigate(url string) error {
	_, err := d.send(http.MethodPost, "/url", object{"url": url})
	return err
}

// evaluate takes only an expression. It has the page note its script's errors from then on.
func (d webDriver) evaluate(script string) (json.RawMessage, error) {
	const watch = `window.onerror = fault => { sessionStorage.faults += fault };`
	return d.send(http.MethodPost, "/execute/sync", object{"script": watch + "return (" + script + ")", "args": []int{}})
}

func (d webDriver) act(device string, actions ...object) error {
	_, err := d.send(http.MethodPost, "/actions", object{
		"actions": []object{{"type": device, "id": device, "actions": actions}},
	})
	return err
}

func (d webDriver) clickAt(at point) error {
	return d.act("pointer",
		object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)},
		object{"type": "pointerDown", "button": 0},
		object{"type": "pointerUp", "button": 0},
	)
}

func (d webDriver) typeKeys(text string) error {
	var actions []object
	for _, key := range strings.ReplaceAll(text, "\r", "\ue006") { // which is Return
		actions = append(actions,
			object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return d.act("key", actions...)
}

// startWebDriver runs a program that takes --port, and has it open a browser.
func startWebDriver(t *testing.T, s *server, capabilities object, command ...string) browser {
	t.Helper()
	address := freeAddress()
	_, port, _ := net.SplitHostPort(address)
	cmd := exec.Command(command[0], append(command[1:], "--port="+port)...)
	cmd.Env, cmd.SysProcAttr = append(os.Environ(), "HOME="+t.TempDir()), &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // and what it has started
		_ = cmd.Wait()
	})
	awaitListener(t, address)
	d := webDriver("http://" + address + "/session")
	reply, err := d.send(http.MethodPost, "", object{"capabilities": object{"alwaysMatch": capabilities}})
	if err != nil {
		t.Fatal(err)
	}
	var session struct{ SessionID string }
	if err := json.Unmarshal(reply, &session); err != nil {
		t.Fatal(err)
	}
	d += webDriver("/" + session.SessionID)
	b := browser{d, t, s.url}
	t.Cleanup(func() {
		same(t, "the page reported", eval[string](b, `sessionStorage.faults ?? ""`), "")
		_, _ = d.send(http.MethodDelete, "", object{})
	})
	return b
}

func geckodriver(t *testing.T) string {
	t.Helper()
	installed(t, "Firefox", "firefox-esr", "firefox")
	return installed(t, "Firefox", "geckodriver")
}

func newFirefox(t *testing.T, s *server) browser {
	t.Helper()
	options := object{
		"args":  []string{"-headless", "--width=500", "--height=800"},
		"prefs": object{"intl.accept_languages": "en"},
	}
	return startWebDriver(t, s, object{"moz:firefoxOptions": options}, geckodriver(t), "--websocket-port=0")
}

func webKitDriver(t *testing.T) string {
	t.Helper()
	installed(t, "WebKit", "xvfb-run")
	return installed(t, "WebKit", "WebKitWebDriver")
}

// newWebKit starts Safari's engine, which needs a screen. Its window is as narrow as Firefox's.
func newWebKit(t *testing.T, s *server) browser {
	t.Helper()
	// With no window manager, a window has the focus only if it lies under the pointer, in the middle of the screen.
	b := startWebDriver(t, s, object{}, "xvfb-run", "--auto-servernum", "--server-args=-screen 0 800x900x24",
		webKitDriver(t))
	_, err := b.driver.(webDriver).send(http.MethodPost, "/window/rect", object{"width": 500, "height": 800})
	b.check("narrow the window", err)
	return b
}
