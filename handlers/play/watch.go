package play

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// watchers shares the loading, drawing and compressing of a game's page among its spectators.
type watchers struct {
	site   *web.Site
	loaded *drawn.Shared[watchedGame, *view.Watched]
	drawn  *drawn.Shared[watchedVariant, watchedPage]
	// seated remembers who is no spectator of a game, to spare them the look at its revision. It grants nothing:
	// their page is loaded for whoever they then are.
	seated *lru.Cache[model.Watcher, struct{}]
}

// rememberedSeats is more than are in play at once.
const rememberedSeats = 20_000

// watchedGame says how much of a game is loaded.
type watchedGame struct {
	id              game.ID
	whole, outsider bool
}

// watchedVariant is all that can differ between the pages of two spectators who read one language.
type watchedVariant struct {
	watchedGame
	home, sound account.Choice
	suspended   bool
}

// watchedPage is a page whose body has been drawn and compressed, and the bulletin that it was drawn with.
type watchedPage struct {
	ui.Page
	bulletin model.Bulletin
}

func newWatchers(site *web.Site) *watchers {
	w := &watchers{site: site}
	w.loaded, w.drawn = drawn.Values(site.Drawn, w.load), drawn.Values(site.Drawn, w.draw)
	w.seated, _ = lru.New[model.Watcher, struct{}](rememberedSeats) // Only a size below 1 is an error.
	return w
}

// show answers a spectator. One who already has the page is told so before anything is drawn.
func (w *watchers) show(c echo.Context, revision model.GameRevision) error {
	ctx, now := c.Request().Context(), w.site.Now()
	thing := watchedGame{request.GameID(c), showsAll(c), revision.Outsider}
	g, err := w.loaded.Get(ctx, drawn.Key[watchedGame]{Thing: thing, Revision: revision.Revision})
	if err != nil {
		return err
	}
	if err := w.site.ChargeGame(c, g.Snapshot()); err != nil {
		return err
	}
	if request.FromHTMX(c) && g.IsCurrent(c.QueryParam("seen")) {
		return w.site.Show(c, g.Page(now))
	}
	// The script counts a clock down from its deadline, but without script it must be right as it is drawn.
	second := "over"
	if !g.Snapshot().Over() {
		second = strconv.FormatInt(now.Unix(), 10)
	}
	chosen := request.Preferences(c)
	page, err := w.drawn.Get(ctx, drawn.Key[watchedVariant]{
		Thing: watchedVariant{
			thing, chosen.Of(account.Home), chosen.Of(account.LiveSound), request.Player(c).Sanctions.Suspended,
		},
		Revision: revision.Revision + "@" + second, Language: request.Language(c),
	})
	if err != nil {
		return err
	}
	if request.FromHTMX(c) { // A fragment has no banner, and needs no newer badges than its body's.
		web.SetBulletin(c, page.bulletin)
	}
	return w.site.Render(c, http.StatusOK, page.Page)
}

func (w *watchers) load(ctx context.Context, key drawn.Key[watchedGame]) (*view.Watched, int, error) {
	turns := recentTurns
	if key.Thing.whole {
		turns = model.All
	}
	g, err := w.site.DB.Games.Watched(ctx, key.Thing.id, turns, key.Thing.outsider)
	if err != nil {
		return nil, 0, err
	}
	return view.NewWatched(g, key.Thing.whole), web.SizeOfGame(g), nil
}

func (w *watchers) draw(ctx context.Context, key drawn.Key[watchedVariant]) (watchedPage, int, error) {
	variant := key.Thing
	revision, _, _ := strings.Cut(key.Revision, "@")
	g, err := w.loaded.Get(ctx, drawn.Key[watchedGame]{Thing: variant.watchedGame, Revision: revision})
	if err != nil {
		return watchedPage{}, 0, err
	}
	bulletin, err := w.site.DB.Bulletin(ctx)
	if err != nil {
		return watchedPage{}, 0, err
	}
	frame := ui.Frame{
		Language: key.Language, Now: w.site.Now(), Bulletin: bulletin,
		Preferences: account.Preferences{account.Home: variant.home, account.LiveSound: variant.sound},
		Sanctions:   model.Sanctions{Suspended: variant.suspended},
	}
	page := g.Page(frame.Now)
	var html bytes.Buffer
	if err := page.Body.Render(ui.WithFrame(ctx, frame), &html); err != nil {
		return watchedPage{}, 0, err
	}
	piece, err := drawn.NewPiece(html.Bytes())
	if err != nil {
		return watchedPage{}, 0, err
	}
	page.Body, page.Updates.Parts = piece, nil
	return watchedPage{page, bulletin}, piece.Size(), nil
}
