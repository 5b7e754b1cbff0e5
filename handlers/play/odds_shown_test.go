package play_test

import (
	"net/http"
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// offered lists the numbers that a page lets its reader choose.
func offered(r sitetest.Reply) string { return r.Text(".number:not(:has([disabled])) .star") }

func TestOddsAreSaidFromEachReadersSide(t *testing.T) {
	const yours, theirs, named = "you play without 1 and 2", "they play without 1 and 2", "baris plays without 1 and 2"
	s := sitetest.New(t)
	ayse, baris, visitor := s.SignUp("ayse"), s.SignUp("baris"), s.Visitor()
	terms := []string{"opponent", "baris", "rules", "v2", "odds", "2", "giver", "them", "public", "on"}
	invitation := ayse.Post("/challenges", terms...).Location()
	ayse.Get(invitation).Says(theirs)
	visitor.Get(invitation).Says(named).Omits("asks you")
	baris.Get(invitation).Says(yours).Says("ayse asks you for odds").Says("you choose from 3 up")
	baris.Get("/").Says(yours)
	baris.Told("ayse invites you to a game at odds: " + yours)
	sitetest.Equal(t, "next time", ayse.Get("/new/friend").Attribute("[name=odds][checked]", "value"), "0")

	path := baris.Post(invitation + "/accept").Location()
	g := sitetest.Game{Ayse: ayse, Baris: baris, ID: strings.TrimPrefix(path, "/games/"), Path: path}
	sitetest.Equal(t, "the giver's pick", offered(baris.Get(path).Says(yours)), "3456")
	sitetest.Equal(t, "the taker's pick", offered(ayse.Get(path).Says(theirs).Says("The higher pick starts")), "123456")
	visitor.Get(path).Says(named)
	g.Pick(5, 3).Play("53: 8/3 6/3")
	sitetest.Equal(t, "the giver's turn", offered(baris.Get(path)), "346")
	sitetest.Equal(t, "planned for the giver", offered(ayse.Get(path+"/plan").Follow()), "346")
	for colour, reader := range map[string]sitetest.User{"light": baris, "dark": visitor} {
		page := reader.Get(path).Says("baris: giving odds, without 1 and 2.")
		sitetest.Equal(t, "struck out in "+colour, page.Text(".struck."+colour)+" "+page.Text(".struck"), "12 12")
	}
	ayse.Get("/").Says(theirs)
	visitor.Get("/watch").Says(named)
	g.Play("45: 24/20 13/8").Do(baris, "resign")
	baris.Get("/history").Says(yours)
	baris.Get(path + "/replay").Says(yours)
	visitor.Get(path + "/replay").Says(named)
}

func TestAFormWithOddsAndRatedComesBackReadyToSend(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	page := ayse.Post("/challenges", "days", "7", "rated", "on", "odds", "3", "giver", "them").
		Is(http.StatusUnprocessableEntity)
	var checked []string
	for _, name := range []string{"days", "odds", "giver", "rated"} {
		checked = append(checked, page.Find("[open] [name="+name+"][checked]").AttrOr("name", "-")+
			page.Find("[name="+name+"][checked]").AttrOr("value", ""))
	}
	sitetest.Equal(t, "checked", strings.Join(checked, " "), "days7 odds3 giverthem -")
}

func TestOnOneDeviceAGiverWithOneFreeNumberNeedNotChooseIt(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	refused := visitor.Post("/local/-/pick", "rules", "v1", "odds", "4", "number", "1").Is(http.StatusUnprocessableEntity)
	sitetest.Equal(t, "kept", refused.Says("given up").Attribute("[name=odds][checked]", "value"), "4")
	sitetest.Equal(t, "after a tie", visitor.Get("/local/55-.v1-gives4").Attribute(".picks [checked]", "value"), "6")
	page := visitor.Get("/local/65-.v1-gives4").Says("Light to move. Only 6 is free.")
	sitetest.Equal(t, "offered", offered(page), "6")
	sitetest.Equal(t, "New game keeps the odds", page.Attribute("#new-local", "href"), "/local/-.v1-gives4")
}
