package db

import (
	"database/sql"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// mayScan gives the reason for each query that may read a whole table or index.
var mayScan = map[string]string{
	"OldNotices":         "hourly, on a reader",
	"OldSignIns":         "hourly, on a reader",
	"OldChallenges":      "hourly, on a reader",
	"Leftovers":          "hourly, on a reader",
	"Guests":             "hourly, on a reader",
	"DelayReturns":       "once, after the site was down",
	"DueReviews":         "it reads only the queue",
	"PuzzleRatings":      "there are only as many as puzzles",
	"AddPlayer":          "the plan has a search for orphans, which runs only after a foreign key has been broken",
	"AddGuest":           "the same",
	"Lobby":              "it reads an index that holds only the open, listed challenges",
	"LatestRatingChange": "it adds up the rows of a subquery that has a limit",
	"CountMembers":       "it counts an index, for the admins' page",
	"NewestMembers":      "it reads the end of an index, up to a limit",
	"Backlog":            "it counts the queues, for the metrics",
}

func TestNoHotQueryScans(t *testing.T) {
	d := open(t, filepath.Join(t.TempDir(), "tavla.db"))
	statement, parameter := regexp.MustCompile("`-- name: (\\w+) :\\w+([^`]+)`"), regexp.MustCompile(`\?\d*`)
	scans, queries := map[string]string{}, 0
	for _, file := range must(filepath.Glob("internal/query/*.sql.go")) {
		for _, found := range statement.FindAllStringSubmatch(string(must(os.ReadFile(file))), -1) {
			queries++
			nulls := slices.Repeat([]any{sql.NullInt64{}}, len(parameter.FindAllString(found[2], -1)))
			steps := must(d.core.Writer.Conn.QueryContext(t.Context(), "EXPLAIN QUERY PLAN "+found[2], nulls...))
			for steps.Next() {
				var id, parent, cost int
				var step string
				if err := steps.Scan(&id, &parent, &cost, &step); err != nil {
					t.Fatal(err)
				}
				// The only virtual table is json_each, which reads a list that the query is given.
				given := step == "SCAN CONSTANT ROW" || strings.Contains(step, "VIRTUAL TABLE")
				if strings.HasPrefix(step, "SCAN") && !given || strings.Contains(step, "AUTOMATIC") {
					scans[found[1]] = step
				}
			}
			steps.Close()
		}
	}
	for name, step := range scans {
		if mayScan[name] == "" {
			t.Errorf("%s: %s", name, step)
		}
	}
	if queries < 100 || len(scans) != len(mayScan) {
		t.Errorf("of %d queries, these scan: %v", queries, slices.Sorted(maps.Keys(scans)))
	}
}
