package accounts

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

type exportedCompetitions struct {
	Clubs         []exportedCompetition  `json:"clubs"`
	Tournaments   []exportedCompetition  `json:"tournaments"`
	Announcements []exportedAnnouncement `json:"announcements"`
}

type exportedCompetition struct {
	ID   game.CompetitionID `json:"id"`
	Name string             `json:"name"`
}

type exportedAnnouncement struct {
	Club string    `json:"club"`
	Sent time.Time `json:"sent"`
	Text string    `json:"text"`
}

func (s *server) exportedCompetitions(ctx context.Context, player account.ID) (exportedCompetitions, error) {
	all := exportedCompetitions{[]exportedCompetition{}, []exportedCompetition{}, []exportedAnnouncement{}}
	clubs, err := s.DB.Clubs.ClubsOf(ctx, player)
	if err != nil {
		return exportedCompetitions{}, err
	}
	for _, c := range clubs {
		all.Clubs = append(all.Clubs, exportedCompetition{game.CompetitionID(c.ID), c.Name})
	}
	tournaments, err := s.DB.Tournaments.TournamentsOf(ctx, player, model.FirstPage(model.All))
	if err != nil {
		return exportedCompetitions{}, err
	}
	for _, t := range tournaments.Entries {
		all.Tournaments = append(all.Tournaments, exportedCompetition{game.CompetitionID(t.ID), t.Name})
	}
	announcements, err := s.DB.Clubs.AnnouncementsBy(ctx, player)
	if err != nil {
		return exportedCompetitions{}, err
	}
	for _, a := range announcements {
		all.Announcements = append(all.Announcements, exportedAnnouncement{a.Club, a.Sent.UTC(), a.Text})
	}
	return all, nil
}
