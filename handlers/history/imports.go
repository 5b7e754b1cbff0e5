package history

import (
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/study"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/replay"
	"zarsiztavla/views/ui"
)

// maxImportedGames is how many games one upload may hold.
const maxImportedGames = 500

var (
	errTooManyRecords = web.Invalid("error.too_many_records")
	errNoTurns        = web.Invalid("error.no_turns")
	errTextAndFile    = web.Invalid("error.text_and_file")
)

func (s *server) importsPage(c echo.Context, form ui.Form, faultyLine int) (ui.Page, error) {
	list, err := s.DB.Reviews.Imports(c.Request().Context(), web.Player(c).ID)
	return replay.Imports(list, form, faultyLine), err
}

func (s *server) imports(c echo.Context) error {
	page, err := s.importsPage(c, ui.Form{}, 0)
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

// addImports needs no account: a visitor becomes a guest.
func (s *server) addImports(c echo.Context) error {
	to, refusal := s.importGames(c)
	if refusal == nil {
		return web.Redirect(c, to)
	}
	if c.Request().Context().Err() != nil || web.WantsJSON(c) {
		return refusal
	}
	status, reason := web.Explain(c, refusal)
	form := ui.Form{Typed: strings.ToValidUTF8(c.FormValue("record"), "?"), Problem: reason}
	faultyLine := 0
	if fault, ok := errors.AsType[*record.Fault](refusal); ok {
		faultyLine = fault.Line
	}
	page, err := s.importsPage(c, form, faultyLine)
	web.LogFailure(c, status, refusal)
	if err != nil {
		return err
	}
	return s.Render(c, status, page)
}

// importGames returns the page to go on to.
func (s *server) importGames(c echo.Context) (string, error) {
	ctx, player := c.Request().Context(), web.Player(c).ID
	text, err := readUpload(c)
	if err == nil {
		err = s.ChargeTimes(c, ratelimit.Imports, 1+len(text)/ratelimit.ImportPart)
	}
	if err != nil {
		return "", err
	}
	if alone := positionAlone.FindStringSubmatch(text); alone != nil {
		p, err := study.ReadPosition(alone[1])
		return paths.Analysis(p, nil, false), err
	}
	games, err := readGames(ctx, text)
	if err != nil {
		return "", err
	}
	if len(games) == 1 && len(games[0].Turns) == 0 {
		if !games[0].Elsewhere {
			return "", errNoTurns
		}
		return paths.Study(games[0].At(0), games[0].Start, nil, false), nil
	}
	if err := s.AdmitGuest(c); err != nil {
		return "", err
	}
	ids, owner, err := s.DB.Reviews.Import(ctx, player, games)
	if err == nil && owner != player {
		err = auth.StartSession(c, s.Site, owner)
	}
	if err != nil || len(ids) > 1 {
		return "/imports#imported", err
	}
	return paths.Replay(model.Replay{ID: ids[0], Imported: true}, 0), nil
}

var positionAlone = regexp.MustCompile(`^\x{feff}?\s*([\w+/-]{14} ?: ?\d[ -]?\d)\s*$`)

// readUpload is the form's file, decoded if it has a byte order mark, or else the form's text.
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
	content, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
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
	text, err := s.DB.Reviews.ImportedRecord(c.Request().Context(), web.GameID(c))
	if err != nil {
		return err
	}
	return web.SendRecord(c, web.GameID(c), text)
}

func (s *server) dropImport(c echo.Context) error {
	if err := s.DB.Reviews.DropImport(c.Request().Context(), web.GameID(c), web.Player(c).ID); err != nil {
		return err
	}
	return web.Redirect(c, "/imports")
}
