package db

import (
	"fmt"
	"testing"

	"zarsiztavla/db/account"
)

func TestStoredRatingsGetTheCorrectionsThatMakeThemAddUp(t *testing.T) {
	d := open(t, fileAt(t, 13, `
		INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at, rating) VALUES
			(101, 'ranked', 'ranked', '', '', 0, 1610.2), (102, 'cheat', 'cheat', '', '', 0, 1420),
			(103, 'plain', 'plain', '', '', 0, 1550);
		INSERT INTO games (id, public_id, rules, created_at, updated_at) VALUES
			(1, 'a', 'v1', 0, 0), (2, 'b', 'v1', 0, 0), (3, 'c', 'v1', 0, 0);
		INSERT INTO seats (game_id, seat, player_id, standing, ended_at, rating_after, gain, uncounted) VALUES
			(1, 0, 101, 'won', 1, 1766, 266, ''), (2, 0, 101, 'won', 2, 1787, 21, ''), (3, 0, 101, 'won', 3, 1610, 18, ''),
			(1, 1, 102, 'lost', 1, 1400, 0, 'annulled'), (2, 1, 102, 'won', 2, 1420, 20, ''),
			(3, 1, 103, 'won', 3, 1550, 50, '');`))
	for name, want := range map[account.Key]string{
		"ranked": "[1766 1592 1610]", "cheat": "[1400 1420]", "plain": "[1550]",
	} {
		var chart []int
		for _, past := range must(d.Players.Profile(t.Context(), name, 0)).Ratings.Entries {
			chart = append(chart, past.Points)
		}
		if fmt.Sprint(chart) != want {
			t.Errorf("the chart of %s is %v, want %s", name, chart, want)
		}
	}
}
