package accounts

import (
	"bufio"
	"context"
	"encoding/json"
	"iter"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/request"
)

type exportedGame struct {
	api.Game
	Record string            `json:"record"`
	Note   string            `json:"note"`
	Plans  []game.Packed     `json:"plans"`
	Chat   []exportedMessage `json:"chat"`
}

type exportedMessage struct {
	By   string    `json:"by"`
	Sent time.Time `json:"sent"`
	Text string    `json:"text"`
}

// export streams a player's account, events, games and imports as one JSON object.
func (s *server) export(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c)
	who, err := s.exportedAccount(c)
	if err != nil {
		return err
	}
	events, err := s.exportedCompetitions(ctx, player.ID)
	if err != nil {
		return err
	}
	return s.Download(c, "tavla-data.json", echo.MIMEApplicationJSON, func(w *bufio.Writer) error {
		// A bufio.Writer keeps its first error for Flush.
		_, _ = w.WriteString(`{"account":`)
		if err := json.NewEncoder(w).Encode(who); err != nil {
			return err
		}
		_, _ = w.WriteString(`,"events":`)
		if err := json.NewEncoder(w).Encode(events); err != nil {
			return err
		}
		if err := writeList(w, "games", s.exportedGames(ctx, player.ID)); err != nil {
			return err
		}
		if err := writeList(w, "imports", s.exportedImports(ctx, player.ID)); err != nil {
			return err
		}
		return w.WriteByte('}')
	})
}

func writeList[T exportedGame | string](w *bufio.Writer, name string, items iter.Seq2[T, error]) error {
	_, _ = w.WriteString(`,"` + name + `":[`)
	comma := ""
	for item, err := range items {
		if err != nil {
			return err
		}
		_, _ = w.WriteString(comma)
		if err := json.NewEncoder(w).Encode(item); err != nil {
			return err
		}
		comma = ","
	}
	return w.WriteByte(']')
}

// exportedGames lists the games and matches in play, and then the finished games.
// In that order, a game that ends meanwhile is listed twice and is not missed.
func (s *server) exportedGames(ctx context.Context, player account.ID) iter.Seq2[exportedGame, error] {
	return func(yield func(exportedGame, error) bool) {
		open, err := s.DB.Games.OpenGames(ctx, player)
		if err != nil {
			yield(exportedGame{}, err)
			return
		}
		for _, g := range open {
			current, err := s.exportedGame(ctx, g.ID, player)
			if err != nil {
				yield(exportedGame{}, err)
				return
			}
			for i := range g.Before.Games {
				if !yield(s.exportedGame(ctx, current.Match.Games[i], player)) {
					return
				}
			}
			if !yield(current, nil) {
				return
			}
		}
		for g, err := range s.DB.Games.EveryFinishedGame(ctx, player, model.HistoryFilter{}) {
			if err != nil {
				yield(exportedGame{}, err)
				return
			}
			if !yield(s.exportedGame(ctx, g.ID, player)) {
				return
			}
		}
	}
}

func (s *server) exportedGame(ctx context.Context, id game.ID, player account.ID) (exportedGame, error) {
	page, err := s.DB.GamePage(ctx, id, player, db.GamePageOptions{Turns: model.All})
	if err != nil {
		return exportedGame{}, err
	}
	chat, err := s.DB.Chat.Chat(ctx, id, player)
	if err != nil {
		return exportedGame{}, err
	}
	exported := exportedGame{
		Game:   api.GameOf(page.Snapshot, s.Now()),
		Record: record.Of(page.Snapshot).String(),
		Note:   page.Note,
		Plans:  append([]game.Packed{}, page.OwnOrders.Plans...),
		Chat:   []exportedMessage{},
	}
	for _, m := range chat {
		exported.Chat = append(exported.Chat, exportedMessage{page.Names[m.By], m.Sent.UTC(), m.Text})
	}
	return exported, nil
}

func (s *server) exportedImports(ctx context.Context, player account.ID) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		list, err := s.DB.Reviews.Imports(ctx, player)
		if err != nil {
			yield("", err)
			return
		}
		for _, game := range list {
			if !yield(s.DB.Reviews.ImportedRecord(ctx, game.ID)) {
				return
			}
		}
	}
}
