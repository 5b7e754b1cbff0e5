package handlers

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds dead ones.
	heartbeat = 25 * time.Second
	// A browser needs one stream. So many may be open for a player, an address and the site.
	maxStreams, maxAddressStreams, maxSiteStreams = 20, 1000, 50_000
)

var errTooManyStreams = errors.New("too many event streams")

// stream says only that something of a player's has changed. The page then fetches it,
// so an event can leak nothing, and a lost one costs nothing.
type stream struct {
	player account.ID
	token  string
	woken  <-chan struct{}
	// undo ends its listening, its being counted, and its presence at a game.
	undo []func()
}

// events takes the connection over from net/http, whose buffers and deep stack would
// otherwise last as long as the stream, and be much of its memory. So it needs HTTP/1.
func (s *server) events(c echo.Context) error {
	st, err := s.openStream(c)
	var conn net.Conn
	if err == nil {
		conn, _, err = http.NewResponseController(c.Response()).Hijack()
	}
	if err != nil {
		st.close()
		return err
	}
	header := c.Response().Header().Clone()
	header.Set("Content-Type", "text/event-stream")
	header.Set("X-Accel-Buffering", "no")
	header.Set("Connection", "close")
	var opening strings.Builder
	_ = header.Write(&opening) // a Builder does not fail
	c.Response().Committed = true
	go s.tell(conn, st, "HTTP/1.1 200 OK\r\n"+opening.String()+"\r\n: connected\n\n")
	return nil
}

// openStream returns a stream to close, even with an error.
func (s *server) openStream(c echo.Context) (st stream, err error) {
	st = stream{player: playerOf(c).ID, token: strings.Clone(cookieValue(c, sessionCookie))}
	topic, keys := c.QueryParam("watching"), []db.Topic{db.TopicOf(st.player)}
	if topic == views.LobbyTopic {
		topic, keys = "", append(keys, db.Lobby)
	}
	address, site := addressOf(c), netip.Addr{}
	woken, deafen := s.hub.Listen(keys...)
	_, uncount := s.streams.Listen(address, site)
	st.woken, st.undo = woken, []func(){deafen, uncount}
	if !s.noRateLimit && (s.hub.Listeners(keys[0]) > maxStreams || s.streams.Listeners(address) > maxAddressStreams || s.streams.Listeners(site) > maxSiteStreams) {
		return st, retryAfter(c, heartbeat, errTooManyStreams)
	}
	if topic != "" {
		var leave func()
		leave, err = s.watch(c.Request().Context(), match.ID(topic), st.player)
		st.undo = append(st.undo, leave)
	}
	return st, err
}

func (st stream) close() {
	for _, undo := range st.undo {
		undo()
	}
}

// watch shows a game's other player that this one is there, until leave is called.
func (s *server) watch(ctx context.Context, game match.ID, player account.ID) (leave func(), _ error) {
	table, err := s.db.Table(ctx, game, player, 0, 0)
	if err != nil || table.Viewer == match.Spectator {
		return func() {}, err
	}
	opponent := db.TopicOf(table.Opponent)
	return s.presence.Enter(club.Watcher{Game: game, Player: player}, func() { s.hub.Wake(opponent) }), nil
}

// tell writes text and then events, until the listener, their sign-in or the hub has gone.
func (s *server) tell(conn net.Conn, st stream, text string) {
	s.metrics.streams.Inc()
	defer s.metrics.streams.Dec()
	defer conn.Close()
	defer st.close()
	gone := make(chan struct{})
	go func() {
		_ = conn.SetReadDeadline(time.Time{})
		_, _ = conn.Read(make([]byte, 1)) // a listener has nothing more to say
		close(gone)
	}()
	for beat := time.Tick(heartbeat); send(conn, text) == nil; {
		select {
		case <-gone:
			return
		case <-beat:
			text = ": still here\n\n"
		case _, open := <-st.woken:
			if !open || !s.stillSignedIn(st) { // signing out wakes the stream too
				return
			}
			text = "data: changed\n\n"
		}
	}
}

func (s *server) stillSignedIn(st stream) bool {
	_, player, _ := s.loadSession(context.Background(), st.token)
	return player == st.player
}

func send(conn net.Conn, text string) error {
	if err := conn.SetWriteDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	_, err := io.WriteString(conn, text)
	return err
}
