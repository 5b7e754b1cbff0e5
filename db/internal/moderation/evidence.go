package moderation

import (
	"context"
	"slices"
	"strings"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/chat"
	"zarsiztavla/db/internal/clubs"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
)

// gather finds the player whom a report is about, and copies as much evidence as the reporter can see.
func gather(
	ctx context.Context, t *store.Tx, by account.ID, c model.ReportDraft,
) (row query.AddReportParams, err error) {
	row.About, row.Target = c.About, c.Target
	switch c.About {
	case model.AboutPlayer:
		var player query.Player
		player, err = t.PlayerByKey(ctx, account.KeyOf(c.Target))
		row.PlayerID, row.Target = player.ID, ""
	case model.AboutGame, model.AboutMessage:
		err = gatherGame(ctx, t, by, c, &row)
	case model.AboutClub:
		err = gatherClub(ctx, t, by, c, &row)
	case model.AboutTournament:
		err = gatherTournament(ctx, t, by, model.TournamentID(c.Target), &row)
	}
	return row, store.OrMissing(err, model.ErrNotFound)
}

// gatherGame copies the evidence for a report about a game: the messages that the reporter chose or, if they chose
// none, the game's record.
func gatherGame(
	ctx context.Context, t *store.Tx, by account.ID, c model.ReportDraft, row *query.AddReportParams,
) error {
	g, err := games.Load(ctx, t.Queries, game.ID(c.Target))
	if err != nil {
		return err
	}
	own, accused := g.SeatOf(by), c.Seat
	if own != game.Spectator {
		accused = own.Other()
	}
	if accused > game.Accepter {
		return ErrCannotReport
	}
	row.PlayerID = g.Player(accused)
	if len(c.Messages) == 0 {
		whole, err := g.Whole(ctx, t.Queries, 0, model.All, t.Time())
		row.About, row.Evidence = model.AboutGame, record.Of(whole).String()
		return err
	}
	if own == game.Spectator {
		return model.ErrNoSuchMessage
	}
	said, _, err := chat.Latest(ctx, t.Queries, g, model.All)
	if err != nil {
		return err
	}
	var lines []string
	for _, m := range said {
		if m.By == accused && slices.Contains(c.Messages, m.ID) {
			lines = append(lines, m.Text)
		}
	}
	if len(lines) != len(c.Messages) {
		return model.ErrNoSuchMessage
	}
	row.About, row.Evidence = model.AboutMessage, strings.Join(lines, "\n")
	return nil
}

// gatherTournament makes the report one about the tournament's organiser.
func gatherTournament(
	ctx context.Context, t *store.Tx, by account.ID, id model.TournamentID, row *query.AddReportParams,
) error {
	if err := tournaments.Admit(ctx, t.Queries, id, by, t.Time()); err != nil {
		return err
	}
	competition, err := t.TournamentByID(ctx, id)
	if err != nil {
		return err
	}
	if competition.BySite {
		return ErrCannotReport
	}
	row.PlayerID, row.Evidence = competition.OrganiserID, competition.Title
	return nil
}

// keptAnnouncements is how many of a club's latest announcements are copied into a member's report about it.
const keptAnnouncements = 5

// gatherClub makes the report one about the club's owner.
func gatherClub(
	ctx context.Context, t *store.Tx, by account.ID, c model.ReportDraft, row *query.AddReportParams,
) error {
	home, role, err := clubs.Admit(ctx, t.Queries, model.ClubID(c.Target), by, c.Key)
	if err != nil {
		return err
	}
	row.Evidence = strings.TrimSpace(home.Title + "\n" + home.Description)
	if row.PlayerID, err = t.ClubOwner(ctx, home.ID); err != nil || !role.Inside() {
		return err
	}
	news, err := t.Announcements(ctx, home.ID)
	for _, a := range news[:min(len(news), keptAnnouncements)] {
		row.Evidence += "\n\n" + string(a.Name) + ": " + a.Text
	}
	return err
}
