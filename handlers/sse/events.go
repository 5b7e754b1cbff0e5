package sse

import (
	"net/netip"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/admission"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/views/challenges"
)

// These are the most streams that may be open for a player and for an address. A browser needs one.
const maxStreams, maxAddressStreams = 20, 1000

// maxSiteStreams is how many streams may be open when one more is asked for. Players' own have more room than
// the rest, so that a crowd of watchers cannot keep them out.
func maxSiteStreams(c echo.Context) int {
	if c.Path() == route.Events {
		return 6000 * admission.Cores
	}
	return 5000 * admission.Cores
}

var errTooManyStreams = problem.New(problem.Busy, "too_many_streams", "too many streams")

// own streams a player's events, and those of the page that they are watching.
func (s *server) own(c echo.Context) error {
	return s.start(c, func(st *stream) error {
		topic, watching := model.PlayerTopic(request.Player(c).ID), c.QueryParam("watching")
		if watching == challenges.LobbyTopic {
			st.follow(s.Hub.Watch(model.LobbyTopic, topic))
		} else {
			st.follow(s.Hub.Listen(topic))
		}
		if !s.NoRateLimit && s.Hub.Listeners(topic) > maxStreams {
			return failure.RetryAfter(c, heartbeat, errTooManyStreams)
		}
		if watching == "" || watching == challenges.LobbyTopic {
			return nil
		}
		_, err := s.attend(c, st, game.ID(watching))
		return err
	})
}

// game streams a game's changes to anyone, and to its players at once.
func (s *server) game(c echo.Context) error {
	return s.start(c, func(st *stream) error {
		topic := model.GameTopic(request.GameID(c))
		seated, err := s.attend(c, st, request.GameID(c))
		if err != nil {
			return err
		}
		if st.watching = !seated; st.watching {
			st.follow(s.Hub.Watch(topic))
		} else {
			st.follow(s.Hub.Listen(topic))
		}
		return nil
	})
}

// tournament streams a tournament's changes to anyone. Its players hear of their own games from their own streams.
func (s *server) tournament(c echo.Context) error {
	return s.start(c, func(st *stream) error {
		if _, err := s.TournamentViewer(c); err != nil {
			return err
		}
		st.watching = true
		st.follow(s.Hub.Watch(model.TournamentTopic(request.TournamentID(c))))
		return nil
	})
}

// start refuses one stream too many. It serves any other, once prepare has said what it follows.
func (s *server) start(c echo.Context, prepare func(*stream) error) error {
	address, site := request.Address(c), netip.Addr{}
	_, uncount := s.open.Listen(address, site)
	st := &stream{undo: []func(){uncount}}
	tooMany := s.open.Listeners(address) > maxAddressStreams || s.open.Listeners(site) > maxSiteStreams(c)
	if tooMany && !s.NoRateLimit {
		st.end()
		return failure.RetryAfter(c, heartbeat, errTooManyStreams)
	}
	if err := prepare(st); err != nil {
		st.end()
		return err
	}
	s.serve(c, st)
	return nil
}

// attend shows a game's other player that this one is there, until the stream ends.
func (s *server) attend(c echo.Context, st *stream, g game.ID) (seated bool, _ error) {
	ctx, player := c.Request().Context(), request.Player(c).ID
	if revision, err := s.DB.Games.Revision(ctx, g, player); err != nil || !revision.Seated {
		return false, err
	}
	page, err := s.DB.GamePage(ctx, g, player, db.GamePageOptions{})
	if err != nil || page.Viewer == game.Spectator {
		return false, err
	}
	opponent := model.PlayerTopic(page.Opponent)
	leave := s.Presence.Watch(model.Watcher{Game: g, Player: player}, func() { s.Hub.Wake(opponent) })
	st.undo = append(st.undo, leave)
	return true, nil
}
