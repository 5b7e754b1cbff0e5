package web

import (
	"context"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
)

// LobbyList is the lobby, or its live seeks alone.
type LobbyList bool

// These are the two lists.
const (
	WholeLobby LobbyList = false
	LiveSeeks  LobbyList = true
)

const (
	// LobbyLength is how many challenges the lobby shows.
	LobbyLength = 100
	// challengeBytes is about what a challenge takes in memory.
	challengeBytes = 500
	// inviteesLength is how many players a page with nothing to list offers to invite.
	inviteesLength = 3
)

// LobbyLists are the lists as a visitor sees them, loaded once for each revision of the lobby.
type LobbyLists = drawn.Shared[LobbyList, []model.Challenge]

// NewLobbyLists keeps them in the site's cache.
func (s *Site) NewLobbyLists() *LobbyLists {
	return drawn.Values(s.Drawn, func(ctx context.Context, key drawn.Key[LobbyList]) ([]model.Challenge, int, error) {
		listed, err := s.loadLobby(ctx, key.Thing, 0)
		return listed, len(listed) * challengeBytes, err
	})
}

func (s *Site) loadLobby(ctx context.Context, which LobbyList, viewer account.ID) ([]model.Challenge, error) {
	if which == LiveSeeks {
		return s.DB.Challenges.LiveSeeks(ctx, viewer)
	}
	return s.DB.Challenges.Listed(ctx, viewer, LobbyLength)
}

// Listed is a list as the player sees it, which for most is the shared one. It must not be changed.
func (s *Site) Listed(c echo.Context, which LobbyList) ([]model.Challenge, error) {
	ctx, viewer := c.Request().Context(), request.Player(c).ID
	switch revision, apart, err := s.DB.LobbyRevision(ctx, viewer); {
	case err != nil:
		return nil, err
	case apart:
		return s.loadLobby(ctx, which, viewer)
	default:
		return s.LobbyLists.Get(ctx, drawn.Key[LobbyList]{Thing: which, Revision: revision})
	}
}

// Lobby is the listed challenges or, if there are none, the players whom the reader might invite instead.
func (s *Site) Lobby(c echo.Context) (lobby model.Lobby, err error) {
	if lobby.Listed, err = s.Listed(c, WholeLobby); err != nil || len(lobby.Listed) > 0 {
		return lobby, err
	}
	lobby.Invitees, err = s.Invitees(c)
	return lobby, err
}

// Invitees lists a few players whom a member might invite to a game. It is empty for anyone else.
func (s *Site) Invitees(c echo.Context) ([]model.Person, error) {
	player, now := request.Player(c), s.Now()
	if player.Kind != account.Member {
		return nil, nil
	}
	isOnline := func(id account.ID) bool { return s.Presence.Online(id, now) }
	return s.DB.Players.Invitees(c.Request().Context(), player.ID, inviteesLength, isOnline)
}

// SeekAlert reports whether the player has asked to be told when someone wants a live game.
func (s *Site) SeekAlert(c echo.Context) (bool, error) {
	if request.Player(c).Kind != account.Member {
		return false, nil
	}
	alert, err := s.DB.Challenges.SeekAlert(c.Request().Context(), request.Player(c).ID)
	return alert.On, err
}
