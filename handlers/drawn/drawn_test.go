package drawn

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/a-h/templ"

	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

func TestThoseWhoAskTogetherShareOneDrawingThoughTheFirstLeaves(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var drawings atomic.Int32
		finish := make(chan struct{})
		shared := Values(NewCache(1<<20), func(ctx context.Context, _ Key[int]) (ui.Frame, int, error) {
			drawings.Add(1)
			<-finish
			return *ui.FrameOf(ctx), 1, ctx.Err()
		})
		key := Key[int]{Thing: 1, Revision: "1", Language: i18n.Turkish}
		first, leave := context.WithCancel(ui.WithFrame(t.Context(), ui.Frame{Reader: 7}))
		var askers sync.WaitGroup
		askers.Go(func() {
			if _, err := shared.Get(first, key); !errors.Is(err, context.Canceled) {
				t.Errorf("the one who left got %v", err)
			}
		})
		synctest.Wait()
		for range 20 {
			askers.Go(func() {
				if frame, err := shared.Get(t.Context(), key); err != nil || frame.Plays() || frame.Language != key.Language {
					t.Errorf("drawn for %+v, with %v", frame, err)
				}
			})
		}
		leave()
		synctest.Wait()
		close(finish)
		askers.Wait()
		if drawings.Load() != 1 {
			t.Errorf("%d drawings", drawings.Load())
		}
	})
}

func TestTheCacheKeepsTheLatestRevisionsWithinItsBytesAndNoFailure(t *testing.T) {
	t.Parallel()
	made := 0
	shared := Values(NewCache(2*(1000+overhead)), func(_ context.Context, key Key[string]) (int, int, error) {
		made++
		if key.Thing == "broken" {
			panic("broken")
		}
		return made, 1000, nil
	})
	for i, step := range []struct {
		thing, revision string
		made            int
	}{
		{"a", "1", 1}, {"a", "1", 1}, {"b", "1", 2}, {"b", "2", 3}, {"a", "1", 3}, {"c", "1", 4}, {"a", "1", 4},
		{"b", "2", 5}, {"broken", "1", 6}, {"broken", "1", 7},
	} {
		_, err := shared.Get(t.Context(), Key[string]{Thing: step.thing, Revision: step.revision})
		if made != step.made || (err != nil) != (step.thing == "broken") {
			t.Fatalf("step %d: %d made, with %v", i, made, err)
		}
	}
}

func TestAReplyWithPiecesUnpacksToWhatWasDrawn(t *testing.T) {
	t.Parallel()
	var rows strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&rows, "<tr><td>%d</td></tr>", i*i)
	}
	for _, length := range []int{0, 1, worthCompressing - 1, worthCompressing, rows.Len()} {
		text := rows.String()[:length]
		piece, err := NewPiece([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		aside := templ.ComponentFunc(func(ctx context.Context, _ io.Writer) error { return piece.Render(ctx, io.Discard) })
		page := templ.Join(aside, templ.Raw("own"), piece, piece, templ.Raw(text+"own"), piece, aside)
		for _, accepted := range []string{"br, gzip", "gzip;q=0", ""} {
			reply, err := Draw(t.Context(), page.Render)
			if err != nil {
				t.Fatal(err)
			}
			sent := httptest.NewRecorder()
			request := &http.Request{Header: http.Header{"Accept-Encoding": {accepted}}}
			if err := reply.Send(sent, request, http.StatusOK, "text/html"); err != nil {
				t.Fatal(err)
			}
			got := sent.Body.Bytes()
			if accepted == "br, gzip" {
				got = gunzip(t, got)
			}
			if string(got) != "own"+text+text+text+"own"+text {
				t.Errorf("pieces of %d bytes came out wrong for %q", length, accepted)
			}
		}
	}
}

func gunzip(t *testing.T, packed []byte) []byte {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAnAttributeIsAddedWhereverATextWasCut(t *testing.T) {
	t.Parallel()
	const attribute = `data-seed="1"`
	html := strings.Repeat(`<p `+attribute+`>a</p><p data-seed="11">b</p>`, 3000) + strings.Repeat("<br>", 9000)
	text, err := NewText([]byte(html))
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	err = text.Adding(attribute, "hidden").Render(t.Context(), &got)
	if err != nil || len(text) < 10 || got.String() != strings.ReplaceAll(html, attribute, attribute+" hidden") {
		t.Errorf("%d pieces came out wrong, with %v", len(text), err)
	}
}
