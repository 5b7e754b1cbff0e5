package tournaments

import (
	"context"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// WriteCSV writes a tournament's table, with commas and decimal points or else semicolons and decimal commas.
// It begins with the byte order mark, without which Excel would not read UTF-8.
func WriteCSV(ctx context.Context, w io.Writer, t model.Crosstable, decimalPoint bool) error {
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
	remarks := slices.ContainsFunc(t.Standings, func(s tournament.Standing) bool {
		return remark(t, s.Seed) != ""
	})
	if remarks {
		header = append(header, ui.T(ctx, "table.remark"))
	}
	rows := [][]string{header}
	for _, s := range t.Standings {
		p := t.Entrants[s.Seed]
		row := []string{strconv.Itoa(s.Rank), escapeFormula(string(p.Name)), number(s.Points)}
		if t.Format != tournament.Knockout {
			row = append(row, number(s.Direct), number(s.Strength))
		}
		if key := remark(t, s.Seed); key != "" {
			row = append(row, ui.T(ctx, key))
		} else if remarks {
			row = append(row, "")
		}
		rows = append(rows, row)
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return sheet.WriteAll(rows)
}

// remark is what the page says of a player below its table, in a word. It is empty for most.
func remark(t model.Crosstable, seed tournament.Seed) i18n.Key {
	switch p := t.Entrants[seed]; {
	case p.Annulled:
		return "table.annulled"
	case p.Entry == model.Left:
		return "table.left"
	case p.Entry == model.Removed:
		return "table.removed"
	case t.LeftOut(seed):
		return "evening.left_out_short"
	case p.Latecomer:
		return "evening.latecomer_short"
	default:
		return ""
	}
}

// escapeFormula keeps a spreadsheet from taking a text for a formula.
func escapeFormula(text string) string {
	if strings.IndexAny(text, "=+-@") == 0 {
		return "'" + text
	}
	return text
}
