package sitetest

import (
	"database/sql"
	"fmt"
)

// Total is something that the database's triggers keep, with a query for it and a query that works it out afresh.
type Total struct{ Name, stored, derived string }

// Totals lists them all.
var Totals = []Total{
	{"positions_in_play", "SELECT * FROM positions_in_play", "SELECT * FROM derived_positions_in_play"},
	{"listed_games", "SELECT * FROM listed_games", "SELECT * FROM derived_listed_games"},
	{"player_tournaments", "SELECT * FROM player_tournaments", "SELECT * FROM derived_player_tournaments"},
	{"club_results", "SELECT * FROM club_results", "SELECT * FROM derived_club_results"},
	{"header_counts", "SELECT * FROM header_counts WHERE waiting OR unread OR unread_turns",
		"SELECT * FROM derived_header_counts"},
	{"the clubs' members", "SELECT id, members FROM clubs WHERE members <> 0",
		"SELECT club_id, count(*) FROM memberships WHERE role <> 'removed' GROUP BY club_id"},
	{"result_counts", "SELECT * FROM result_counts", `
		SELECT s.player_id, o.player_id * named.other, s.standing, count(*)
		FROM seats s JOIN seats o ON o.game_id = s.game_id AND o.seat <> s.seat, (SELECT 0 AS other UNION SELECT 1) named
		WHERE s.ended_at > 0 AND NOT s.continued GROUP BY 1, 2, 3`},
}

// Exceptions is a query for the rows in which the two differ.
func (t Total) Exceptions() string {
	return fmt.Sprintf("SELECT * FROM (%[1]s EXCEPT %[2]s) UNION ALL SELECT * FROM (%[2]s EXCEPT %[1]s)",
		t.stored, t.derived)
}

// CheckTotals fails the test if any stored total is wrong.
func (s *Site) CheckTotals() {
	s.T.Helper()
	file := Must(sql.Open("sqlite", "file:"+s.Path+"?_pragma=query_only(1)"))
	defer file.Close()
	for _, total := range Totals {
		var wrong int
		row := file.QueryRowContext(s.T.Context(), "SELECT count(*) FROM ("+total.Exceptions()+")")
		if err := row.Scan(&wrong); err != nil || wrong > 0 {
			s.T.Errorf("%s has %d wrong rows: %v", total.Name, wrong, err)
		}
	}
}
