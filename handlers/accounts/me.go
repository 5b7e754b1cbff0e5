package accounts

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/players"
)

// countedReports is the most waiting reports that the Me tab counts.
const countedReports = 99

func (s *server) me(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c)
	achievements, err := s.Achievements(c)
	if err != nil {
		return err
	}
	if player.ID == 0 {
		return s.Show(c, players.Me(players.Own{Achievements: achievements}))
	}
	decisions, err := s.DB.Moderation.ToldActs(ctx, player.ID)
	if err != nil {
		return err
	}
	own := players.Own{Name: player.Name, Achievements: achievements, Decisions: len(decisions)}
	if player.Kind == account.Member {
		own.Profile, err = s.DB.Players.ProfileAt(ctx, account.KeyOf(string(player.Name)), player.ID, model.FirstPage(1))
		if err != nil {
			return err
		}
	}
	if player.Moderator {
		reports, err := s.DB.Moderation.OpenReports(ctx, player.ID, countedReports)
		if err != nil {
			return err
		}
		own.Reports = len(reports)
	}
	return s.Show(c, players.Me(own))
}
