package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/gzip"
)

// person is someone behind the proxy. A visitor has no cookie.
type person struct{ address, language, cookie string }

// line is one of a browser's connections. It costs a fraction of an http.Transport's, which matters because the
// crowd shares the cores with the server.
type line struct {
	person
	net.Conn
	replies *bufio.Reader
}

var dialled atomic.Int64

// dial makes a connection, which is closed when ctx is done.
func (s *server) dial(ctx context.Context, who person) *line {
	// The kernel searches long for a port once half of one address's are taken, so these come from sixteen.
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(1+dialled.Add(1)%16))}}
	conn := must(dialer.Dial("tcp", strings.TrimPrefix(s.url, "http://")))
	context.AfterFunc(ctx, func() { conn.Close() })
	return &line{who, conn, bufio.NewReaderSize(conn, 4096)}
}

const fromHTMX = "HX-Request: true\r\n"

// begin sends a request, which is a POST if it has a form, and reads the head of its reply.
func (l *line) begin(path, form, headers string) (*http.Response, error) {
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
		headers += fmt.Sprintf("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n", len(form))
	}
	if l.cookie != "" {
		headers += "Cookie: " + l.cookie + "\r\n"
	}
	_, err := io.WriteString(l, method+" "+path+" HTTP/1.1\r\nHost: tavla\r\nX-Forwarded-For: "+l.address+
		"\r\nAccept-Language: "+l.language+"\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n"+headers+"\r\n"+form)
	if err != nil {
		return nil, err
	}
	return http.ReadResponse(l.replies, nil)
}

// skip reads a reply and keeps only its status, which is zero once the connection has been closed.
func (l *line) skip(path, form string) (status int) {
	response, err := l.begin(path, form, "")
	if err != nil {
		return 0
	}
	if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return 0
	}
	return response.StatusCode
}

// shown is what the script and the reader take from a page, or from a part of one.
type shown struct {
	seen, events, watching string
	// standing is empty unless there is a board. The other fields of a game are then zero.
	standing, rev string
	ply, ownClock int
	seated, over  bool
	// elsewhere is the path of the reader's live game, if the header leads to it.
	elsewhere string
}

// readPages has each shown page under the checksum and the length that end its gzip. So a body that thousands are
// sent is unpacked once.
var readPages sync.Map

var (
	buffers   = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	unpackers = sync.Pool{New: func() any { return new(gzip.Reader) }}
)

func readShown(response *http.Response) (shown, error) {
	body, html := buffers.Get().(*bytes.Buffer), buffers.Get().(*bytes.Buffer)
	defer func() { body.Reset(); html.Reset(); buffers.Put(body); buffers.Put(html) }()
	if _, err := body.ReadFrom(response.Body); err != nil {
		return shown{}, err
	}
	if response.Header.Get("Content-Encoding") != "gzip" {
		return parseShown(body.Bytes()), nil
	}
	trailer := [8]byte(body.Bytes()[body.Len()-8:])
	if page, known := readPages.Load(trailer); known {
		return page.(shown), nil
	}
	unpacker := unpackers.Get().(*gzip.Reader)
	defer unpackers.Put(unpacker)
	must(0, unpacker.Reset(body))
	must(html.ReadFrom(unpacker))
	page := parseShown(html.Bytes())
	readPages.Store(trailer, page)
	return page, nil
}

var ownClock = regexp.MustCompile(`data-most="(\d+)"(?: data-ends="\d+")? data-own`)

func parseShown(html []byte) shown {
	has := func(text string) bool { return bytes.Contains(html, []byte(text)) }
	value := func(before string) string {
		_, rest, _ := bytes.Cut(html, []byte(before+`="`))
		quoted, _, _ := bytes.Cut(rest, []byte(`"`))
		return string(quoted)
	}
	page := shown{
		seen: value(`name="seen" value`), events: value("data-events"), watching: value("data-watching"),
		standing: value("data-standing"),
	}
	if own := value(`id="seen" name="seen" value`); own != "" { // The header has a field of the same name.
		page.seen = own
	}
	if has(`data-live-game="elsewhere"`) {
		page.elsewhere = value(`id="live-game" href`)
	}
	if page.standing != "" {
		page.ply, page.rev = must(strconv.Atoi(value("data-ply"))), value(`name="rev" value`)
		page.seated, page.over = has("data-seated"), has(`data-ending="result"`)
	}
	if page.seated {
		page.ownClock = must(strconv.Atoi(string(ownClock.FindSubmatch(html)[1])))
	}
	return page
}
