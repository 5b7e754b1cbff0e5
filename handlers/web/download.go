package web

import (
	"bufio"
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"log/slog"
	"net/http"
	"path"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// WriteTimeout is how long a reader may take over each part of a long reply.
const WriteTimeout = 30 * time.Second

// downloadBytes is the memory that a download holds for as long as it lasts, most of it the compressor's.
const downloadBytes = 1536 << 10

// partWriter sends a download part by part. Each has a deadline in place of the server's.
type partWriter struct {
	site *Site
	c    echo.Context
	// charged is set if each part counts against the limit on downloads.
	charged bool
}

func (w partWriter) Write(part []byte) (int, error) {
	if w.charged {
		w.site.owe(w.c, ratelimit.Downloads, (len(part)+ratelimit.DownloadPart-1)/ratelimit.DownloadPart)
	}
	control := http.NewResponseController(w.c.Response())
	if err := control.SetWriteDeadline(time.Now().Add(WriteTimeout)); err != nil {
		return 0, err
	}
	n, err := w.c.Response().Write(part)
	if err != nil {
		return n, err
	}
	return n, control.Flush() // Other requests take their turn here.
}

// Download streams a file of any length, for as long as the reader keeps taking it. A file that has begun
// is always finished, and it is the reader's next that waits until this one has been paid for.
func (s *Site) Download(c echo.Context, name, kind string, write func(*bufio.Writer) error) error {
	if err := s.ChargeTimes(c, ratelimit.Downloads, 0); err != nil {
		return err
	}
	return partWriter{site: s, c: c, charged: true}.send(name, kind, write)
}

// SendBackup streams a copy of the database. Its size is not charged, since that would keep everyone at the admin's
// address from any download for hours.
func (s *Site) SendBackup(c echo.Context, name string, file io.Reader) error {
	return partWriter{site: s, c: c}.send(name, "application/vnd.sqlite3", func(w *bufio.Writer) error {
		_, err := w.ReadFrom(file)
		return err
	})
}

func (w partWriter) send(name, kind string, write func(*bufio.Writer) error) error {
	c := w.c
	request.Pass(c).Grow(downloadBytes)
	c.Response().Header().Set("Content-Type", kind)
	c.Response().Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	parts := bufio.NewWriterSize(w, ratelimit.DownloadPart)
	err := write(parts)
	if err == nil {
		err = parts.Flush()
	}
	if err != nil && c.Response().Committed {
		slog.Warn("a download was cut short", "route", c.Path(), "error", err)
		panic(http.ErrAbortHandler) // or half a file would pass for a whole one
	} else if err != nil {
		c.Response().Header().Del("Content-Type")
		c.Response().Header().Del("Content-Disposition")
	}
	return err
}

// SendRecord answers with the text of one game or match.
func SendRecord(c echo.Context, id game.ID, text string) error {
	c.Response().Header().Set("Content-Disposition", `inline; filename="tavla-`+string(id)+`.txt"`)
	return c.String(http.StatusOK, text)
}

// ShowRecord is like SendRecord, but shows the text in a page if the request asks to view it.
func (s *Site) ShowRecord(c echo.Context, id game.ID, text string) error {
	if c.QueryParam("view") != "on" {
		return SendRecord(c, id, text)
	}
	return s.Show(c, play.Record(path.Dir(c.Request().URL.EscapedPath()), text))
}

// SendPicture answers with a PNG for a link's preview. The picture is the same for all readers of one language.
func (s *Site) SendPicture(c echo.Context, draw func(context.Context) (image.Image, error)) error {
	frame := ui.Frame{Language: request.Language(c), Bulletin: s.bulletin(c)}
	picture, err := draw(ui.WithFrame(c.Request().Context(), frame))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, picture); err != nil {
		return err
	}
	c.Response().Header().Set("Cache-Control", "private, max-age=86400")
	return c.Blob(http.StatusOK, "image/png", file.Bytes())
}
