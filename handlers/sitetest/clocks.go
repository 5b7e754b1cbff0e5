package sitetest

import (
	"errors"
	"fmt"
	"time"

	"zarsiztavla/db/model"
)

// Timed is a rated game of 5 days a turn, in which both have moved and Ayse is to move.
func (s *Site) Timed() Game {
	s.T.Helper()
	return Seat(
		s.SignUp("ayse"),
		s.SignUp("baris"),
		"days",
		"5",
		"rated",
		"on",
	).Pick(5, 3).
		Play("53: 8/3 6/3", "15: 24/23 13/8")
}

// Left is the time until Ayse's deadline.
func (g Game) Left() time.Duration { return g.State().Deadlines[0].Sub(g.Ayse.Site.Now()) }

// Live is a live game after a turn each, with Ayse's clock running.
func (s *Site) Live(terms ...string) Game {
	s.T.Helper()
	return Seat(
		s.SignUp("ayse"),
		s.SignUp("baris"),
		append(terms, "clock", "60+5")...).Pick(5, 3).
		Play("53: 8/3 6/3", "15: 24/23 13/8")
}

// Clocks is the time that each player has left, and whose clock is running.
func (g Game) Clocks() string {
	clock := g.State().Clock
	return fmt.Sprint(clock.Left, " ", clock.Running)
}

// Tick lets time pass while the site runs, and has it do only what live games need.
func (s *Site) Tick(d time.Duration) {
	s.T.Helper()
	s.Pass(d)
	if err := errors.Join(
		s.DB.Alive(s.T.Context(), d+model.Outage, d+model.LiveOutage),
		s.DB.Upkeep.KeepLiveTime(s.T.Context()),
	); err != nil {
		s.T.Fatal(err)
	}
}

// Grace is the part of each live turn that is not charged, to allow for a slow connection.
const Grace = 400 * time.Millisecond
