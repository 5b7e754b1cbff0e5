package web

import (
	"net"
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/request"
	"zarsiztavla/views/ui"
)

// LinkOrigin is the scheme and host of a link that is meant for someone else. It is the one that the request names,
// except for a host who has opened a site for the local network as localhost, which no phone could. moved says so.
func (s *Site) LinkOrigin(c echo.Context) (origin string, moved bool) {
	origin = request.Origin(c)
	if s.LAN == nil || ui.ReachOf(origin) != ui.ThisComputer {
		return origin, false
	}
	address := s.LAN()
	listening, known := c.Request().Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !address.IsValid() || !known {
		return origin, false
	}
	return "http://" + netip.AddrPortFrom(address, listening.AddrPort().Port()).String(), true
}
