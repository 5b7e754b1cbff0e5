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
)

// testdata/released/README.md says what each folder holds.
func TestWhatEachReleaseWroteOpensWhole(t *testing.T) {
	folders := must(filepath.Glob("testdata/released/format*"))
	equal(t, "there are releases", len(folders) > 0, true)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			read := func(name string) []byte { return must(os.ReadFile(filepath.Join(folder, name))) }
			s := newSite(t)
			s.stop()
			if err := os.WriteFile(s.path, must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(read("tavla.db.gz")))))), 0o600); err != nil {
				t.Fatal(err)
			}
			s.millis.Store(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC).UnixMilli())
			s.start(handlers.Config{NoRateLimit: true})
			readers := map[string]user{}
			for line := range strings.Lines(string(read("says.tsv"))) {
				fields := strings.Split(strings.TrimSpace(line), "\t")
				if _, in := readers[fields[0]]; !in {
					readers[fields[0]] = s.signIn(fields[0], goodPassword).leadsTo("/").by
				}
				readers[fields[0]].get(fields[1]).says(fields[2])
			}

			if filepath.Base(folder) == "format6" {
				for line := range strings.Lines(string(read("says.tsv"))) {
					if fields := strings.Split(line, "\t"); strings.HasPrefix(fields[1], "/api/games/") {
						readers[fields[0]].get(fields[1]).says(`"rules":"v1"`).says(`"mars":false,"match":null`)
					}
				}
			}

			var again strings.Builder
			for game, err := range record.Read(bytes.NewReader(read("records.txt"))) {
				again.WriteString(must(game, err).String() + "\n")
			}
			equal(t, "the records, read and written again", again.String(), string(read("records.txt")))
		})
	}
}
