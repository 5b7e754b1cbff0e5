package middleware

import (
	"crypto/sha256"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

// maxSeats is how many answers are remembered. One that has been forgotten is looked up again.
const maxSeats = 1 << 15

// seat says whether a request comes from a player of the game that it is about.
type seat struct {
	known bool
	// player is zero for anyone else.
	player account.ID
}

// seatKey is a digest of a game's ID and of the secret that a request signs in with.
type seatKey [sha256.Size]byte

// seats remembers who is seated where. That decides only who goes first: every request is still identified.
type seats struct {
	site  *web.Site
	byKey *lru.Cache[seatKey, account.ID]
}

func newSeats(site *web.Site) *seats {
	byKey, err := lru.New[seatKey, account.ID](maxSeats)
	if err != nil {
		panic(err) // the size is fixed
	}
	return &seats{site, byKey}
}

// gameOf is the game in the path, or the one that a player's own stream is watching.
func gameOf(c echo.Context) game.ID {
	if c.Path() == route.Events {
		return game.ID(c.QueryParam("watching"))
	}
	return request.GameID(c)
}

func seatKeyOf(c echo.Context) (key seatKey, possible bool) {
	if !route.PutsSeatedFirst(c) {
		return key, false
	}
	id := gameOf(c)
	secret := cookies.Get(c, auth.SessionCookie)
	if token, given := request.Token(c); given {
		secret = string(token)
	}
	if id == "" || secret == "" {
		return key, false
	}
	return sha256.Sum256([]byte(secret + "\n" + string(id))), true
}

// recall answers from memory alone.
func (s *seats) recall(c echo.Context) seat {
	key, possible := seatKeyOf(c)
	if !possible {
		return seat{known: true}
	}
	player, known := s.byKey.Get(key)
	return seat{known, player}
}

// find asks the database. It remembers nothing after an error, which the handler will meet and report.
func (s *seats) find(c echo.Context) seat {
	player, err := auth.Owner(c, s.site)
	seated := false
	if err == nil && player != 0 {
		seated, err = s.site.DB.Seated(c.Request().Context(), gameOf(c), player)
	}
	if !seated {
		player = 0
	}
	if key, _ := seatKeyOf(c); err == nil {
		s.byKey.Add(key, player)
	}
	return seat{true, player}
}
