package db

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// maxMessages is how many messages a player may send in one game.
const maxMessages = 500

// Why a message can be refused, besides its length.
var (
	ErrTooManyMessages = errors.New("you can send at most 500 messages in one game")
	ErrNoChat          = errors.New("the computer does not chat")
)

// Say adds a message to a game's chat, also after its end. In a series it goes to the latest game.
func (d *DB) Say(ctx context.Context, id match.ID, by account.ID, typed string) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		g, seat, err := loadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		text, err := club.NewMessage(typed)
		if err != nil {
			return err
		}
		series, err := g.series(ctx, t.Queries)
		if err != nil {
			return err
		}
		g = series[len(series)-1]
		if err := t.checkVoice(ctx, g, seat); err != nil {
			return err
		}
		t.concern(by, g.player(seat.Other()))
		if err := t.AddMessage(ctx, query.AddMessageParams{GameID: g.ID, Seat: seat, Ply: g.Ply, Text: text, SentAt: t.now}); err != nil {
			return err
		}
		// One unread notice stands for any number of messages.
		notices, err := t.GameNotices(ctx, query.GameNoticesParams{GameID: nullable(g.ID), PlayerID: g.player(seat.Other())})
		if err != nil || slices.ContainsFunc(notices, func(n query.GameNoticesRow) bool { return n.Kind == club.Chat && n.Unread }) {
			return err
		}
		return t.tell(ctx, g, seat.Other(), club.Chat)
	})
}

func (t *tx) checkVoice(ctx context.Context, g storedGame, seat match.Seat) error {
	switch sent, err := t.CountMessages(ctx, query.CountMessagesParams{GameID: g.ID, Seat: seat}); {
	case err != nil:
		return err
	case g.level() != 0:
		return ErrNoChat
	case sent >= maxMessages:
		return ErrTooManyMessages
	default:
		return cmp.Or(g.checkPresent(), t.checkWelcome(ctx, g.player(seat), g.player(seat.Other())))
	}
}

// Chat is all of a game's messages, for one of its players, whoever has blocked whom.
func (d *DB) Chat(ctx context.Context, id match.ID, player account.ID) ([]club.Message, error) {
	g, _, err := loadSeat(ctx, d.readers.Queries, id, player)
	if err != nil {
		return nil, err
	}
	rows, err := d.readers.LatestMessages(ctx, query.LatestMessagesParams{GameID: g.ID, Most: All})
	return g.messagesOf(rows), err
}

// conversation is up to most of the latest messages, which run on from game to game of a series.
func (g storedGame) conversation(ctx context.Context, q *query.Queries, most int) (chat []club.Message, earlier bool, err error) {
	var rows []query.Message
	if g.SeriesID == "" {
		rows, err = q.LatestMessages(ctx, query.LatestMessagesParams{GameID: g.ID, Most: int64(most) + 1})
	} else {
		rows, err = q.LatestSeriesMessages(ctx, query.LatestSeriesMessagesParams{SeriesID: g.SeriesID, Most: int64(most) + 1})
	}
	return g.messagesOf(rows[:min(len(rows), most)]), len(rows) > most, err
}

// messagesOf takes rows newest first, and lists them oldest first.
func (g storedGame) messagesOf(rows []query.Message) []club.Message {
	chat := each(rows, func(m query.Message) club.Message {
		if m.GameID != g.ID {
			m.Ply = 0
		}
		return club.Message{ID: m.ID, By: m.Seat, Text: m.Text, Ply: m.Ply, Sent: timeOf(m.SentAt)}
	})
	slices.Reverse(chat)
	return chat
}

// SetNote replaces a player's private note on a game.
func (d *DB) SetNote(ctx context.Context, id match.ID, by account.ID, typed string) error {
	_, err := d.ReviseNote(ctx, id, by, club.Edit{Text: typed})
	return err
}

// ReviseNote is SetNote from a page that has seen some version of the note, as club.Revise has it.
func (d *DB) ReviseNote(ctx context.Context, id match.ID, by account.ID, edit club.Edit) (club.Revision, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (note club.Revision, err error) {
		g, seat, err := loadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return note, err
		}
		stored, err := t.Note(ctx, query.NoteParams{GameID: g.ID, Seat: seat})
		if orMissing(err, nil) != nil {
			return note, err
		}
		if note, err = club.Revise(stored, edit); err != nil {
			return note, err
		}
		return note, t.SetNote(ctx, query.SetNoteParams{GameID: g.ID, Seat: seat, Text: note.Text})
	})
}
