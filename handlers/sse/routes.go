// Package sse is the event streams. An event says only that something has changed, and the page
// then fetches it. So an event can leak nothing, and a lost one costs nothing.
package sse

import (
	"net/netip"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/handlers/pubsub"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct {
	*web.Site
	// open counts the streams of each address, and all of them under the zero Addr. It wakes nobody.
	open  pubsub.Hub[netip.Addr]
	gauge prometheus.Gauge
}

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{Site: site}
	s.gauge = promauto.With(site.Metrics).NewGauge(prometheus.GaugeOpts{
		Name: "tavla_streams", Help: "Open event streams.",
	})
	r.Stream(route.Events, s.own, route.SignedIn.OrToken().SeatedFirst())
	r.Stream("/games/:id"+route.Events, s.game, route.Anyone.OrToken().SeatedFirst())
	r.Stream("/tournaments/:id"+route.Events, s.tournament, route.Anyone.OrToken())
}
