package games

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// Page is what a single statement gives of a game's page. Its parts agree with each other without a transaction,
// which would cost more than the statement.
type Page struct {
	Stored
	reader account.ID
	turns  []storedTurn
	// Note is the reader's.
	Note string
	// Blocks says for each seat whether its player has blocked the other.
	Blocks [2]bool
	// HasChat and HasNews say whether this game has any messages, and any notices for the reader but those of
	// their own picks and turns.
	HasChat, HasNews bool
}

type storedTurn struct {
	ply       int
	turn      engine.Turn
	automatic bool
}

// LoadPage loads a game with that many of its latest turns, and all since the reader last made one themselves.
// A finished game has all its turns.
func LoadPage(ctx context.Context, q *query.Queries, id game.ID, reader account.ID, turns int) (Page, error) {
	row, err := q.GamePage(ctx, query.GamePageParams{PublicID: id, Reader: reader, Turns: int64(turns)})
	if err != nil {
		return Page{}, store.OrMissing(err, model.ErrNotFound)
	}
	page := Page{
		reader: reader, Note: row.Note, HasChat: row.HasChat, HasNews: row.HasNews,
		Blocks: [2]bool{game.Challenger: row.ChallengerBlocks, game.Accepter: row.AccepterBlocks},
	}
	page.Stored, err = decodeGame(query.GameByIDRow{
		GameColumns: row.GameColumns, NamedSeat: row.NamedSeat, NamedSeat_2: row.NamedSeat_2,
	})
	if err != nil {
		return Page{}, err
	}
	page.turns, err = decodeTurns(row.Turns)
	return page, page.damaged(err)
}

// decodeTurns reads a list such as "7 0 53: 8/3 6/3,8 1 15: pass". The second figure is 1 if the site played the turn.
func decodeTurns(list string) ([]storedTurn, error) {
	turns := make([]storedTurn, 0, strings.Count(list, ",")+1)
	for list != "" {
		var entry string
		entry, list, _ = strings.Cut(list, ",")
		number, rest, _ := strings.Cut(entry, " ")
		automatic, text, _ := strings.Cut(rest, " ")
		ply, err := strconv.Atoi(number)
		if err != nil {
			return nil, err
		}
		turn, err := engine.RestoreTurn(text)
		if err != nil {
			return nil, err
		}
		turns = append(turns, storedTurn{ply, turn, automatic != "0"})
	}
	slices.SortFunc(turns, func(a, b storedTurn) int { return cmp.Compare(a.ply, b.ply) })
	return turns, nil
}

// Snapshot is the game as the reader may see it.
func (p Page) Snapshot(ctx context.Context, q *query.Queries, now time.Time) (game.Snapshot, error) {
	g, err := p.snapshotWithCompetition(ctx, q, now)
	if err != nil {
		return g, err
	}
	g.Competition, err = p.competitionSeenBy(ctx, q, p.reader, now)
	return g, err
}

func (p Page) snapshotWithCompetition(ctx context.Context, q *query.Queries, now time.Time) (game.Snapshot, error) {
	g := p.seenBy(p.reader, now)
	g.Turns = make([]engine.Turn, len(p.turns))
	for i, t := range p.turns {
		g.Turns[i] = t.turn
		if t.automatic {
			g.Automatic = append(g.Automatic, t.ply)
		}
	}
	match, err := p.parts(ctx, q)
	if err != nil {
		return g, err
	}
	// The match was read a moment after the game, and may have gone on since.
	if own := slices.IndexFunc(match, func(m game.MatchGame) bool { return m.ID == g.ID }); own >= 0 && !g.Over() {
		match = append(match[:own], game.MatchGame{State: g.State, ID: g.ID})
	}
	g.MatchGames = match
	return g, nil
}

// TurnsSince counts the turns since the last that a seat's player made themselves. It must be the reader's seat.
func (p Page) TurnsSince(seat game.Seat) int {
	for i, t := range slices.Backward(p.turns) {
		if !t.automatic && p.Game.Mover(t.ply-1) == seat {
			return len(p.turns) - 1 - i
		}
	}
	return len(p.turns)
}

// Watched is a game as all its spectators see it, with that many of its latest turns, or all if it is over.
// Those for whom model.GameRevision says Outsider must ask for it as outsiders.
func (s Store) Watched(ctx context.Context, id game.ID, turns int, outsider bool) (game.Snapshot, error) {
	ctx = store.Uncancelled(ctx)
	page, err := LoadPage(ctx, s.db.Reader, id, 0, turns)
	if err != nil {
		return game.Snapshot{}, err
	}
	g, err := page.snapshotWithCompetition(ctx, s.db.Reader, s.db.Now())
	if outsider {
		g.Competition = game.Competition{}
	}
	if err != nil || !g.Over() {
		return g, err
	}
	row, err := s.db.Reader.GameRevision(ctx, id)
	g.PublicRematch = game.ID(row.PublicRematch)
	return g, store.OrMissing(err, model.ErrNotFound)
}
