package play_test

import (
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// Pitfall 37.
func TestOnlyARealRefusalIsCalledOneAndItIsTold(t *testing.T) {
	g := sitetest.New(t).Playing().Play("53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7")
	g.Do(g.Baris, "offer-draw").Do(g.Ayse, "offer-takeback").Do(g.Baris, "accept-takeback")
	g.Play("61: 13/7 8/7", "26: 13/11 13/7").Baris.Get(g.Path).Omits("declined")

	for offer, told := range map[string]string{
		"draw": "baris declined your offer of a draw", "takeback": "baris did not let you take your turn back",
	} {
		refused := sitetest.Seat(g.Ayse, g.Baris).
			Pick(5, 3).
			Play("53: 8/3 6/3").
			Do(g.Ayse, "offer-"+offer).
			Do(g.Baris, "decline-"+offer)
		g.Ayse.Get("/notifications").Says(told)
		g.Ayse.Get(refused.Path).Says(told)
		refused.Play("15: 24/23 13/8", "61: 13/7 8/7").Ayse.Get(refused.Path).Omits(told)
	}
}

func TestADeletedOrBlockingPlayerIsNotSaidToHaveDeclined(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, cem := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("cem")
	challenges := []string{
		ayse.Post("/challenges", "opponent", "baris").Location(),
		ayse.Post("/challenges", "opponent", "cem").Location(),
	}
	baris.Post("/users/ayse/block").Is(303)
	cem.Post("/settings/delete", "current", sitetest.GoodPassword).Is(303)
	for _, page := range append(challenges, "/notifications") {
		ayse.Get(page).Says("can no longer be accepted").Omits("declined")
	}
}

func TestBothKnowBeforehandThatATakebackUndoesTheAnswerToo(t *testing.T) {
	const warning = "answer to it would be taken back too"
	g := sitetest.New(t).Playing().Play("53: 8/3 6/3")
	g.Ayse.Get(g.Path).Says("Ask to take back").Omits(warning)
	g.Play("15: 24/23 13/8").Ayse.Get(g.Path).Says(warning)
	g.Do(g.Ayse, "offer-takeback").Baris.Get(g.Path).Says("ayse asks to take back a turn. Your " + warning)
}

func TestABlockedPlayerRingsNoBellAndHasNoChallengeButton(t *testing.T) {
	g := sitetest.New(t).Timed()
	g.Ayse.Post("/users/baris/block").Follow()
	g.Ayse.Get("/notifications")
	g.Do(g.Baris, "give-time").Do(g.Baris, "offer-draw").Do(g.Baris, "offer-takeback")
	sitetest.Equal(t, "unread", g.Ayse.Me().Unread, 0)
	for _, page := range []string{"/users/ayse", "/users?q=ay"} {
		g.Baris.Get(page).Says("ayse").Omits("/challenges/new?opponent")
	}
}

func TestAGameThatEndsBeforeBothHaveMovedIsNotRated(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	begin := func() sitetest.Game { return sitetest.Seat(ayse, baris, "rated", "on").Pick(5, 3) }
	for _, g := range []sitetest.Game{
		begin().Do(ayse, "resign"), begin().Play("53: 8/3 6/3").Do(baris, "resign"),
		begin().Do(ayse, "offer-draw").Do(baris, "accept-draw"),
	} {
		ayse.Get(g.Path).Says("The ratings stay as they were").Omits("Rating change")
	}
	sitetest.Equal(t, "ratings", ayse.Rating()+" "+baris.Rating(), "1500? 1500?")
}
