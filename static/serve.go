package static

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Serve answers a request below Prefix. An outdated URL gets the current file, which is then not cached for good.
func Serve(w http.ResponseWriter, r *http.Request) {
	_, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	file := File(name)
	if file.URL() == "" {
		http.NotFound(w, r)
		return
	}
	if file.URL() == r.URL.Path {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	send(w, r, file)
}

// ServeWorker answers with the service worker, whose URL must not change.
func ServeWorker(w http.ResponseWriter, r *http.Request) {
	send(w, r, "worker/sw.js")
}

// send writes a file, compressed if the client accepts that. A range is always taken from the uncompressed file.
func send(w http.ResponseWriter, r *http.Request, file File) {
	a := assets()[file]
	content := a.content
	w.Header().Set("Vary", "Accept-Encoding")
	if a.gzipped != nil && acceptsGzip(r) && r.Header.Get("Range") == "" {
		w.Header().Set("Content-Encoding", "gzip")
		content = a.gzipped
	}
	http.ServeContent(w, r, string(file), time.Time{}, bytes.NewReader(content))
}

// acceptsGzip reports whether the request's Accept-Encoding lists gzip, other than as "gzip;q=0".
func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		coding, parameter, _ := strings.Cut(item, ";")
		if strings.TrimSpace(coding) != "gzip" {
			continue
		}
		text, weighted := strings.CutPrefix(strings.TrimSpace(parameter), "q=")
		if !weighted {
			return true
		}
		weight, err := strconv.ParseFloat(text, 64)
		return err == nil && weight > 0
	}
	return false
}
