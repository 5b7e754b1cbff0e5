package sitetest

import (
	"database/sql"
	"fmt"

	"zarsiztavla/engine/game"
)

// Given is who gives a game's odds and their size, as in "ayse 2". It is empty for an even game.
func (g Game) Given() string {
	g.Ayse.Site.T.Helper()
	found := Must(g.Ayse.Site.DB.Games.Game(g.Ayse.Site.T.Context(), game.ID(g.ID), 0, 0))
	if found.Odds.Size == 0 {
		return ""
	}
	return fmt.Sprint(found.Names[found.Odds.Giver], " ", found.Odds.Size)
}

// SetRating gives a player a settled rating for games by days, without the many games that it would take.
func (u User) SetRating(points float64) {
	file := Must(sql.Open("sqlite", u.Site.Path+"?_pragma=busy_timeout(5000)"))
	defer file.Close()
	Must(file.ExecContext(u.Site.T.Context(),
		"UPDATE players SET rating = ?, deviation = 60, rated_at = ? WHERE name = ?",
		points, u.Site.Now().UnixMilli(), u.Name))
}

// ComputerResigns makes the computer give a game up, which by itself it would not.
func (g Game) ComputerResigns() {
	s, id := g.Ayse.Site, game.ID(g.ID)
	computer := Must(s.DB.ComputerGame(s.T.Context(), id)).Player
	if err := s.DB.Act(s.T.Context(), id, computer, game.Resign{}); err != nil {
		s.T.Fatal(err)
	}
}
