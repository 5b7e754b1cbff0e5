// Package clubs stores clubs, their members and their announcements.
package clubs

import (
	"context"
	"crypto/hmac"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// Store has this package's reads and writes. It is the field Clubs of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

func clubOf(row query.Club) model.Club {
	return model.Club{
		ClubDetails: model.ClubDetails{Name: row.Title, Description: row.Description, Listed: row.Listed}, ID: row.ID,
		Size: int(row.Members),
	}
}

// ClubsOf lists a player's clubs, in the order that they were joined.
func (s Store) ClubsOf(ctx context.Context, player account.ID) ([]model.Club, error) {
	rows, err := s.db.Reader.ClubsOf(ctx, player)
	return store.Map(rows, clubOf), err
}

// ListedClubs is a page of the public clubs, the largest first.
func (s Store) ListedClubs(ctx context.Context, page model.Page) (model.Paged[model.Club], error) {
	rows, err := s.db.Reader.ListedClubs(ctx, query.ListedClubsParams{Most: page.Wanted(), Skipped: page.Skipped()})
	return model.Fill(page, store.Map(rows, clubOf)), err
}

// Club loads a club as a viewer may see it. key is from the club's invitation link, if they came by that.
func (s Store) Club(ctx context.Context, id model.ClubID, viewer account.ID, key string) (model.ClubHome, error) {
	first := model.FirstPage(model.ClubPageLength)
	return s.ClubAt(ctx, id, viewer, key, model.ClubPages{Tournaments: first, Announcements: first})
}

// ClubAt is Club with any pages of its lists.
func (s Store) ClubAt(
	ctx context.Context, id model.ClubID, viewer account.ID, key string, pages model.ClubPages,
) (home model.ClubHome, err error) {
	err = s.db.Read(ctx, func(q *query.Queries) error {
		accessReport, err := players.AccessReport(ctx, q, id, viewer, s.db.Now())
		if err != nil {
			return err
		}
		row, role, err := Admit(ctx, q, id, viewer, key)
		if inspecting := accessReport != 0 && errors.Is(err, ErrPrivate); err != nil && !inspecting {
			return err
		}
		inviting, err := invites(ctx, q, viewer, role)
		if err != nil {
			return err
		}
		home = model.ClubHome{Club: clubOf(row), Role: role, AccessReport: accessReport}
		if inviting || opens(row, key) {
			home.Key = row.JoinKey
		}
		if !home.Open() {
			return nil
		}
		return s.addContents(ctx, q, &home, pages)
	})
	return home, err
}

// invites reports whether a viewer is given the key of the club's link: an admin is, unless suspended.
func invites(ctx context.Context, q *query.Queries, viewer account.ID, role model.ClubRole) (bool, error) {
	if role != model.Admin {
		return false, nil
	}
	player, err := q.PlayerByID(ctx, viewer)
	return err == nil && !player.Suspended, err
}

// ErrPrivate refuses a private club to a stranger who lacks its present link.
var ErrPrivate = problem.New(problem.Forbidden, "private_club",
	"the club is private; ask one of its admins for its link")

// Admit finds a club and a player's role in it, if they may see it.
func Admit(
	ctx context.Context, q *query.Queries, id model.ClubID, player account.ID, key string,
) (query.Club, model.ClubRole, error) {
	row, err := q.ClubByID(ctx, id)
	if err != nil {
		return row, "", store.OrMissing(err, model.ErrNotFound)
	}
	role, err := players.RoleIn(ctx, q, id, player)
	if err == nil && !role.Inside() && !row.Listed && !opens(row, key) {
		err = ErrPrivate
	}
	return row, role, err
}

func opens(row query.Club, key string) bool { return hmac.Equal([]byte(row.JoinKey), []byte(key)) }

// addContents adds a club's members, its tournaments and, for those who may read them, its announcements.
func (s Store) addContents(
	ctx context.Context, q *query.Queries, home *model.ClubHome, pages model.ClubPages,
) (err error) {
	if home.Owner, err = q.ClubOwner(ctx, home.ID); err != nil {
		return err
	}
	roster, err := q.Roster(ctx, home.ID)
	if err != nil {
		return err
	}
	results, err := q.ClubResults(ctx, home.ID)
	if err != nil {
		return err
	}
	byPlayer := map[account.ID]query.ClubResultsRow{}
	for _, row := range results {
		byPlayer[row.PlayerID] = row
	}
	for _, row := range roster {
		if own := byPlayer[row.Player.ID]; row.Role.Inside() || home.Role == model.Admin {
			home.Members = append(home.Members, model.ClubMember{
				Person: players.PersonOf(row.Player, false, s.db.Now()), Role: row.Role, MayOwn: fitToOwn(row.Player),
				Played: int(own.Played), Wins: int(own.Wins), Points: own.Score,
			})
		}
	}
	list, err := tournaments.ListOf(q.ClubTournaments(ctx, query.ClubTournamentsParams{
		ClubID: home.ID, Most: pages.Tournaments.Wanted(), Skipped: pages.Tournaments.Skipped(),
	}))
	home.Tournaments = model.Fill(pages.Tournaments, list)
	if err != nil || !home.Role.Inside() && home.AccessReport == 0 {
		return err
	}
	rows, err := q.AnnouncementsPage(ctx, query.AnnouncementsPageParams{
		ClubID: home.ID, Most: pages.Announcements.Wanted(), Skipped: pages.Announcements.Skipped(),
	})
	news := store.Map(rows, func(row query.AnnouncementsPageRow) model.Announcement {
		return model.Announcement{ID: row.ID, By: row.Name, Text: row.Text, Sent: store.TimeOf(row.SentAt)}
	})
	home.Announcements = model.Fill(pages.Announcements, news)
	return err
}

// AnnouncementsBy lists the announcements that a player has made, oldest first.
func (s Store) AnnouncementsBy(ctx context.Context, player account.ID) ([]model.Announcement, error) {
	rows, err := s.db.Reader.AnnouncementsBy(ctx, player)
	return store.Map(rows, func(row query.AnnouncementsByRow) model.Announcement {
		return model.Announcement{Club: row.Title, Text: row.Text, Sent: store.TimeOf(row.SentAt)}
	}), err
}
