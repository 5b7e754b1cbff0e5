package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport says which of our packages each may use. docs/architecture.md
// draws the same arrows.
var mayImport = map[string]string{
	"engine":                      "",
	"engine/eval/internal/kernel": "",
	"engine/internal/fuzzing":     "",
	"engine/eval":                 "engine engine/eval/internal/kernel",
	"engine/search":               "engine engine/eval",
	"engine/bot":                  "engine engine/eval engine/match engine/search",
	"cmd/train":                   "engine engine/bot engine/eval engine/match engine/puzzle engine/search",
	"engine/review":               "engine",
	"engine/coach":                "engine engine/review engine/search",
	"engine/puzzle":               "engine",
	"handlers/think":              "engine/coach",
	"handlers/jobs":               "db db/club engine engine/bot engine/coach engine/match engine/search handlers/live handlers/think views views/i18n",
	"engine/lesson":               "engine engine/match",
	"engine/rating":               "",
	"engine/match":                "engine engine/rating",
	"engine/record":               "engine engine/match",
	"db/account":                  "",
	"db/internal/query":           "db/account db/club engine/match engine/record",
	"db/club":                     "db/account engine engine/match engine/rating engine/record engine/review",
	"db":                          "db/account db/club db/internal/query engine engine/bot engine/match engine/rating engine/record engine/review",
	"static":                      "",
	"views/i18n":                  "",
	"views":                       "db/account db/club engine engine/lesson engine/match engine/puzzle engine/rating engine/record engine/review static views/i18n views/internal/board",
	"views/internal/board":        "engine static",
	"handlers/live":               "",
	"handlers":                    "db db/account db/club engine engine/coach engine/lesson engine/match engine/puzzle engine/record engine/review handlers/live handlers/think static views views/i18n",
	"cmd/tavla":                   "db db/account db/club engine engine/bot engine/coach engine/match engine/record engine/review engine/search handlers handlers/jobs handlers/live handlers/think",
}

func TestImportsPointOneWay(t *testing.T) {
	const module = "zarsiztavla/"
	listing := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output())
	listed := 0
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], module)
		allowed, known := mayImport[name]
		if listed++; !known {
			t.Errorf("%s has no place in the architecture", name)
		}
		for _, path := range paths[1:] {
			if ours, ok := strings.CutPrefix(path, module); ok && !slices.Contains(strings.Fields(allowed), ours) {
				t.Errorf("%s imports %s", name, ours)
			}
			if path == "database/sql" && !strings.HasPrefix(name, "db") {
				t.Errorf("%s speaks SQL", name)
			}
		}
	}
	if listed != len(mayImport) {
		t.Errorf("%d packages were listed, want %d", listed, len(mayImport))
	}
}
