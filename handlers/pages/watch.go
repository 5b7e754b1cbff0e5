package pages

import (
	"bytes"
	"context"
	"slices"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/community"
	"zarsiztavla/views/ui"
)

const (
	// watchLength is how many games /watch lists.
	watchLength = 50
	// candidates is among how many games the front page looks for one to show.
	candidates = 12
	// gameBytes is about what a listed game takes in memory.
	gameBytes = 1000
)

// loadPublic loads as many public games as the key says.
func (s *server) loadPublic(ctx context.Context, key drawn.Key[int]) ([]game.Snapshot, int, error) {
	games, err := s.DB.Games.GamesToWatch(ctx, key.Thing)
	return games, len(games) * gameBytes, err
}

// featured is a public game of other people's that has begun, or the zero Snapshot.
func (s *server) featured(c echo.Context) (game.Snapshot, error) {
	revision, err := s.DB.WatchListRevision(c.Request().Context())
	if err != nil {
		return game.Snapshot{}, err
	}
	games, err := s.public.Get(c.Request().Context(), drawn.Key[int]{Thing: candidates, Revision: revision})
	if err != nil {
		return game.Snapshot{}, err
	}
	for _, g := range games {
		if g.Started() && !slices.Contains(g.Names[:], string(request.Player(c).Name)) {
			return g, nil
		}
	}
	return game.Snapshot{}, nil
}

// drawWatch draws the page of public games, with each board's home on the side that the key says.
func (s *server) drawWatch(ctx context.Context, key drawn.Key[account.Choice]) (ui.Page, int, error) {
	games, err := s.public.Get(ctx, drawn.Key[int]{Thing: watchLength, Revision: key.Revision})
	if err != nil {
		return ui.Page{}, 0, err
	}
	if ctx, err = s.WithBadges(ctx); err != nil {
		return ui.Page{}, 0, err
	}
	frame := *ui.FrameOf(ctx)
	frame.Now, frame.Preferences = s.Now(), account.Preferences{account.Home: key.Thing}
	page := community.Watch(games)
	var html bytes.Buffer
	if err := page.Body.Render(ui.WithFrame(ctx, frame), &html); err != nil {
		return ui.Page{}, 0, err
	}
	body, err := drawn.NewPiece(html.Bytes())
	if err != nil {
		return ui.Page{}, 0, err
	}
	page.Body = body
	return page, body.Size(), nil
}

func (s *server) watch(c echo.Context) error {
	revision, err := s.DB.WatchListRevision(c.Request().Context())
	if err != nil {
		return err
	}
	games, err := s.public.Get(c.Request().Context(), drawn.Key[int]{Thing: watchLength, Revision: revision})
	if err != nil {
		return err
	}
	if len(games) == 0 {
		return s.nothingToWatch(c)
	}
	page, err := s.watchPages.Get(c.Request().Context(), drawn.Key[account.Choice]{
		Thing: request.Preferences(c).Of(account.Home), Revision: revision, Language: request.Language(c),
	})
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

// nothingToWatch is drawn for each reader, since it names those whom they might invite.
func (s *server) nothingToWatch(c echo.Context) error {
	invitees, err := s.Invitees(c)
	if err != nil {
		return err
	}
	return s.Show(c, community.NothingToWatch(invitees))
}
