package sse

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/admission"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

func TestStreamsAreBoundedForAnAddressAndInAllWithRoomKeptForPlayers(t *testing.T) {
	const watched, asker = "/games/:id" + route.Events, "192.0.2.1"
	site, forWatchers, forPlayers := netip.Addr{}, 5000*admission.Cores, 6000*admission.Cores
	for _, test := range []struct {
		path     string
		counted  netip.Addr
		open     int
		admitted bool
	}{
		{watched, netip.MustParseAddr(asker), 999, true},
		{watched, netip.MustParseAddr(asker), 1000, false},
		{watched, netip.MustParseAddr("192.0.2.2"), 1000, true},
		{watched, site, forWatchers - 1, true},
		{watched, site, forWatchers, false},
		{route.Events, site, forPlayers - 1, true},
		{route.Events, site, forPlayers, false},
	} {
		s := &server{Site: &web.Site{}}
		for range test.open {
			s.open.Listen(test.counted)
		}
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.RemoteAddr = asker + ":1234"
		c := echo.New().NewContext(request, httptest.NewRecorder())
		c.SetPath(test.path)
		errAdmitted := errors.New("admitted")
		err := s.start(c, func(*stream) error { return errAdmitted })
		refused := errors.Is(err, errTooManyStreams) && c.Response().Header().Get("Retry-After") != ""
		if errors.Is(err, errAdmitted) != test.admitted || refused == test.admitted {
			t.Errorf("%+v: %v", test, err)
		}
		if left := s.open.Listeners(test.counted); left != test.open {
			t.Errorf("%+v: %d are counted afterwards", test, left)
		}
	}
}
