// Package chat stores a game's messages, and its players' private notes.
package chat

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// Store has this package's reads and writes. It is the field Chat of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// maxMessages is how many messages a player may send in one game.
const maxMessages = 500

// These errors say why a message can be refused, besides its length.
var (
	ErrTooManyMessages = problem.New(problem.Invalid, "too_many_messages",
		"you can send at most 500 messages in one game")
	ErrNoChat = problem.New(problem.Invalid, "no_chat", "the computer does not chat")
)

// Say adds a message to a game's chat, also after its end. In a match it goes to the latest game.
func (s Store) Say(ctx context.Context, id game.ID, by account.ID, typed string) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		g, seat, err := games.LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		text, err := model.NewMessage(typed)
		if err != nil {
			return err
		}
		match, err := g.MatchGames(ctx, t.Queries)
		if err != nil {
			return err
		}
		g = match[len(match)-1]
		if err := checkMaySpeak(ctx, t, g, seat); err != nil {
			return err
		}
		t.WakePlayers(by, g.Player(seat.Other()))
		err = t.AddMessage(ctx, query.AddMessageParams{GameID: g.ID, Seat: seat, Ply: g.Ply, Text: text, SentAt: t.Now})
		if err != nil {
			return err
		}
		// One unread notice stands for any number of messages.
		notices, err := t.GameNotices(ctx, query.GameNoticesParams{
			GameID: store.Nullable(g.ID), PlayerID: g.Player(seat.Other()),
		})
		unreadChat := func(n query.GameNoticesRow) bool { return n.Kind == model.Chat && n.Unread }
		if err != nil || slices.ContainsFunc(notices, unreadChat) {
			return err
		}
		return games.Notify(ctx, t, g, seat.Other(), model.Chat)
	})
}

func checkMaySpeak(ctx context.Context, t *store.Tx, g games.Stored, seat game.Seat) error {
	if g.Level() != 0 {
		return ErrNoChat
	}
	sent, err := t.CountMessages(ctx, query.CountMessagesParams{GameID: g.ID, Seat: seat})
	if err != nil {
		return err
	}
	if sent >= maxMessages {
		return ErrTooManyMessages
	}
	if err := g.CheckNotDeleted(); err != nil {
		return err
	}
	if err := players.CheckVoice(ctx, t, g.Player(seat)); err != nil {
		return err
	}
	return players.CheckNotBlocked(ctx, t, g.Player(seat), g.Player(seat.Other()))
}

// Chat returns all of a game's messages for one of its players, even if either has blocked the other.
func (s Store) Chat(ctx context.Context, id game.ID, player account.ID) ([]model.Message, error) {
	g, _, err := games.LoadSeat(ctx, s.db.Reader, id, player)
	if err != nil {
		return nil, err
	}
	rows, err := s.db.Reader.LatestMessages(ctx, query.LatestMessagesParams{GameID: g.ID, Most: model.All})
	return messagesOf(g, rows), err
}

// Latest returns a game's latest messages, up to the number most. The games of a match share one chat.
func Latest(
	ctx context.Context, q *query.Queries, g games.Stored, most int,
) (chat []model.Message, earlier bool, err error) {
	var rows []query.Message
	if g.MatchID == "" {
		rows, err = q.LatestMessages(ctx, query.LatestMessagesParams{GameID: g.ID, Most: int64(most) + 1})
	} else {
		rows, err = q.LatestMatchMessages(ctx, query.LatestMatchMessagesParams{MatchID: g.MatchID, Most: int64(most) + 1})
	}
	return messagesOf(g, rows[:min(len(rows), most)]), len(rows) > most, err
}

// messagesOf takes rows newest first, and lists them oldest first.
func messagesOf(g games.Stored, rows []query.Message) []model.Message {
	chat := store.Map(rows, func(m query.Message) model.Message {
		if m.GameID != g.ID {
			m.Ply = 0
		}
		return model.Message{ID: m.ID, By: m.Seat, Text: m.Text, Ply: m.Ply, Sent: store.TimeOf(m.SentAt)}
	})
	slices.Reverse(chat)
	return chat
}

// OpponentsMessages lists up to most of the latest that a player could report, whoever has blocked whom.
func (s Store) OpponentsMessages(
	ctx context.Context, id game.ID, player account.ID, most int,
) ([]model.Message, error) {
	g, seat, err := games.LoadSeat(ctx, s.db.Reader, id, player)
	if err != nil {
		return nil, err
	}
	all, _, err := Latest(ctx, s.db.Reader, g, model.All)
	theirs := slices.DeleteFunc(all, func(m model.Message) bool { return m.By == seat })
	return theirs[max(0, len(theirs)-most):], err
}
