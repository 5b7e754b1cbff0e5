package players

import (
	"cmp"
	"context"
	"slices"
	"unicode"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

func summaryOf(row query.Player) model.MemberSummary {
	return model.MemberSummary{
		ID: row.ID, Name: row.Name, Joined: store.TimeOf(row.CreatedAt),
		Admin: row.Admin, Moderator: row.Moderator, Bot: row.Bot, Suspended: row.Suspended,
	}
}

func byName(one, other query.Player) int {
	return cmp.Compare(one.NameKey.Plain(), other.NameKey.Plain())
}

// MemberByID finds a member. A guest, a deleted account and the computer are not found.
func MemberByID(ctx context.Context, q *query.Queries, id account.ID) (query.Player, error) {
	row, err := q.PlayerByID(ctx, id)
	if err == nil && row.Kind != account.Member {
		err = model.ErrNotFound
	}
	return row, store.OrMissing(err, model.ErrNotFound)
}

func membersBeginning(ctx context.Context, q *query.Queries, start account.Key, most int) ([]query.Player, error) {
	return q.MembersBetween(ctx, query.MembersBetweenParams{
		Low: start.Plain(), High: start.Plain() + string(unicode.MaxRune), Most: int64(most),
	})
}

// Summary is what an admin sees of one member.
func (s Store) Summary(ctx context.Context, id account.ID) (model.MemberSummary, error) {
	row, err := MemberByID(ctx, s.db.Reader, id)
	return summaryOf(row), err
}

// Summaries lists up to most of the members whose names begin with what was typed, in order. If nothing was, it lists
// the newest members.
func (s Store) Summaries(ctx context.Context, typed string, most int) ([]model.MemberSummary, error) {
	if typed == "" {
		rows, err := s.db.Reader.NewestMembers(ctx, int64(most))
		return store.Map(rows, summaryOf), err
	}
	start := account.KeyOf(typed)
	if start == "" { // No name can begin so.
		return nil, nil
	}
	rows, err := membersBeginning(ctx, s.db.Reader, start, most)
	return store.Map(rows, summaryOf), err
}

// Staff lists the admins and the moderators, in the order of their names.
func (s Store) Staff(ctx context.Context) ([]model.MemberSummary, error) {
	rows, err := s.db.Reader.Staff(ctx)
	slices.SortFunc(rows, byName)
	return store.Map(rows, summaryOf), err
}

// Crowd says who some players are.
func (s Store) Crowd(ctx context.Context, ids []account.ID) (model.Crowd, error) {
	rows, err := s.db.Reader.PlayersByID(ctx, store.List(ids))
	if err != nil {
		return model.Crowd{}, err
	}
	slices.SortFunc(rows, byName)
	var crowd model.Crowd
	for _, row := range rows {
		switch row.Kind {
		case account.Member:
			crowd.Members = append(crowd.Members, summaryOf(row))
		case account.Guest:
			crowd.Guests++
		}
	}
	return crowd, nil
}
