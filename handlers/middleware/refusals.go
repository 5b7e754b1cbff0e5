package middleware

import (
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/handlers/admission"
	"zarsiztavla/handlers/web"
)

const (
	// refusalPause keeps a client that ignores Retry-After from spending the cores on being refused.
	refusalPause = 500 * time.Millisecond
	// maxPaused is how many refusals may be pausing. Any more are sent at once.
	maxPaused = 4096
)

// refusals answers the requests that a gate has turned away.
type refusals struct {
	site   *web.Site
	paused chan struct{}
	count  *prometheus.CounterVec
}

func newRefusals(site *web.Site) *refusals {
	return &refusals{site, make(chan struct{}, maxPaused), promauto.With(site.Metrics).NewCounterVec(
		prometheus.CounterOpts{Name: "tavla_refusals_total", Help: "Requests that found no room."}, []string{"reason"},
	)}
}

func (r *refusals) refuse(c echo.Context, cause error) error {
	if c.Request().Context().Err() != nil {
		return nil //nolint:nilerr // Nobody is left to tell.
	}
	status, reason := http.StatusServiceUnavailable, "waited"
	switch {
	case errors.Is(cause, admission.ErrAddressFull):
		status, reason = http.StatusTooManyRequests, "address"
		r.pause()
	case errors.Is(cause, admission.ErrSiteFull):
		reason = "site"
		r.pause()
	}
	r.count.WithLabelValues(reason).Inc()
	return r.site.RefuseCrowded(c, status)
}

func (r *refusals) pause() {
	select {
	case r.paused <- struct{}{}:
		time.Sleep(refusalPause)
		<-r.paused
	default:
	}
}
