package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/club"
	"zarsiztavla/engine/record"
	"zarsiztavla/views"
)

// maxImportedGames is how many games one upload may hold.
const maxImportedGames = 500

var (
	errTooManyRecords = errors.New("too many games in one upload")
	errNoTurns        = errors.New("a record with no turn and no position")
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
	to, refusal := s.importGames(c)
	if refusal == nil {
		return redirect(c, to)
	}
	if c.Request().Context().Err() != nil {
		return refusal
	}
	status, reason := explain(c, refusal)
	form := views.Form{Typed: strings.ToValidUTF8(c.FormValue("record"), "?"), Problem: reason}
	if fault, ok := errors.AsType[*record.Fault](refusal); ok {
		form.Line = fault.Line
	}
	page, err := s.importsPage(c, form)
	if logFailure(c, status, refusal); err != nil {
		return err
	}
	return s.render(c, status, page)
}

// importGames returns the page to go on to.
func (s *server) importGames(c echo.Context) (string, error) {
	ctx, player := c.Request().Context(), playerOf(c).ID
	text, err := readUpload(c)
	if err == nil {
		err = s.chargeTimes(c, importing, 1+len(text)/importPart)
	}
	if err != nil {
		return "", err
	}
	if alone := positionAlone.FindStringSubmatch(text); alone != nil {
		p, err := readPosition(alone[1])
		return views.AnalysisPath(p, nil, false), err
	}
	games, err := readGames(ctx, text)
	if err != nil {
		return "", err
	}
	if len(games) == 1 && len(games[0].Turns) == 0 {
		if !games[0].Elsewhere {
			return "", errNoTurns
		}
		return views.StudyPath(games[0].At(0), games[0].Start, nil, false), nil
	}
	if err := s.admitGuest(c); err != nil {
		return "", err
	}
	ids, owner, err := s.db.Import(ctx, player, games)
	if err == nil && owner != player {
		err = s.startSession(c, owner)
	}
	if err != nil || len(ids) > 1 {
		return "/imports#imported", err
	}
	return views.ReplayPath(club.Replay{ID: ids[0], Imported: true}, 0), nil
}

var positionAlone = regexp.MustCompile(`^\x{feff}?\s*([\w+/-]{14}:\d\d)\s*$`)

// readUpload is the form's file, or else its text.
func readUpload(c echo.Context) (string, error) {
	pasted := c.FormValue("record")
	file, _, absent := c.Request().FormFile("file")
	if absent != nil {
		return pasted, nil //nolint:nilerr // a form need not have a file
	}
	defer file.Close()
	if strings.TrimSpace(pasted) != "" {
		return "", errTextAndFile
	}
	content, err := io.ReadAll(file)
	return string(content), err
}

// readGames stops once nobody waits for it.
func readGames(ctx context.Context, text string) (games []record.Game, _ error) {
	for game, err := range record.Read(strings.NewReader(text)) {
		if err == nil && len(games) == maxImportedGames {
			err = errTooManyRecords
		}
		if err := cmp.Or(ctx.Err(), err); err != nil {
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
