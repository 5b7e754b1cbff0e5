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
	"engine":                      "",
	"engine/eval/internal/kernel": "",
	"engine/internal/fuzzing":     "",
	"engine/eval":                 "engine engine/eval/internal/kernel",
	"engine/search":               "engine engine/eval",
	"engine/problem":              "",
	"engine/opening":              "engine",
	"engine/work": "engine engine/bot engine/coach engine/eval engine/game " +
		"engine/review engine/search",
	"engine/bot":                          "engine engine/eval engine/game engine/opening engine/search",
	"engine/review":                       "engine",
	"engine/coach":                        "engine engine/review engine/search",
	"engine/puzzle":                       "engine engine/game engine/review",
	"engine/lesson":                       "engine engine/game",
	"engine/principle":                    "engine",
	"engine/school":                       "engine engine/game engine/opening engine/principle engine/review",
	"engine/rating":                       "",
	"engine/tournament":                   "engine/tournament/internal/matching",
	"engine/tournament/internal/matching": "",
	"engine/game":                         "engine engine/rating",
	"engine/record":                       "engine engine/game",
	"engine/handicap":                     "engine engine/game engine/rating",

	"db/account":         "",
	"db/model":           values,
	"db/internal/writer": "db/model",
	"db/internal/query":  values,
	"db/internal/policy": values,
	"db/internal/store":  values + "db/internal/policy db/internal/query db/internal/writer",
	"db/internal/*":      storing,
	"db/internal/moderation": storing + "db/internal/results db/internal/accounts db/internal/challenges " +
		"db/internal/chat db/internal/clubs db/internal/games db/internal/players db/internal/reviews " +
		"db/internal/tournaments",
	"db/internal/accounts": storing + "db/internal/results db/internal/challenges db/internal/clubs " +
		"db/internal/games db/internal/ladders db/internal/players db/internal/tournaments",
	"db/internal/clubs": storing + "db/internal/results db/internal/ladders db/internal/players " +
		"db/internal/tournaments",
	"db/internal/results":     storing + "db/internal/games db/internal/ladders db/internal/tournaments",
	"db/internal/ladders":     storing + "db/internal/games db/internal/players",
	"db/internal/tournaments": storing + "db/internal/challenges db/internal/games db/internal/players",
	"db/internal/challenges":  storing + "db/internal/games db/internal/players",
	"db/internal/chat":        storing + "db/internal/games db/internal/players",
	"db/internal/games":       storing + "db/internal/players engine/bot",
	"db/internal/inbox":       storing + "db/internal/challenges db/internal/games",
	"db/internal/reviews":     storing + "db/internal/games db/internal/players",
	"db/internal/upkeep": storing + "db/internal/results db/internal/accounts db/internal/challenges " +
		"db/internal/games db/internal/ladders db/internal/tournaments",
	"db": values + "db/internal/*",

	"static":            "",
	"views/i18n":        "",
	"views/board":       "engine static",
	"views/paths":       values,
	"views/ui":          values + "static views/i18n views/board views/paths",
	"views/*":           drawing,
	"views/accounts":    drawing + "views/notices",
	"views/challenges":  drawing + "views/notices views/play views/players",
	"views/community":   drawing + "views/challenges views/play views/players",
	"views/play":        drawing + "views/notices views/why",
	"views/home":        drawing + "views/challenges views/play views/players views/notices views/tournaments",
	"views/clubs":       drawing + "views/players views/tournaments",
	"views/players":     drawing + "views/play views/tournaments views/why",
	"views/replay":      drawing + "views/play views/study views/why",
	"views/tournaments": drawing + "views/play",
	"views/study":       drawing + "views/play views/why",
	"views":             drawing + "views/moderation views/play",

	"handlers/admission":  "",
	"handlers/pubsub":     "",
	"handlers/drawn":      "views/i18n views/ui",
	"handlers/enginepool": "db/account engine/coach engine/search engine/work",
	"handlers/jobs":       values + "db engine/bot engine/work handlers/presence handlers/enginepool views views/*",
	"handlers/ratelimit":  "db/account",
	"handlers/presence":   "db/account db/model",
	"handlers/cookies":    "db/account",
	"handlers/request":    values + "db handlers/admission handlers/cookies views/i18n",
	"handlers/route":      values + "static handlers/request",
	"handlers/failure":    values + "handlers/request views/i18n views/play views/replay",
	"handlers/forms":      values + "handlers/failure",
	"handlers/web":        serving + helping,
	"handlers/sitetest":   serving + "engine/coach engine/search handlers handlers/jobs",
	"handlers/*":          subject,
	"handlers/middleware": subject + "handlers/admission",
	"handlers/sse":        subject + "handlers/admission",
	"handlers/accounts":   subject + "handlers/api",
	"handlers/challenges": subject + "handlers/api",
	"handlers/play":       subject + "handlers/api",
	"handlers":            "db db/model handlers/pubsub handlers/presence handlers/enginepool handlers/*",

	"cmd/train":                 "engine engine/*",
	"cmd/tavla/internal/remote": "engine/work",
	"cmd/tavla": "cmd/tavla/internal/remote engine engine/* db db/account db/model handlers " +
		"handlers/admission handlers/jobs handlers/pubsub handlers/presence handlers/enginepool " +
		"views/paths views/why",
}

const (
	// forAll is what any package may use.
	forAll = "engine/problem"
	// values neither store nor search.
	values = "db/account db/model engine engine/lesson engine/game engine/opening engine/puzzle engine/rating " +
		"engine/handicap engine/record engine/review engine/tournament engine/principle engine/school "
	storing = values + "db/internal/policy db/internal/query db/internal/store "
	drawing = values + "static views/i18n views/board views/paths views/ui "
	serving = values + "db engine/work handlers/pubsub handlers/enginepool handlers/ratelimit " +
		"handlers/presence handlers/drawn static views views/* "
	helping = "handlers/cookies handlers/request handlers/route handlers/failure handlers/forms "
	subject = serving + helping + "handlers/web handlers/auth "
)

func TestImportsPointOneWay(t *testing.T) {
	t.Parallel()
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
			if imported == "database/sql" && !maySpeakSQL(name) {
				t.Errorf("%s speaks SQL", name)
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("no package fits %v", slices.Sorted(maps.Keys(unused)))
	}
}

// maySpeakSQL includes the tests' own site, which looks into the file as any test may.
func maySpeakSQL(name string) bool {
	return strings.HasPrefix(name, "db") && name != "db/internal/policy" || name == "handlers/sitetest"
}
