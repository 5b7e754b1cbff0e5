package drawn

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"
)

// Reply is the body of one answer, which may have shared pieces in it.
type Reply struct {
	text   *bytes.Buffer
	places []place
}

// place is where in a reply's text a piece begins.
type place struct {
	piece *Piece
	at    int
}

type replyKey struct{}

// Draw makes a reply of what draw writes, such as a Piece's Render. The reply is to be sent once.
func Draw(ctx context.Context, draw func(context.Context, io.Writer) error) (*Reply, error) {
	r := &Reply{text: templ.GetBuffer()}
	if err := draw(context.WithValue(ctx, replyKey{}, r), r.text); err != nil {
		return nil, err
	}
	return r, nil
}

// Send answers with the reply, under a Content-Type. One without pieces is left for the middleware to compress.
func (r *Reply) Send(w http.ResponseWriter, request *http.Request, status int, kind string) error {
	defer templ.ReleaseBuffer(r.text)
	body := r.text
	if len(r.places) > 0 && takesGzip(request) {
		body = templ.GetBuffer()
		defer templ.ReleaseBuffer(body)
		if err := gzipAround(body, r.text.Bytes(), r.places); err != nil {
			return err
		}
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Length", strconv.Itoa(body.Len())) // The middleware drops it if it compresses.
	w.Header().Set("Content-Type", kind)
	w.WriteHeader(status)
	_, err := w.Write(body.Bytes())
	return err
}

// takesGzip leaves a request that weighs its encodings to the middleware, which reads the weights.
func takesGzip(request *http.Request) bool {
	for coding := range strings.SplitSeq(request.Header.Get("Accept-Encoding"), ",") {
		if strings.TrimSpace(coding) == "gzip" {
			return true
		}
	}
	return false
}
