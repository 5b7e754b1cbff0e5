package middleware

import (
	"math"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/handlers/admission"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

// requestBytes is the memory that a request is taken to hold, besides its body and its reply.
const requestBytes = 32 << 10

// crowdShare gives an address an eighth of a slot's time in a crowd.
const crowdShare = 8

// entrance has a gate for each kind of request, so that none waits for another kind.
type entrance struct {
	site *web.Site
	// seated is for players at their own game, unknown for finding out who is one, and others for all the rest.
	seated, unknown, others *admission.Gate
	seats                   *seats
	refusals                *refusals
}

func newEntrance(site *web.Site) *entrance {
	gate := func(slots, addressSlots int, wait time.Duration, share int) *admission.Gate {
		limits := admission.Limits{
			Slots: slots, AddressSlots: addressSlots, Bytes: 128 << 20, AddressBytes: 16 << 20, Wait: wait,
			CrowdShare: share,
		}
		if site.NoRateLimit {
			const all = math.MaxInt
			limits = admission.Limits{Slots: all, AddressSlots: all, Bytes: all, AddressBytes: all}
		}
		return admission.New(limits)
	}
	cores := admission.Cores
	return &entrance{
		site: site, seats: newSeats(site), refusals: newRefusals(site),
		seated: gate(2*cores, cores, 10*time.Second, 0), unknown: gate(cores, cores/2, time.Second, 0),
		others: gate(2*cores, cores/2, 2*time.Second, crowdShare),
	}
}

// admit bounds the requests in flight. A request has a slot only while it computes: its body is read before,
// and its reply is sent after.
func (e *entrance) admit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		posted := c.Request().Method == http.MethodPost
		if c.Path() == route.Health && !posted {
			return next(c)
		}
		v := &visit{entrance: e, c: c, seat: e.seats.recall(c)}
		if err := v.enter(); err != nil {
			return e.refusals.refuse(c, err)
		}
		defer func() { v.pass.Leave() }()
		if (c.Path() == route.Static || c.Path() == route.Worker) && !posted {
			return next(c)
		}
		if err := receiveBody(c); err != nil {
			return err
		}
		if !route.Streams(c) {
			defer holdReply(v).release()
		}
		return v.run(next)
	}
}

// visit is one request on its way through the entrance.
type visit struct {
	*entrance
	c    echo.Context
	seat seat
	pass *admission.Pass
	// ahead is set if the pass is from the seated players' gate.
	ahead bool
}

// enter takes a pass from the best gate that the request may use. If that is full, it is one of the others.
func (v *visit) enter() error {
	address, bytes := request.Address(v.c), requestBytes+bodyBytes(v.c)
	var pass *admission.Pass
	if !v.seat.known {
		pass, _ = v.unknown.Enter(address, bytes)
		v.seat.known = pass == nil
	} else if v.seat.player != 0 && v.mayGoAhead() {
		pass, _ = v.seated.Enter(address, bytes)
		v.ahead = pass != nil
	}
	if pass == nil {
		var err error
		if pass, err = v.others.Enter(address, bytes); err != nil {
			return err
		}
	}
	v.pass = pass
	return nil
}

// mayGoAhead keeps someone who has taken a seat only to loop from crowding those who play.
func (v *visit) mayGoAhead() bool {
	own := ratelimit.Key{Limit: ratelimit.Ahead, Player: v.seat.player}
	return v.site.NoRateLimit || v.site.Limiter.Spend(v.site.Now(), 1, own) == 0
}

// run is given a request whose whole body has come. So a slow body stops no clock, and no wait after it is charged.
func (v *visit) run(next echo.HandlerFunc) error {
	c, ctx := v.c, v.c.Request().Context()
	var arrived time.Time
	if c.Request().Method == http.MethodPost && (!v.seat.known || v.seat.player != 0) {
		var done func()
		arrived, done = v.site.DB.Arrive(request.GameID(c))
		defer done()
	}
	if !v.seat.known {
		v.seat = seat{known: true}
		if v.pass.Begin(ctx) == nil {
			v.seat = v.seats.find(c)
		}
		v.pass.Leave()
		if err := v.enter(); err != nil {
			return v.refusals.refuse(c, err)
		}
	}
	if err := v.pass.Begin(ctx); err != nil {
		return v.refusals.refuse(c, err)
	}
	if route.Streams(c) {
		c.Response().Before(v.pass.Leave) // Open streams have a bound of their own.
	}
	request.SetPass(c, v.pass)
	caller := db.Caller{Arrived: arrived, Ahead: v.ahead, Aside: v.pass.Aside}
	c.SetRequest(c.Request().WithContext(db.WithCaller(ctx, caller)))
	if route.Streams(c) { // Over HTTP/1 its connection's goroutine ends here anyway.
		return next(c)
	}
	return onOwnStack(next, c)
}
