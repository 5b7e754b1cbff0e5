package middleware

import (
	"context"
	"log/slog"
	"math"
	"strconv"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/db"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

// observe counts and logs each request by its route, which holds no ID and no name.
func observe(site *web.Site) echo.MiddlewareFunc {
	factory := promauto.With(site.Metrics)
	measureJobs(factory, site.DB)
	factory.NewCounterFunc(prometheus.CounterOpts{
		Name: "tavla_wasted_writes_total", Help: "Writes that took the writer's time and stored nothing.",
	}, func() float64 {
		refused, unchanged := site.DB.WastedWrites()
		return float64(refused + unchanged)
	})
	requests := factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "tavla_request_seconds", Help: "Time to answer a request.", Buckets: prometheus.ExponentialBuckets(0.001, 4, 7),
	}, []string{"route", "status"})
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			start := time.Now()
			record := sync.OnceFunc(func() {
				took, status := time.Since(start), c.Response().Status
				requests.WithLabelValues(c.Path(), strconv.Itoa(status)).Observe(took.Seconds())
				slog.LogAttrs(c.Request().Context(), slog.LevelDebug, "request",
					slog.String("method", c.Request().Method), slog.String("route", c.Path()),
					slog.Int("status", status), slog.Int64("microseconds", took.Microseconds()),
					slog.Int64("player", int64(request.Player(c).ID)))
			})
			if route.Streams(c) {
				c.Response().Before(record) // its life is no measure of the site's speed
			}
			if err := next(c); err != nil {
				c.Error(err)
			}
			record()
			return nil
		}
	}
}

func measureJobs(factory promauto.Factory, store *db.DB) {
	for kind, pick := range map[string]func(db.Backlog) int64{
		"computer": func(b db.Backlog) int64 { return b.Computer },
		"review":   func(b db.Backlog) int64 { return b.Reviews },
		"push":     func(b db.Backlog) int64 { return b.Pushes },
	} {
		options := prometheus.GaugeOpts{
			Name: "tavla_jobs", Help: "Jobs that wait.", ConstLabels: prometheus.Labels{"kind": kind},
		}
		factory.NewGaugeFunc(options, func() float64 {
			backlog, err := store.Backlog(context.Background())
			if err != nil {
				return math.NaN()
			}
			return float64(pick(backlog))
		})
	}
}
