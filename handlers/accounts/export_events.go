package accounts

import (
	"context"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

type exportedEvents struct {
	Clubs         []exportedEvent        `json:"clubs"`
	Tournaments   []exportedEvent        `json:"tournaments"`
	Announcements []exportedAnnouncement `json:"announcements"`
}

type exportedEvent struct {
	ID   game.CompetitionID `json:"id"`
	Name string             `json:"name"`
}

type exportedAnnouncement struct {
	Club string    `json:"club"`
	Sent time.Time `json:"sent"`
	Text string    `json:"text"`
}

func (s *server) exportedEvents(ctx context.Context, player account.ID) (exportedEvents, error) {
	all := exportedEvents{[]exportedEvent{}, []exportedEvent{}, []exportedAnnouncement{}}
	clubs, err := s.DB.Clubs.ClubsOf(ctx, player)
	if err != nil {
		return exportedEvents{}, err
	}
	for _, c := range clubs {
		all.Clubs = append(all.Clubs, exportedEvent{game.CompetitionID(c.ID), c.Name})
	}
	tournaments, err := s.DB.Tournaments.TournamentsOf(ctx, player, db.All)
	if err != nil {
		return exportedEvents{}, err
	}
	for _, t := range tournaments {
		all.Tournaments = append(all.Tournaments, exportedEvent{game.CompetitionID(t.ID), t.Name})
	}
	announcements, err := s.DB.Clubs.AnnouncementsBy(ctx, player)
	if err != nil {
		return exportedEvents{}, err
	}
	for _, a := range announcements {
		all.Announcements = append(all.Announcements, exportedAnnouncement{a.Club, a.Sent.UTC(), a.Text})
	}
	return all, nil
}
