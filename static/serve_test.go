package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func get(url string, header http.Header) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodGet, url, nil)
	r.Header = header
	w := httptest.NewRecorder()
	Serve(w, r)
	return w
}

func TestEveryFileIsTheSameWithAndWithoutGzip(t *testing.T) {
	for file := range assets() {
		plain := get(file.URL(), http.Header{})
		if plain.Code != http.StatusOK || plain.Body.Len() == 0 {
			t.Fatalf("%s: status %d with %d bytes", file, plain.Code, plain.Body.Len())
		}
		w := get(file.URL(), http.Header{"Accept-Encoding": {"gzip"}})
		var body io.Reader = w.Body
		if w.Header().Get("Content-Encoding") == "gzip" {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatalf("%s: %v", file, err)
			}
		}
		content, err := io.ReadAll(body)
		if err != nil || !bytes.Equal(content, plain.Body.Bytes()) {
			t.Errorf("%s differs with gzip (error: %v)", file, err)
		}
	}
}

func TestGzipIsSentOnlyToAClientThatAcceptsIt(t *testing.T) {
	url := File("css/site.css").URL()
	for accepted, want := range map[string]string{
		"": "", "identity": "", "br": "", "gzip;q=0": "", "br, gzip; q=0.0": "",
		"gzip": "gzip", "deflate, GZIP, br": "gzip", "gzip;q=0.5": "gzip",
	} {
		header := get(url, http.Header{"Accept-Encoding": {accepted}}).Header()
		if got := header.Get("Content-Encoding"); got != want {
			t.Errorf("for %q the encoding is %q, want %q", accepted, got, want)
		}
		if !strings.HasPrefix(header.Get("Content-Type"), "text/css") || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("for %q the header is %v", accepted, header)
		}
	}
	part := get(url, http.Header{"Accept-Encoding": {"gzip"}, "Range": {"bytes=0-9"}})
	if want := get(url, http.Header{}).Body.String()[:10]; part.Body.String() != want {
		t.Errorf("a range is %q, want %q", part.Body, want)
	}
}
