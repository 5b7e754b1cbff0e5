package history

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/replay"
	"zarsiztavla/views/ui"
)

// maxImportedGames is how many games one upload may hold.
const maxImportedGames = 500

var (
	errTooManyRecords = problem.New(problem.Invalid, "too_many_records", "too many records")
	errNoTurns        = problem.New(problem.Invalid, "no_turns", "the record has no turns")
	errTextAndFile    = problem.New(problem.Invalid, "text_and_file", "both a text and a file")
)

func (s *server) importsPage(c echo.Context, form ui.Form, faultyLine int) (ui.Page, error) {
	list, err := s.DB.Reviews.Imports(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return ui.Page{}, err
	}
	return replay.Imports(list, form, faultyLine), nil
}

func (s *server) imports(c echo.Context) error {
	page, err := s.importsPage(c, ui.Form{}, 0)
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

// addImports imports the games in a form. It needs no account, and a visitor becomes a guest.
func (s *server) addImports(c echo.Context) error {
	to, refusal := s.importGames(c)
	if refusal == nil {
		return web.Redirect(c, to)
	}
	if c.Request().Context().Err() != nil || request.WantsJSON(c) {
		return refusal
	}
	status, reason := failure.Explain(c, refusal)
	form := ui.Form{Typed: strings.ToValidUTF8(c.FormValue("record"), "?"), Problem: reason}
	faultyLine := 0
	if fault, ok := errors.AsType[*record.Fault](refusal); ok {
		faultyLine = fault.Line
	}
	page, err := s.importsPage(c, form, faultyLine)
	failure.Log(c, status, refusal)
	if err != nil {
		return err
	}
	return s.Render(c, status, page)
}

// importGames returns the page to go on to.
func (s *server) importGames(c echo.Context) (string, error) {
	ctx, player := c.Request().Context(), request.Player(c).ID
	text, err := readUpload(c)
	if err != nil {
		return "", err
	}
	if err := s.ChargeTimes(c, ratelimit.Imports, 1+len(text)/ratelimit.ImportPart); err != nil {
		return "", err
	}
	if alone := positionAlone.FindStringSubmatch(text); alone != nil {
		p, err := forms.PlayablePosition(alone[1])
		if err != nil {
			return "", err
		}
		return paths.Analysis(p, nil, false), nil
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
	if err != nil {
		return "", err
	}
	if owner != player {
		if err := auth.StartSession(c, s.Site, owner); err != nil {
			return "", err
		}
	}
	if len(ids) > 1 {
		return "/imports#imported", nil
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

// readGames reads the records in a text. It stops early if the request has ended.
func readGames(ctx context.Context, text string) (games []record.Game, _ error) {
	for game, err := range record.Read(strings.NewReader(text)) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			return nil, err
		}
		if len(games) == maxImportedGames {
			return nil, errTooManyRecords
		}
		games = append(games, game)
	}
	return games, nil
}

func (s *server) importedRecord(c echo.Context) error {
	text, err := s.DB.Reviews.ImportedRecord(c.Request().Context(), request.GameID(c))
	if err != nil {
		return err
	}
	return web.SendRecord(c, request.GameID(c), text)
}

func (s *server) dropImport(c echo.Context) error {
	if err := s.DB.Reviews.DropImport(c.Request().Context(), request.GameID(c), request.Player(c).ID); err != nil {
		return err
	}
	return web.Redirect(c, "/imports")
}
