package tournaments

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"strconv"
	"strings"

	"zarsiztavla/db/club"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/views/internal/ui"
)

// WriteCSV begins with the byte order mark, without which Excel would not read UTF-8.
func WriteCSV(ctx context.Context, w io.Writer, t club.Crosstable, decimalPoint bool) error {
	sheet, decimal := csv.NewWriter(w), "."
	if !decimalPoint {
		sheet.Comma, decimal = ';', ","
	}
	sheet.UseCRLF = true
	number := func(n float64) string { return strings.Replace(strconv.FormatFloat(n, 'f', -1, 64), ".", decimal, 1) }
	header := []string{ui.T(ctx, "table.rank"), ui.T(ctx, "table.player"), ui.T(ctx, "table.points")}
	if t.Format != tournament.Knockout {
		header = append(header, ui.T(ctx, "table.direct"), ui.T(ctx, strengthText[t.Format]))
	}
	rows := [][]string{header}
	for _, s := range t.Play.Standings() {
		row := []string{strconv.Itoa(s.Rank), inert(string(t.Entrants[s.Seed].Name)), number(s.Points), number(s.Direct), number(s.Strength)}
		rows = append(rows, row[:len(header)])
	}
	_, err := io.WriteString(w, "\ufeff")
	return errors.Join(err, sheet.WriteAll(rows))
}

// inert keeps a spreadsheet from taking a text for a formula.
func inert(text string) string {
	if strings.IndexAny(text, "=+-@") == 0 {
		return "'" + text
	}
	return text
}
