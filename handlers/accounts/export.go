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
	"zarsiztavla/engine/lesson"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/request"
)

type exportedAccount struct {
	Name        account.Name        `json:"name"`
	Joined      time.Time           `json:"joined"`
	Rating      int                 `json:"rating"`
	LiveRating  int                 `json:"live_rating"`
	Preferences account.Preferences `json:"preferences"`
	Blocked     []account.Name      `json:"blocked"`
	Following   []account.Name      `json:"following"`
	SeekAlert   exportedSeekAlert   `json:"seek_alert"`
	Lessons     []lesson.Topic      `json:"lessons"`
	Puzzles     exportedPuzzles     `json:"puzzles"`
	Beaten      []string            `json:"levels_beaten"`
	Days        exportedDays        `json:"days_in_a_row"`
	Bot         bool                `json:"bot"`
	Moderation  []exportedAct       `json:"moderation"`
}

type exportedSeekAlert struct {
	On   bool      `json:"on"`
	Told time.Time `json:"told,omitzero"`
}

type exportedPuzzles struct {
	Rating     int      `json:"rating"`
	Streak     int      `json:"streak"`
	BestStreak int      `json:"best_streak"`
	Tried      []string `json:"tried"`
}

// exportedDays is the latest run of days, even if it has been broken since.
type exportedDays struct {
	Days int    `json:"days"`
	Last string `json:"last,omitempty"`
}

func exportedDaysOf(streak account.Streak) exportedDays {
	if streak == (account.Streak{}) {
		return exportedDays{}
	}
	return exportedDays{streak.Days(streak.Last), time.Unix(0, 0).UTC().AddDate(0, 0, streak.Last).Format(time.DateOnly)}
}

type exportedAct struct {
	Kind   model.ModActionKind `json:"act"`
	Reason string              `json:"reason"`
	At     time.Time           `json:"at"`
}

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
	profile, err := s.DB.Players.Profile(ctx, account.KeyOf(string(player.Name)), 0)
	if err != nil {
		return err
	}
	blocked, err := s.DB.Accounts.Blocked(ctx, player.ID)
	if err != nil {
		return err
	}
	followed, err := s.DB.Players.Followed(ctx, player.ID)
	if err != nil {
		return err
	}
	alert, err := s.DB.Challenges.SeekAlert(ctx, player.ID)
	if err != nil {
		return err
	}
	events, err := s.exportedCompetitions(ctx, player.ID)
	if err != nil {
		return err
	}
	acts, err := s.DB.Moderation.ToldActs(ctx, player.ID)
	if err != nil {
		return err
	}
	puzzles, err := s.exportedPuzzles(ctx, player.ID)
	if err != nil {
		return err
	}
	achieved, err := s.Achievements(c)
	if err != nil {
		return err
	}
	who := exportedAccount{
		Name: player.Name, Joined: profile.Joined.UTC(),
		Rating: profile.Rating.Whole(), LiveRating: profile.LiveRating.Whole(), Preferences: player.Preferences,
		Blocked: []account.Name{}, Following: []account.Name{}, Lessons: []lesson.Topic{},
		Puzzles: puzzles, Bot: player.Bot, Moderation: []exportedAct{},
		SeekAlert: exportedSeekAlert{alert.On, alert.Told.UTC()},
		Beaten:    []string{}, Days: exportedDaysOf(achieved.Streak),
	}
	for _, level := range achieved.Beaten {
		who.Beaten = append(who.Beaten, level.String())
	}
	for _, other := range blocked {
		who.Blocked = append(who.Blocked, other.Name)
	}
	for _, a := range acts {
		who.Moderation = append(who.Moderation, exportedAct{a.Kind, a.Reason, a.At.UTC()})
	}
	for _, p := range followed {
		who.Following = append(who.Following, p.Name)
	}
	for topic := lesson.FirstTurn; topic.Valid(); topic++ {
		if achieved.Passed(int(topic)) {
			who.Lessons = append(who.Lessons, topic)
		}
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

func (s *server) exportedPuzzles(ctx context.Context, player account.ID) (exportedPuzzles, error) {
	progress, err := s.DB.Reviews.Solving(ctx, player, puzzle.Puzzle{})
	if err != nil {
		return exportedPuzzles{}, err
	}
	tried, err := s.DB.Reviews.Tries(ctx, player)
	if err != nil {
		return exportedPuzzles{}, err
	}
	return exportedPuzzles{
		Rating: progress.Rating.Whole(), Streak: progress.Streak, BestStreak: progress.BestStreak,
		Tried: append([]string{}, tried...),
	}, nil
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
