// Package sse is the event streams. An event says only that something has changed, and the page
// then fetches it. So an event can leak nothing, and a lost one costs nothing.
package sse

import (
	"net/netip"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/pubsub"
	"zarsiztavla/handlers/web"
)

type server struct {
	*web.Site
	// open only counts the streams, by address and under the zero Addr in all.
	open  pubsub.Hub[netip.Addr]
	gauge prometheus.Gauge
}

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{Site: site}
	s.gauge = promauto.With(site.Metrics).NewGauge(prometheus.GaugeOpts{Name: "tavla_streams", Help: "Open event streams."})
	r.GET(web.EventsRoute, s.own, auth.SignedIn)
	r.GET("/games/:id"+web.EventsRoute, s.game)
	r.GET("/tournaments/:id"+web.EventsRoute, s.tournament)
}
