package handlers

import (
	"errors"
	"io"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/record"
	"zarsiztavla/views"
)

// maxImportedGames is how many games one upload may hold.
const maxImportedGames = 100

var (
	errTooManyRecords = errors.New("too many games in one upload")
	errTextAndFile    = errors.New("both text and a file")
)

func (s *server) importsPage(c echo.Context, form views.Form) (views.Page, error) {
	list, err := s.db.Imports(c.Request().Context(), playerOf(c).ID)
	return views.Imports(list, form), err
}

func (s *server) imports(c echo.Context) error {
	page, err := s.importsPage(c, views.Form{})
	if err != nil {
		return err
	}
	return s.show(c, page)
}

// addImports needs no account: a visitor becomes a guest.
func (s *server) addImports(c echo.Context) error {
	pasted := c.FormValue("record")
	if p, err := readPosition(pasted); err == nil {
		return redirect(c, views.AnalysisPath(p, nil, false))
	}
	to, err := s.importFrom(c, pasted)
	if err != nil {
		return s.refuseWith(c, err, func(problem string) (views.Page, error) {
			return s.importsPage(c, views.Form{Typed: strings.ToValidUTF8(pasted, "?"), Problem: problem})
		})
	}
	return redirect(c, to)
}

// importFrom returns the page to go on to.
func (s *server) importFrom(c echo.Context, pasted string) (string, error) {
	var source io.Reader = strings.NewReader(pasted)
	if file, _, err := c.Request().FormFile("file"); err == nil {
		defer file.Close()
		if source = file; strings.TrimSpace(pasted) != "" {
			return "", errTextAndFile
		}
	}
	games, err := s.readImports(c, source)
	if err != nil {
		return "", err
	}
	if len(games) == 1 && len(games[0].Turns) == 0 {
		return views.AnalysisPath(games[0].Start, nil, false), nil
	}
	ids, owner, err := s.db.Import(c.Request().Context(), playerOf(c).ID, games)
	if err == nil && owner != playerOf(c).ID {
		err = s.startSession(c, owner)
	}
	if err != nil || len(ids) > 1 {
		return "/imports#imported", err
	}
	return views.ReplayPath(club.Replay{ID: ids[0], Imported: true}, 0), nil
}

func (s *server) readImports(c echo.Context, source io.Reader) (games []record.Game, _ error) {
	for game, err := range record.Read(source) {
		if err == nil && len(games) == maxImportedGames {
			err = errTooManyRecords
		}
		if err == nil {
			err = s.db.CheckFairPlay(c.Request().Context(), playerOf(c).ID, game.Positions()[min(db.OpeningPlies, len(game.Turns)):])
		}
		if err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	return games, nil
}

func (s *server) importedRecord(c echo.Context) error {
	text, err := s.db.ImportedRecord(c.Request().Context(), gameID(c))
	if err != nil {
		return err
	}
	return sendRecord(c, gameID(c), text)
}

func (s *server) dropImport(c echo.Context) error {
	if err := s.db.DropImport(c.Request().Context(), gameID(c), playerOf(c).ID); err != nil {
		return err
	}
	return redirect(c, "/imports")
}
