package handlers

import (
	"bytes"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

// Drawing and compressing a game's page costs four times what reading the game does. So
// the latest pages are kept with all that they were drawn from. The game is always read,
// and a page is sent again only if nothing differs, so nothing has to invalidate one.
const (
	drawnPages = 500
	// clockGrain is how far the time may differ. A page shows minutes at the finest.
	clockGrain = 10 * time.Second
)

// reading names a reader's page of a game. All visitors share one.
type reading struct {
	game   match.ID
	reader account.ID
}

type drawing struct {
	table  db.Table
	frame  views.Frame
	zipped []byte
}

var zippers = sync.Pool{New: func() any {
	zipper, _ := gzip.NewWriterLevel(nil, gzipLevel) // the level is valid
	return zipper
}}

func (s *server) game(c echo.Context) error {
	if fromHTMX(c) || showsAll(c) || !takesGzip(c) {
		return s.showGame(c, views.Form{})
	}
	table, err := s.seeTable(c)
	if err != nil {
		return err
	}
	frame, err := s.wholeFrame(c)
	if err != nil {
		return err
	}
	key, now := reading{table.ID, frame.Reader}, drawing{table: table, frame: frame}
	now.frame.Now = frame.Now.Truncate(clockGrain)
	if kept, _ := s.drawn.Get(key); reflect.DeepEqual(now.table, kept.table) && reflect.DeepEqual(now.frame, kept.frame) {
		now = kept
	} else if now.zipped, err = zipDocument(c, views.Game(table.Game, table.Company, views.Form{}, frame.Now, false), frame); err != nil {
		return err
	} else if frame.RecoveryCode == "" {
		s.drawn.Add(key, now)
	}
	c.Response().Header().Set("Content-Encoding", "gzip")
	c.Response().Header().Add("Vary", "HX-Request")
	return c.HTMLBlob(http.StatusOK, now.zipped)
}

// takesGzip passes over a header with weights in it, which the compress middleware reads.
func takesGzip(c echo.Context) bool {
	taken := c.Request().Header.Get("Accept-Encoding")
	return strings.Contains(taken, "gzip") && !strings.Contains(taken, ";")
}

func zipDocument(c echo.Context, page views.Page, frame views.Frame) ([]byte, error) {
	var zipped bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&zipped)
	if err := page.Document(c.Request().Context(), zipper, frame); err != nil {
		return nil, err
	}
	err := zipper.Close()
	return zipped.Bytes(), err
}
