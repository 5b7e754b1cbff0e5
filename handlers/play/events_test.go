package play_test

import (
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestAnEventComesAfterTheCommitAndSaysNothingMore(t *testing.T) {
	g := sitetest.New(t).Picking()
	next := g.Baris.Listen()
	g.Ayse.Post(g.Path+"/pick", "number", "4").LeadsTo(g.Path)
	sitetest.Equal(t, "event", next(), "changed")
	sitetest.Equal(t, "locked", strings.Join(g.State().Locked, " "), "ayse")
}

func TestAStreamEndsWithItsSignIn(t *testing.T) {
	s := sitetest.New(t)
	phone := s.SignUp("ayse")
	laptop := s.SignIn("ayse", sitetest.GoodPassword).By
	onPhone, onLaptop := phone.Listen(), laptop.Listen()
	phone.Post("/logout").LeadsTo("/")
	sitetest.Equal(t, "on the phone", onPhone(), "")
	sitetest.Equal(t, "on the laptop", onLaptop(), "changed")
}
