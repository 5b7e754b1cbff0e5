package web

import (
	"bufio"
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/match"
)

// WriteTimeout is how long a reader may take over each part of a long reply.
const WriteTimeout = 30 * time.Second

// patientWriter gives each write a deadline of its own, in place of the server's.
type patientWriter struct{ http.ResponseWriter }

func (w patientWriter) Write(part []byte) (int, error) {
	if err := http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(WriteTimeout)); err != nil {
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
func SendRecord(c echo.Context, id match.ID, text string) error {
	c.Response().Header().Set("Content-Disposition", `inline; filename="tavla-`+string(id)+`.txt"`)
	return c.String(http.StatusOK, text)
}
