package handlers_test

import (
	"strings"
	"testing"
)

func TestATextPastItsLimitIsRefusedAndKept(t *testing.T) {
	g := newSite(t).playing()
	message, note := strings.Repeat("🎲", 500), strings.Repeat("🎲", 2000)
	g.ayse.post(g.path+"/chat", "text", message).leadsTo(g.path)
	g.ayse.post(g.path+"/note", "text", note).leadsTo(g.path)
	g.ayse.post(g.path+"/chat", "text", "  ").is(422)
	equal(t, "message", g.ayse.post(g.path+"/chat", "text", message+"!").is(422).says("1 to 500").attribute("#message", "value"), message+"!")
	equal(t, "note", g.ayse.post(g.path+"/note", "text", note+"!").is(422).says("at most 2,000").text("#note-text"), note+"!")
}

func TestMessagesInAGameAreLimited(t *testing.T) {
	g := newSite(t).playing()
	for range 500 {
		g.ayse.post(g.path+"/chat", "text", "hadi").is(303)
	}
	g.ayse.post(g.path+"/chat", "text", "hadi").is(422).says("at most 500 messages")
	g.baris.post(g.path+"/chat", "text", "tamam").is(303)
	equal(t, "latest", g.baris.get(g.path).find(".message").Length(), 20)
	equal(t, "all", g.baris.get(g.path+"?show=all").find(".message").Length(), 501)
}

func TestOpenChallengesAreLimited(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	var last string
	for range 200 {
		last = ayse.post("/challenges", "listed", "on").location()
	}
	ayse.post("/challenges").is(422).says("at most 200 open challenges")
	equal(t, "in the lobby", ayse.get("/lobby").find("#lobby .item").Length(), 1)
	ayse.post(last + "/withdraw").is(303)
	ayse.post("/challenges").is(303)
}

func TestGamesInPlayAreLimited(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	hers, his := ayse.post("/challenges").location(), baris.post("/challenges").location()
	for range 500 {
		ayse.post("/challenges", "bot", "1").is(303)
	}
	for _, refusal := range []reply{ayse.post("/challenges", "bot", "1"), ayse.post("/challenges"), ayse.post(his + "/accept"), baris.post(hers + "/accept")} {
		refusal.is(422).says("at most 500 games")
	}
}
