package main

import (
	"maps"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport says which of our packages each may use, as docs/architecture.md draws it. A pattern
// is as path.Match takes it, and of those that fit a package, the longest decides.
var mayImport = map[string]string{
	"engine":                              "",
	"engine/eval/internal/kernel":         "",
	"engine/internal/fuzzing":             "",
	"engine/eval":                         "engine engine/eval/internal/kernel",
	"engine/search":                       "engine engine/eval",
	"engine/problem":                      "",
	"engine/opening":                      "engine",
	"engine/work":                         "engine engine/bot engine/coach engine/eval engine/match engine/review engine/search",
	"engine/bot":                          "engine engine/eval engine/match engine/opening engine/search",
	"engine/review":                       "engine",
	"engine/coach":                        "engine engine/review engine/search",
	"engine/puzzle":                       "engine",
	"engine/lesson":                       "engine engine/match",
	"engine/rating":                       "",
	"engine/tournament":                   "engine/tournament/internal/matching",
	"engine/tournament/internal/matching": "",
	"engine/match":                        "engine engine/rating",
	"engine/record":                       "engine engine/match",

	"db/account":              "",
	"db/club":                 values,
	"db/internal/writer":      "",
	"db/internal/query":       values,
	"db/internal/policy":      values,
	"db/internal/store":       values + "db/internal/policy db/internal/query db/internal/writer",
	"db/internal/*":           storing,
	"db/internal/moderation":  storing + "db/internal/accounts db/internal/challenges db/internal/chat db/internal/clubs db/internal/games db/internal/players db/internal/reviews db/internal/tournaments",
	"db/internal/accounts":    storing + "db/internal/challenges db/internal/clubs db/internal/games db/internal/ladders db/internal/players db/internal/tournaments",
	"db/internal/clubs":       storing + "db/internal/ladders db/internal/players db/internal/tournaments",
	"db/internal/ladders":     storing + "db/internal/games db/internal/players",
	"db/internal/tournaments": storing + "db/internal/games db/internal/players",
	"db/internal/challenges":  storing + "db/internal/games db/internal/players",
	"db/internal/chat":        storing + "db/internal/games db/internal/players",
	"db/internal/games":       storing + "db/internal/players engine/bot",
	"db/internal/inbox":       storing + "db/internal/games",
	"db/internal/reviews":     storing + "db/internal/games db/internal/players",
	"db/internal/upkeep":      storing + "db/internal/accounts db/internal/challenges db/internal/games db/internal/ladders db/internal/tournaments",
	"db":                      values + "db/internal/*",

	"static":                    "",
	"views/i18n":                "",
	"views/internal/board":      "engine static",
	"views/internal/paths":      values,
	"views/internal/ui":         values + "views/i18n views/internal/board views/internal/paths",
	"views/internal/*":          drawing,
	"views/internal/accounts":   drawing + "views/internal/notices",
	"views/internal/challenges": drawing + "views/internal/players",
	"views/internal/game":       drawing + "views/internal/notices",
	"views/internal/home":       drawing + "views/internal/challenges views/internal/game views/internal/notices views/internal/tournaments",
	"views/internal/clubs":      drawing + "views/internal/tournaments",
	"views/internal/players":    drawing + "views/internal/game views/internal/tournaments",
	"views/internal/replay":     drawing + "views/internal/game views/internal/study",
	"views/internal/study":      drawing + "views/internal/game",
	"views":                     values + "static views/i18n views/internal/*",

	"handlers/live":                "",
	"handlers/think":               "db/account engine/coach engine/work",
	"handlers/jobs":                values + "db engine/bot engine/work handlers/presence handlers/think views views/i18n",
	"handlers/internal/ratelimit":  "db/account",
	"handlers/presence":            "db/account db/club",
	"handlers/internal/web":        serving,
	"handlers/internal/*":          subject,
	"handlers/internal/accounts":   subject + "handlers/internal/api",
	"handlers/internal/challenges": subject + "handlers/internal/api",
	"handlers/internal/play":       subject + "handlers/internal/api",
	"handlers/internal/history":    subject + "handlers/internal/study",
	"handlers":                     "db db/club handlers/live handlers/presence handlers/think handlers/internal/*",

	"cmd/train":                 "engine engine/*",
	"cmd/tavla/internal/remote": "engine/work",
	"cmd/tavla":                 "cmd/tavla/internal/remote engine engine/* db db/account db/club handlers handlers/jobs handlers/live handlers/presence handlers/think",
}

const (
	// forAll is what any package may use.
	forAll = "engine/problem"
	// values neither store nor search.
	values  = "db/account db/club engine engine/lesson engine/match engine/opening engine/puzzle engine/rating engine/record engine/review engine/tournament "
	storing = values + "db/internal/policy db/internal/query db/internal/store "
	drawing = values + "static views/i18n views/internal/board views/internal/paths views/internal/ui "
	serving = values + "db engine/work handlers/live handlers/think handlers/internal/ratelimit handlers/presence static views views/i18n "
	subject = serving + "handlers/internal/web handlers/internal/auth "
)

func TestImportsPointOneWay(t *testing.T) {
	const module = "zarsiztavla/"
	listing := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output())
	unused := maps.Clone(mayImport)
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		name, rule := strings.TrimPrefix(paths[0], module), ""
		for pattern := range mayImport {
			if must(path.Match(pattern, name)) && len(pattern) > len(rule) {
				rule = pattern
			}
		}
		if rule == "" {
			t.Errorf("%s has no place in the architecture", name)
		}
		delete(unused, rule)
		for _, imported := range paths[1:] {
			ours, ok := strings.CutPrefix(imported, module)
			allowed := strings.Fields(mayImport[rule] + " " + forAll)
			if ok && !slices.ContainsFunc(allowed, func(pattern string) bool { return must(path.Match(pattern, ours)) }) {
				t.Errorf("%s imports %s", name, ours)
			}
			if imported == "database/sql" && (!strings.HasPrefix(name, "db") || name == "db/internal/policy") {
				t.Errorf("%s speaks SQL", name)
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("no package fits %v", slices.Sorted(maps.Keys(unused)))
	}
}
