package sitetest

import (
	"zarsiztavla/handlers/jobs"
)

// Review does every review that is due.
func (s *Site) Review() {
	s.T.Helper()
	if err := ReviewerRound(s.T.Context(), jobs.Reviewer{DB: s.DB, Pool: s.Pool}); err != nil {
		s.T.Fatal(err)
	}
}

// ThrownRace is won only by 16: 6/off 1/off.
const ThrownRace = `[Position "qAAAkCoAAAAAAA:26"] [First "<b>Ali</b>"] 56: 6/off 5/off`
