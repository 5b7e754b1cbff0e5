package play

import (
	"cmp"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// missedTime is how soon an opponent's silence in a live game is spoken of. While they have such a game,
// any page of theirs asks for news every five seconds.
const missedTime = 15 * time.Second

// opponentPresent is model.Company's Present. A bot has no page, and is at all its games while it is online.
func (s *server) opponentPresent(table db.Table) bool {
	if table.Viewer != game.Spectator && table.Bots[table.Viewer.Other()] {
		return s.Presence.Online(table.Opponent, s.Now())
	}
	return s.Presence.Watching(model.Watcher{Game: table.ID, Player: table.Opponent}, s.Now())
}

// claimTime is model.Company's Claim.
func (s *server) claimTime(table db.Table) time.Time {
	from := table.LiveClaim(table.Viewer, s.Presence.SilentSince(table.Opponent))
	if from.Sub(s.Now()) > game.GoneTime-missedTime {
		return time.Time{}
	}
	return from
}

func (s *server) readClaim(c echo.Context) (game.Action, error) {
	table, err := s.loadTable(c)
	return game.Claim{From: cmp.Or(table.Company.Claim, table.IdleClaim(table.Viewer)), Rev: &table.Rev}, err
}
