package web

import (
	"bufio"
	"bytes"
	"context"
	"image"
	"image/png"
	"log/slog"
	"net/http"
	"path"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// WriteTimeout is how long a reader may take over each part of a long reply.
const WriteTimeout = 30 * time.Second

// patientWriter gives each write a deadline of its own, in place of the server's.
type patientWriter struct{ http.ResponseWriter }

func (w patientWriter) Write(part []byte) (int, error) {
	control := http.NewResponseController(w.ResponseWriter)
	if err := control.SetWriteDeadline(time.Now().Add(WriteTimeout)); err != nil {
		return 0, err
	}
	return w.ResponseWriter.Write(part)
}

// Download streams a file of any length, for as long as the reader keeps taking it.
func Download(c echo.Context, name, kind string, write func(*bufio.Writer) error) error {
	c.Response().Header().Set("Content-Type", kind)
	c.Response().Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	w := bufio.NewWriterSize(patientWriter{c.Response()}, 32<<10)
	err := write(w)
	if err == nil {
		err = w.Flush()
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
