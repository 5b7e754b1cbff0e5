package sse

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/challenges"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds dead ones.
	heartbeat = 25 * time.Second
	// These are the most streams that may be open for a player, an address and the site. A browser needs one.
	maxStreams, maxAddressStreams, maxSiteStreams = 20, 1000, 50_000
)

var errTooManyStreams = problem.New(problem.Busy, "too_many_streams", "too many streams")

// own streams a player's events, and those of the page that they are watching.
func (s *server) own(c echo.Context) error {
	ctx, player, watching := c.Request().Context(), request.Player(c).ID, c.QueryParam("watching")
	topics := []model.Topic{model.PlayerTopic(player)}
	if watching == challenges.LobbyTopic {
		watching, topics = "", append(topics, model.LobbyTopic)
	}
	woken, stop := s.Hub.Listen(topics...)
	defer stop()
	uncount, err := s.admit(c)
	if err != nil {
		return err
	}
	defer uncount()
	if watching != "" {
		leave, err := s.attend(ctx, game.ID(watching), player)
		if err != nil {
			return err
		}
		defer leave()
	}
	s.stream(c, woken)
	return nil
}

// game streams a game's changes to anyone.
func (s *server) game(c echo.Context) error {
	woken, stop := s.Hub.Listen(model.GameTopic(request.GameID(c)))
	defer stop()
	uncount, err := s.admit(c)
	if err != nil {
		return err
	}
	defer uncount()
	leave, err := s.attend(c.Request().Context(), request.GameID(c), request.Player(c).ID)
	if err != nil {
		return err
	}
	defer leave()
	s.stream(c, woken)
	return nil
}

// tournament streams a tournament's changes to anyone.
func (s *server) tournament(c echo.Context) error {
	woken, stop := s.Hub.Listen(model.TournamentTopic(request.TournamentID(c)))
	defer stop()
	uncount, err := s.admit(c)
	if err != nil {
		return err
	}
	defer uncount()
	if _, err := s.LoadTournament(c); err != nil {
		return err
	}
	s.stream(c, woken)
	return nil
}

// admit counts a stream until uncount is called, or refuses one too many.
func (s *server) admit(c echo.Context) (uncount func(), _ error) {
	address, site, own := request.Address(c), netip.Addr{}, model.PlayerTopic(request.Player(c).ID)
	_, uncount = s.open.Listen(address, site)
	tooManyInAll := s.open.Listeners(address) > maxAddressStreams || s.open.Listeners(site) > maxSiteStreams
	tooManyOwn := c.Path() == route.Events && s.Hub.Listeners(own) > maxStreams
	if !s.NoRateLimit && (tooManyOwn || tooManyInAll) {
		uncount()
		return nil, failure.RetryAfter(c, heartbeat, errTooManyStreams)
	}
	return uncount, nil
}

// attend shows a game's other player that this one is there, until leave is called.
func (s *server) attend(ctx context.Context, g game.ID, player account.ID) (leave func(), _ error) {
	page, err := s.DB.GamePage(ctx, g, player, db.GamePageOptions{})
	if err != nil || page.Viewer == game.Spectator {
		return func() {}, err
	}
	opponent := model.PlayerTopic(page.Opponent)
	return s.Presence.Watch(model.Watcher{Game: g, Player: player}, func() { s.Hub.Wake(opponent) }), nil
}

// stream sends an event for each wake-up, until the listener has gone or is no longer allowed.
func (s *server) stream(c echo.Context, woken <-chan struct{}) {
	s.gauge.Inc()
	defer s.gauge.Dec()
	w := c.Response()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{}) // it fails only on a connection that has gone
	text, beat := ": connected\n\n", time.Tick(heartbeat)
	for send(w, text) == nil {
		select {
		case <-c.Request().Context().Done():
			return
		case <-beat:
			text = ": still here\n\n"
		case _, open := <-woken:
			if !open {
				return
			}
			if request.Player(c).ID != 0 && !auth.StillAllowed(c, s.Site) {
				_ = send(w, "retry: 100\n\n") // a page learns of it by being refused, and should not wait for that
				return
			}
			text = "data: changed\n\n"
		}
	}
}

// send sets a deadline that outlasts the next heartbeat, since HTTP/2 ends even an idle stream at it.
func send(w http.ResponseWriter, text string) error {
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(heartbeat + web.WriteTimeout)); err != nil {
		return err
	}
	if _, err := io.WriteString(w, text); err != nil {
		return err
	}
	return control.Flush()
}
