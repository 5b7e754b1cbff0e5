package simulation_test

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
	"zarsiztavla/handlers/sitetest"
)

// world is one site, its clock and its players.
type world struct {
	t       *testing.T
	seed    uint64
	random  *rand.Rand
	millis  atomic.Int64
	path    string
	db      *db.DB
	hub     *pubsub.Hub[model.Topic]
	present *presence.Register
	site    http.Handler
	players []*player
	// stranger is a member who joins nothing and plays nobody.
	stranger *player
	// file is the simulation's own connection to the database, through which it finds things to act on.
	file       *sql.DB
	statements map[string]*sql.Stmt
	// version tells whether anything has been committed since the truths were last checked.
	version string
	// shown is what each tournament showed when the truths were last checked.
	shown map[string]revised
	// wakes counts the topics that commits have woken, but for that of the latest request's sender.
	wakes  int
	sender model.Topic
	// log has a line for each step.
	log []string
	// names counts the names and titles that have been made up.
	names int
}

var thread = sitetest.SmallPool(work.Budget{Nodes: 200, SolverNodes: 1000})

func (w *world) now() time.Time { return time.UnixMilli(w.millis.Load()) }

func (w *world) start() {
	var err error
	w.hub, w.present = &pubsub.Hub[model.Topic]{}, presence.New(w.now())
	w.db, err = db.Open(w.t.Context(), w.path, w.now, func(topic model.Topic) {
		if topic != w.sender {
			w.wakes++
		}
		w.hub.Wake(topic)
	})
	w.must(err)
	w.must(w.db.Alive(w.t.Context(), 0, 0))
	w.site = handlers.New(handlers.Config{
		DB: w.db, Hub: w.hub, Presence: w.present, Pool: thread, Now: w.now, NoRateLimit: true,
	})
	w.file, err = sql.Open("sqlite", "file:"+w.path+"?_pragma=query_only(1)")
	w.must(err)
	w.file.SetMaxOpenConns(1)
	w.shown = map[string]revised{}
	w.statements, w.version = map[string]*sql.Stmt{}, ""
}

func (w *world) stop() {
	w.hub.Close()
	w.must(errors.Join(w.file.Close(), w.db.Close()))
}

// step notes what has just happened, and checks the truths if it has changed anything.
func (w *world) step(format string, values ...any) {
	w.log = append(
		w.log,
		fmt.Sprintf("%d %s ", len(w.log)+1, w.now().UTC().Format(time.Stamp))+fmt.Sprintf(format, values...),
	)
	w.millis.Add(1)
	if version := w.rows("PRAGMA data_version")[0][0]; version != w.version {
		w.version = version
		w.checkTruths()
		w.checkRevisions()
	}
	if len(w.log)%*totals == 0 {
		w.checkTotals()
	}
}

// fail prints the steps that have led to a failure, and how to take them again.
func (w *world) fail(format string, values ...any) {
	w.t.Helper()
	w.t.Fatalf("%s\n\nFalse after step %d: %s\nRepeat it with: go test ./handlers/simulation -seed %d -seeds 1 -steps %d",
		strings.Join(w.log, "\n"), len(w.log), fmt.Sprintf(format, values...), w.seed, len(w.log))
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.fail("nothing fails, but: %v", err)
	}
}

// rows runs a query, and gives each value as text.
func (w *world) rows(query string, arguments ...any) (all [][]string) {
	if w.statements[query] == nil {
		statement, err := w.file.Prepare(query)
		w.must(err)
		w.statements[query] = statement
	}
	rows, err := w.statements[query].Query(arguments...)
	w.must(err)
	defer rows.Close()
	columns, err := rows.Columns()
	w.must(err)
	for rows.Next() {
		row, targets := make([]string, len(columns)), make([]any, len(columns))
		for i := range row {
			targets[i] = &row[i]
		}
		w.must(rows.Scan(targets...))
		all = append(all, row)
	}
	w.must(rows.Err())
	return all
}

// anyRow is one of a query's rows, or nil if it has none.
func (w *world) anyRow(query string, arguments ...any) []string {
	rows := w.rows(query, arguments...)
	if len(rows) == 0 {
		return nil
	}
	return oneOf(w, rows...)
}

// checkFile stops the site, and checks its file as the command verify does.
func (w *world) checkFile() {
	w.stop()
	_, err := db.Verify(w.t.Context(), w.path)
	w.must(err)
}
