package sitetest

import "database/sql"

// SetRating gives a player a settled rating for games by days, without the many games that it would take.
func (u User) SetRating(points float64) {
	file := Must(sql.Open("sqlite", u.Site.Path+"?_pragma=busy_timeout(5000)"))
	defer file.Close()
	Must(file.ExecContext(u.Site.T.Context(),
		"UPDATE players SET rating = ?, deviation = 60, rated_at = ? WHERE name = ?",
		points, u.Site.Now().UnixMilli(), u.Name))
}
