package play

import (
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
	"zarsiztavla/views/ui"
)

// version digests all that the page is drawn from, but for what must not disturb a turn in the making.
// So a new field replaces the whole page, until it is taken out here and given to partsVersion.
// The page holds no secret but its reader's own, and so its version cannot give one away.
func (s Model) version() string {
	page := s.GamePage
	// These never change, or only with something that is shown. Without them, two games that look alike have one
	// version, which is how the tests show that it tells no secret.
	page.ID, page.Begun, page.Changed, page.Reader, page.Opponent = "", time.Time{}, time.Time{}, 0, 0
	// These are in the parts.
	page.Clocks, page.Ratings, page.Chat, page.EarlierChat = [2]game.Clock{}, [2]rating.Rating{}, nil, false
	page.OpponentPresent, page.ClaimAt, page.LastDay = false, time.Time{}, time.Time{}
	page.News, page.NextGame, page.Seek = nil, "", model.Challenge{}
	// The script keeps the note, and these notices are not shown.
	page.Note, page.DeleteNotices, page.ReadNotices = "", nil, nil
	// Of a match's game in play, the list shows only that it is there.
	page.MatchGames = make([]game.MatchGame, len(s.MatchGames))
	for i, g := range s.MatchGames {
		if page.MatchGames[i].ID = g.ID; g.Over() {
			page.MatchGames[i] = g
		}
	}
	return ui.Digest(struct {
		Page  model.GamePage
		Start time.Time
		// Explained brings the coach's reason to a page that was drawn while the engine was busy.
		Explained bool
	}{page, s.startDeadline(), s.TurnStopped() && s.Form.Lines != nil})
}

// partsVersion digests what the parts show at this moment.
func (s Model) partsVersion() string {
	shown := struct {
		Clocks                       [2]game.Clock
		Faces                        [2]ui.ClockFace
		Paused                       [2]bool
		Ratings                      [2]string
		Present, Claimable, LongIdle bool
		ClaimAt, LastDay             time.Time
		LastMessage                  int64
		News                         []model.NoticeKind
		NextGame                     game.ID
		MayPutOff                    bool
		Seek                         model.ChallengeID
		SeekStatus                   model.ChallengeStatus
	}{
		Clocks: s.Clocks, Present: s.OpponentPresent, LongIdle: !s.IdleClaim(s.Viewer).After(s.Now), LastDay: s.LastDay,
		News: s.News, NextGame: s.NextGame, MayPutOff: s.NextGame != "" && s.mayPutOff(),
		Seek: s.Seek.ID, SeekStatus: s.Seek.Status,
	}
	if s.ClaimAt.After(s.Now) {
		shown.ClaimAt = s.ClaimAt.Truncate(time.Second)
	} else {
		shown.Claimable = !s.ClaimAt.IsZero()
	}
	if len(s.Chat) > 0 {
		shown.LastMessage = s.Chat[len(s.Chat)-1].ID
	}
	for _, seat := range game.Seats() {
		shown.Faces[seat], shown.Paused[seat] = ui.FaceOf(s.State, seat, s.Now), s.Clocks[seat].Paused(s.Now)
		if s.Rated {
			shown.Ratings[seat] = s.Ratings[seat].String()
		}
	}
	return ui.Digest(shown)
}
