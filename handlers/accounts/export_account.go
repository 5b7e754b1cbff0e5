package accounts

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/school"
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
	School      []string            `json:"school"`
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

func (s *server) exportedAccount(c echo.Context) (exportedAccount, error) {
	ctx, player := c.Request().Context(), request.Player(c)
	profile, err := s.DB.Players.Profile(ctx, account.KeyOf(string(player.Name)), 0)
	if err != nil {
		return exportedAccount{}, err
	}
	blocked, err := s.DB.Accounts.Blocked(ctx, player.ID)
	if err != nil {
		return exportedAccount{}, err
	}
	followed, err := s.DB.Players.Followed(ctx, player.ID)
	if err != nil {
		return exportedAccount{}, err
	}
	alert, err := s.DB.Challenges.SeekAlert(ctx, player.ID)
	if err != nil {
		return exportedAccount{}, err
	}
	acts, err := s.DB.Moderation.ToldActs(ctx, player.ID)
	if err != nil {
		return exportedAccount{}, err
	}
	puzzles, err := s.exportedPuzzles(ctx, player.ID)
	if err != nil {
		return exportedAccount{}, err
	}
	achieved, err := s.Achievements(c)
	if err != nil {
		return exportedAccount{}, err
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
	who.School = exportedSchool(achieved.School)
	return who, nil
}

// exportedSchool names the lessons and the drills that have been passed, as their addresses do.
func exportedSchool(record uint64) []string {
	passed := []string{}
	for _, chapter := range school.Chapters() {
		for _, l := range chapter.Lessons {
			if l.ID.In(record) {
				passed = append(passed, string(l.Name))
			}
		}
		if chapter.Drill.ID.In(record) {
			passed = append(passed, "drills/"+string(chapter.Name))
		}
	}
	return passed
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
