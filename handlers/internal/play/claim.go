package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
)

// An opponent's silence in a live game is spoken of after missedTime, and forfeits it after goneTime.
// Their page asks for news every five seconds.
const missedTime, goneTime = 15 * time.Second, time.Minute

// claimTime is club.Company's Claim. A stream can outlive its connection by minutes, so an open one
// vouches for the opponent only until the game waits for them.
func (s *server) claimTime(table db.Table) time.Time {
	if !table.IsLive() || !table.UnderWay() || table.Over() || table.Viewer == match.Spectator || table.Levels != [2]match.Level{} {
		return time.Time{}
	}
	signs := []time.Time{table.Begun, s.Sightings.SilentSince(club.Watcher{Game: table.ID, Player: table.Opponent})}
	if table.Company.Present {
		if !table.Awaits(table.Viewer.Other()) {
			return time.Time{}
		}
		signs = append(signs, table.Changed)
	}
	latest := slices.MaxFunc(signs, time.Time.Compare)
	if s.Now().Sub(latest) < missedTime {
		return time.Time{}
	}
	return latest.Add(goneTime)
}

func (s *server) readClaim(c echo.Context) (match.Action, error) {
	table, err := s.loadTable(c)
	return match.Claim{From: cmp.Or(table.Company.Claim, table.IdleClaim(table.Viewer)), Rev: &table.Rev}, err
}
