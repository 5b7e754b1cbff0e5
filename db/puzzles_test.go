package db

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"

	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/puzzle"
)

func TestANewGradeResetsOnlyAPuzzlesUnsettledRating(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tavla.db")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	file := must(store.Connect(path, store.ReadWrite, "", 1))
	must(must(goose.NewProvider(goose.DialectSQLite3, file, must(fs.Sub(migrations, "migrations")))).UpTo(t.Context(), 13))
	const stored = 1777
	cases := []struct {
		puzzle          puzzle.Number
		deviation, want int
	}{
		{60, 180, 1200},   // It was hard, and is easy.
		{71, 100, stored}, // So was this one, but many have tried it.
		{2, 180, stored},  // It has kept its grade.
	}
	for _, c := range cases {
		must(file.ExecContext(t.Context(), "INSERT INTO puzzle_ratings VALUES (?, ?, ?, 0.06)",
			c.puzzle.Puzzle().Position.String(), stored, c.deviation))
	}
	if err := file.Close(); err != nil {
		t.Fatal(err)
	}

	d := open(t, path)
	for _, c := range cases {
		if got := must(d.Reviews.Solving(t.Context(), 0, c.puzzle.Puzzle())).Puzzle.Whole(); got != c.want {
			t.Errorf("puzzle %d is rated %d, and not %d", c.puzzle, got, c.want)
		}
	}
}
