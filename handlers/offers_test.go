package handlers_test

import (
	"testing"
)

// Pitfall 37.
func TestOnlyARealRefusalIsCalledOneAndItIsTold(t *testing.T) {
	g := newSite(t).playing().play("53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7")
	g.do(g.baris, "offer-draw").do(g.ayse, "offer-takeback").do(g.baris, "accept-takeback")
	g.play("61: 13/7 8/7", "26: 13/11 13/7").baris.get(g.path).omits("declined")

	for offer, told := range map[string]string{"draw": "baris declined your offer of a draw", "takeback": "baris did not let you take your turn back"} {
		refused := seat(g.ayse, g.baris).pick(5, 3).play("53: 8/3 6/3").do(g.ayse, "offer-"+offer).do(g.baris, "decline-"+offer)
		g.ayse.get("/notifications").says(told)
		g.ayse.get(refused.path).says(told)
		refused.play("15: 24/23 13/8", "61: 13/7 8/7").ayse.get(refused.path).omits(told)
	}
}

func TestADeletedOrBlockingPlayerIsNotSaidToHaveDeclined(t *testing.T) {
	s := newSite(t)
	ayse, baris, cem := s.signUp("ayse"), s.signUp("baris"), s.signUp("cem")
	challenges := []string{ayse.post("/challenges", "opponent", "baris").location(), ayse.post("/challenges", "opponent", "cem").location()}
	baris.post("/users/ayse/block").is(303)
	cem.post("/settings/delete", "current", goodPassword).is(303)
	for _, page := range append(challenges, "/notifications") {
		ayse.get(page).says("can no longer be taken up").omits("declined")
	}
}

func TestBothKnowBeforehandThatATakebackUndoesTheAnswerToo(t *testing.T) {
	const warning = "answer to it would be taken back too"
	g := newSite(t).playing().play("53: 8/3 6/3")
	g.ayse.get(g.path).says("Ask to take back").omits(warning)
	g.play("15: 24/23 13/8").ayse.get(g.path).says(warning)
	g.do(g.ayse, "offer-takeback").baris.get(g.path).says("ayse asks to take back a turn. Your " + warning)
}

func TestABlockedPlayerRingsNoBellAndHasNoChallengeButton(t *testing.T) {
	g := newSite(t).timed()
	g.ayse.post("/users/baris/block").follow()
	g.ayse.get("/notifications")
	g.do(g.baris, "give-time").do(g.baris, "offer-draw").do(g.baris, "offer-takeback")
	equal(t, "unread", g.ayse.me().Unread, 0)
	for _, page := range []string{"/users/ayse", "/users?q=ay"} {
		g.baris.get(page).says("ayse").omits("/challenges/new?opponent")
	}
}

func TestAGameThatEndsBeforeBothHaveMovedIsNotRated(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	begin := func() table { return seat(ayse, baris, "rated", "on").pick(5, 3) }
	for _, g := range []table{
		begin().do(ayse, "resign"), begin().play("53: 8/3 6/3").do(baris, "resign"), begin().do(ayse, "offer-draw").do(baris, "accept-draw"),
	} {
		ayse.get(g.path).says("The ratings stay as they were").omits("Rating change")
	}
	equal(t, "ratings", ayse.rating()+" "+baris.rating(), "1500? 1500?")
}
