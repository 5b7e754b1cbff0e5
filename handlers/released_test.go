package handlers_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"zarsiztavla/engine/record"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// testdata/released/README.md says what each folder holds.
func TestWhatEachReleaseWroteOpensWhole(t *testing.T) {
	folders := sitetest.Must(filepath.Glob("testdata/released/format*"))
	sitetest.Equal(t, "there are releases", len(folders) > 0, true)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			read := func(name string) []byte { return sitetest.Must(os.ReadFile(filepath.Join(folder, name))) }
			s := sitetest.New(t)
			s.Stop()
			if err := os.WriteFile(
				s.Path,
				sitetest.Must(io.ReadAll(sitetest.Must(gzip.NewReader(bytes.NewReader(read("tavla.db.gz")))))),
				0o600,
			); err != nil {
				t.Fatal(err)
			}
			s.Millis.Store(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC).UnixMilli())
			s.Start(handlers.Config{NoRateLimit: true})
			s.CheckTotals()
			readers := map[string]sitetest.User{}
			for line := range strings.Lines(string(read("says.tsv"))) {
				fields := strings.Split(strings.TrimSpace(line), "\t")
				if _, in := readers[fields[0]]; !in {
					readers[fields[0]] = s.SignIn(fields[0], sitetest.GoodPassword).LeadsTo("/").By
				}
				readers[fields[0]].Get(fields[1]).Says(fields[2])
			}

			if filepath.Base(folder) == "format6" {
				for line := range strings.Lines(string(read("says.tsv"))) {
					if fields := strings.Split(line, "\t"); strings.HasPrefix(fields[1], "/api/games/") {
						readers[fields[0]].Get(fields[1]).Says(`"rules":"v1"`).Says(`"mars":false,"match":null`)
					}
				}
			}

			var again strings.Builder
			for game, err := range record.Read(bytes.NewReader(read("records.txt"))) {
				again.WriteString(sitetest.Must(game, err).String() + "\n")
			}
			sitetest.Equal(t, "the records, read and written again", again.String(), string(read("records.txt")))
		})
	}
}
