// Package tournaments stores tournaments, and makes each round's games in the commit that makes it due.
package tournaments

import (
	"cmp"
	"context"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
)

// Store has this package's reads and writes. It is the field Tournaments of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// stored is a tournament without its games.
type stored struct {
	model.Crosstable
	// entries also has those who were removed before the start.
	entries map[account.ID]model.EntryStatus
	// lapses counts the tournaments in a row that this one repeats, and that had too few players.
	lapses int
}

func tournamentOf(row query.NamedTournament) model.Tournament {
	return model.Tournament{
		TournamentSetup: model.TournamentSetup{
			Plan: tournament.Plan{
				Format: row.Format, Twice: row.Twice, AtOnce: row.AtOnce, SwissRounds: row.SwissRounds, Late: row.Late,
				ThirdPlace: row.ThirdPlace,
			},
			Terms: game.Terms{
				Days: row.Days, Rated: row.Rated, Ruleset: engine.Tournament, Points: row.Points,
				Control: game.TimeControl{Base: row.Base, Increment: row.Increment},
				Public:  !row.Private, Binding: true,
			},
			Name: row.Title, Club: row.ClubID, Bots: row.Bots, AtOdds: row.AtOdds,
			Starts: store.TimeOf(row.StartsAt), Zone: row.Zone, Repeat: row.Repeats,
			Break: time.Duration(row.BreakSeconds) * time.Second, Band: model.Band{Min: row.MinRating, Max: row.MaxRating},
		},
		ID: row.ID, Stage: row.Stage, Organiser: model.Person{ID: row.OrganiserID, Name: row.Name},
		ClubName: row.ClubTitle, Size: int(row.Entrants), Deadline: store.TimeOf(row.LastAt),
		Due: store.TimeOf(row.DueAt), Paused: row.Paused, ReopensUntil: store.TimeOf(row.ReopensUntil),
		Sequel: row.SequelID, BySite: row.BySite, EarlyScoring: row.EarlyScoring,
	}
}

// ListOf reads the rows of a query for tournaments.
func ListOf(rows []query.NamedTournament, err error) ([]model.Tournament, error) {
	return store.Map(rows, tournamentOf), err
}

func load(ctx context.Context, q *query.Queries, id model.TournamentID, now time.Time) (*stored, error) {
	row, err := q.TournamentByID(ctx, id)
	if err != nil {
		return nil, store.OrMissing(err, model.ErrNotFound)
	}
	e := &stored{model.Crosstable{Tournament: tournamentOf(row)}, map[account.ID]model.EntryStatus{}, row.Lapses}
	e.Play = tournament.Tournament{Plan: e.Plan, Closed: row.Closed, LeftOut: map[tournament.Seed]bool{}}
	if err := e.loadEntrants(ctx, q, now); err != nil {
		return nil, err
	}
	return e, e.loadRounds(ctx, q)
}

func (e *stored) loadEntrants(ctx context.Context, q *query.Queries, now time.Time) error {
	rows, err := q.Entrants(ctx, e.ID)
	if err != nil {
		return err
	}
	seeds := map[account.ID]tournament.Seed{}
	for _, row := range rows {
		e.entries[row.Player.ID], seeds[row.Player.ID] = row.Entry, row.Seed
		if row.Entry == model.Entered || row.Seed != tournament.Nobody {
			person := players.PersonOf(row.Player, e.Terms.IsLive(), now)
			e.Entrants = append(e.Entrants, model.Entrant{
				Person: person, Entry: row.Entry, Annulled: row.Annulled, Latecomer: row.Latecomer, Bot: row.Player.Bot,
				Here: e.checksIn() && (row.Player.Bot || stillHere(store.TimeOf(row.CheckedInAt), now)),
			})
		}
		if row.LeftOut && row.Entry == model.Entered {
			e.Play.LeftOut[row.Seed] = true
		}
	}
	slices.SortStableFunc(e.Entrants, func(a, b model.Entrant) int {
		return cmp.Or(cmp.Compare(seeds[a.ID], seeds[b.ID]), cmp.Compare(b.Rating.Points, a.Rating.Points))
	})
	e.Play.Left = store.Map(e.Entrants, func(p model.Entrant) bool { return p.Entry != model.Entered })
	e.readTable(rows)
	return nil
}

func (e *stored) loadRounds(ctx context.Context, q *query.Queries) error {
	rows, err := q.Pairings(ctx, e.ID)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row.Board == 0 {
			e.Play.Rounds = append(e.Play.Rounds, nil)
		}
		p := tournament.Pairing{
			Players: [2]tournament.Seed{row.FirstSeed, row.SecondSeed}, Result: row.Result, Forfeit: row.Forfeit,
			Draws: row.Draws, Replayed: row.Replayed,
		}
		e.Play.Rounds[row.Round-1] = append(e.Play.Rounds[row.Round-1], p)
	}
	return nil
}

// change loads a tournament, lets work alter it, makes any rounds that are then due, and saves it.
func change(ctx context.Context, t *store.Tx, id model.TournamentID, work func(*stored) error) error {
	e, err := load(ctx, t.Queries, id, t.Time())
	if err != nil {
		return err
	}
	before := e.row()
	if err := work(e); err != nil {
		return err
	}
	if err := e.advance(ctx, t); err != nil {
		return err
	}
	t.Wake(model.TournamentTopic(id))
	if e.row() == before {
		return nil
	}
	return t.SaveTournament(ctx, e.row())
}

func (e *stored) row() query.SaveTournamentParams {
	return query.SaveTournamentParams{
		ID: e.ID, Stage: e.Stage, DueAt: store.MillisOf(e.Due), LastAt: store.MillisOf(e.Deadline), Closed: e.Play.Closed,
		StartsAt: store.MillisOf(e.Starts), Paused: e.Paused, BreakSeconds: int64(e.Break / time.Second),
		ReopensUntil: store.MillisOf(e.ReopensUntil), SequelID: e.Sequel,
	}
}

func (e *stored) competitionID() game.CompetitionID { return game.CompetitionID(e.ID) }

// seedOf is a player's place among the Entrants, or Nobody.
func (e *stored) seedOf(player account.ID) tournament.Seed {
	return tournament.Seed(slices.IndexFunc(e.Entrants, func(p model.Entrant) bool { return p.ID == player }))
}

// present lists the players who are in.
func (e *stored) present() (players []account.ID) {
	for _, p := range e.Entrants {
		if e.entries[p.ID] == model.Entered {
			players = append(players, p.ID)
		}
	}
	return players
}

// everyone lists the players who are still in the tournament, and its organiser.
func (e *stored) everyone() []account.ID {
	if e.entries[e.Organiser.ID] == model.Entered || e.Organiser.Name == account.DeletedName || e.BySite {
		return e.present()
	}
	return append(e.present(), e.Organiser.ID)
}

// concerned lists the same players as everyone, except the one who is acting.
func (e *stored) concerned(t *store.Tx) []account.ID {
	return slices.DeleteFunc(e.everyone(), func(player account.ID) bool { return player == t.Actor })
}

// write does the job of results.Write, which this package cannot import. A tournament ends only its own games,
// so none of the results is a ladder's.
func (s Store) write(ctx context.Context, work func(context.Context, *store.Tx) error) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		if err := work(ctx, t); err != nil {
			return err
		}
		ended, err := games.TakeUnrecorded(ctx, t)
		if err != nil {
			return err
		}
		return RecordResults(ctx, t, ended)
	})
}
