package play

import (
	"cmp"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
)

// missedTime is how soon an opponent's silence in a live game is spoken of. While they have such a game,
// any page of theirs asks for news every five seconds.
const missedTime = 15 * time.Second

// claimTime is club.Company's Claim.
func (s *server) claimTime(table db.Table) time.Time {
	from := table.LiveClaim(table.Viewer, s.Sightings.SilentSince(club.Watcher{Player: table.Opponent}))
	if from.Sub(s.Now()) > match.GoneTime-missedTime {
		return time.Time{}
	}
	return from
}

func (s *server) readClaim(c echo.Context) (match.Action, error) {
	table, err := s.loadTable(c)
	return match.Claim{From: cmp.Or(table.Company.Claim, table.IdleClaim(table.Viewer)), Rev: &table.Rev}, err
}
