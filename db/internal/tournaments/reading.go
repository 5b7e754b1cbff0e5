package tournaments

import (
	"context"
	"crypto/hmac"
	"errors"
	"strconv"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/tournament"
)

// ErrPrivate refuses a private club's tournament to a stranger.
var ErrPrivate = problem.New(problem.Forbidden, "private_tournament", "the tournament is for a private club's members")

// Admit refuses a tournament to a viewer who may not know of it.
func Admit(ctx context.Context, q *query.Queries, id model.TournamentID, viewer account.ID, now time.Time) error {
	sees, err := players.SeesTournament(ctx, q, id, viewer, now)
	if err == nil && !sees {
		return ErrPrivate
	}
	return err
}

// ratingsAge is how often the ratings of those who have yet to be seeded are brought up to date. They grow less
// certain with time alone.
const ratingsAge = time.Hour

// Viewer refuses a tournament to anyone who may not know of it. It makes one query, unless the tournament is private
// and the viewer is not in its club.
func (s Store) Viewer(ctx context.Context, id model.TournamentID, viewer account.ID) (model.TournamentViewer, error) {
	return s.ViewerWithKey(ctx, id, viewer, "")
}

// ViewerWithKey is Viewer for someone who may have come by the link of the tournament's club, which has that key. If
// only the key lets them in, they are a Stranger.
func (s Store) ViewerWithKey(
	ctx context.Context, id model.TournamentID, viewer account.ID, key string,
) (model.TournamentViewer, error) {
	row, err := s.db.Reader.TournamentViewer(store.Uncancelled(ctx), query.TournamentViewerParams{
		ID: id, PlayerID: viewer,
	})
	if err != nil {
		return model.TournamentViewer{}, store.OrMissing(err, model.ErrNotFound)
	}
	role, revision := model.ClubRole(row.Role), s.db.Opening+"-"+strconv.FormatInt(row.Revision, 10)
	invited, stranger := key != "" && hmac.Equal([]byte(row.JoinKey), []byte(key)), false
	if row.Private && !role.Inside() {
		err := Admit(ctx, s.db.Reader, id, viewer, s.db.Now())
		if stranger = invited && errors.Is(err, ErrPrivate); err != nil && !stranger {
			return model.TournamentViewer{}, err
		}
	}
	if row.Stage == model.Gathering || row.Stage == model.Cancelled {
		revision += "-" + strconv.FormatInt(s.db.Now().Truncate(ratingsAge).Unix(), 10)
	}
	if !invited && (role != model.Admin || row.IsSuspended) {
		row.JoinKey = ""
	}
	return model.TournamentViewer{
		Player: viewer, Revision: revision, Unread: row.Unread,
		Stranger: stranger, Listed: !row.Private, Key: row.JoinKey, Rating: int(row.WholeRating),
		Outsider: row.ClubID != "" && !role.Inside(), Manager: manages(viewer, role, row.OrganiserID, row.ClubID),
	}, nil
}

// Crosstable loads a tournament with its rounds and standings. It is only for someone whom Viewer has admitted.
func (s Store) Crosstable(ctx context.Context, id model.TournamentID) (table model.Crosstable, err error) {
	err = s.db.Read(ctx, func(q *query.Queries) error {
		e, err := load(ctx, q, id, s.db.Now().Truncate(ratingsAge))
		if err != nil {
			return err
		}
		table, table.Entries = e.Crosstable, e.entries
		if table.Stage != model.Finished {
			table.Standings = e.Play.Standings()
		}
		heldRound, err := q.HeldRound(ctx, id)
		if err != nil {
			return err
		}
		table.Held = int(heldRound) > len(e.Play.Rounds) && e.Stage == model.Playing
		table.Games = store.Map(e.Play.Rounds, func(round []tournament.Pairing) [][]game.ID {
			return make([][]game.ID, len(round))
		})
		played, err := q.CompetitionGames(ctx, e.competitionID())
		if err != nil {
			return err
		}
		for _, g := range played {
			table.Games[g.Round-1][g.Board] = append(table.Games[g.Round-1][g.Board], g.PublicID)
		}
		return nil
	})
	return table, err
}

// TournamentsOf is a page of the tournaments that a player is in or organises: the unfinished ones, and
// then the newest.
func (s Store) TournamentsOf(
	ctx context.Context, player account.ID, page model.Page,
) (model.Paged[model.Tournament], error) {
	list, err := ListOf(s.db.Reader.TournamentsOf(ctx, query.TournamentsOfParams{
		PlayerID: player, Most: page.Wanted(), Skipped: page.Skipped(),
	}))
	return model.Fill(page, list), err
}

// TournamentsOpenTo lists up to most of the tournaments that a player could join in their clubs.
func (s Store) TournamentsOpenTo(ctx context.Context, player account.ID, most int) ([]model.Tournament, error) {
	return ListOf(s.db.Reader.TournamentsOpenTo(ctx, query.TournamentsOpenToParams{PlayerID: player, Most: int64(most)}))
}

// TournamentsWon lists up to most of a player's wins that the viewer may know of, newest first.
func (s Store) TournamentsWon(ctx context.Context, player, viewer account.ID, most int) ([]model.Tournament, error) {
	var won []model.Tournament
	for skipped := 0; len(won) < most; skipped += most {
		rows, err := s.db.Reader.TournamentsWon(ctx, query.TournamentsWonParams{
			PlayerID: player, Viewer: viewer, Most: int64(most), Skipped: int64(skipped),
		})
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			one := tournamentOf(row.NamedTournament)
			one.Annulled = row.Annulled
			sees, err := players.SeesTournament(ctx, s.db.Reader, one.ID, viewer, s.db.Now())
			if err != nil {
				return nil, err
			}
			if sees {
				won = append(won, one)
			}
		}
		if len(rows) < most {
			break
		}
	}
	return won[:min(len(won), most)], nil
}
