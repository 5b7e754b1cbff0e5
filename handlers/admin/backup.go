package admin

import (
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
)

// copyingTime is how long the database may take to copy and check, in place of the server's time for a reply.
const copyingTime = 30 * time.Minute

// downloadBackup sends a fresh copy of the database. Nothing is sent unless it has been logged.
func (s *server) downloadBackup(c echo.Context) (err error) {
	if err := s.checkPassword(c); err != nil {
		return s.refuseOnOverview(c, err)
	}
	if err := s.Charge(c, ratelimit.Transfers); err != nil {
		return s.refuseOnOverview(c, err)
	}
	if err := http.NewResponseController(c.Response()).SetWriteDeadline(time.Now().Add(copyingTime)); err != nil {
		return err
	}
	ctx := c.Request().Context()
	var download db.Download
	request.Pass(c).Aside(func() { download, err = s.DB.OpenDownload(ctx) })
	if err != nil {
		return s.refuseOnOverview(c, err)
	}
	defer func() { err = errors.Join(err, download.Close()) }()
	if err := s.DB.Moderation.LogDownload(ctx, request.Player(c).ID); err != nil {
		return s.refuseOnOverview(c, err)
	}
	return s.SendBackup(c, db.BackupName(s.Now()), download)
}
