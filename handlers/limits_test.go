package handlers_test

import (
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestATextPastItsLimitIsRefusedAndKept(t *testing.T) {
	g := sitetest.New(t).Playing()
	message, note := strings.Repeat("🎲", 500), strings.Repeat("🎲", 2000)
	g.Ayse.Post(g.Path+"/chat", "text", message).LeadsTo(g.Path)
	g.Ayse.Post(g.Path+"/note", "text", note).LeadsTo(g.Path)
	g.Ayse.Post(g.Path+"/chat", "text", "  ").Is(422)
	sitetest.Equal(
		t,
		"message",
		g.Ayse.Post(g.Path+"/chat", "text", message+"!").Is(422).Says("1 to 500").Attribute("#message", "value"),
		message+"!",
	)
	sitetest.Equal(
		t,
		"note",
		g.Ayse.Post(g.Path+"/note", "text", note+"!").Is(422).Says("at most 2,000").Text("#note-text"),
		note+"!",
	)
}

func TestMessagesInAGameAreLimited(t *testing.T) {
	g := sitetest.New(t).Playing()
	for range 500 {
		g.Ayse.Post(g.Path+"/chat", "text", "hadi").Is(303)
	}
	g.Ayse.Post(g.Path+"/chat", "text", "hadi").Is(422).Says("at most 500 messages")
	g.Baris.Post(g.Path+"/chat", "text", "tamam").Is(303)
	sitetest.Equal(t, "latest", g.Baris.Get(g.Path).Find(".message").Length(), 20)
	sitetest.Equal(t, "all", g.Baris.Get(g.Path+"?show=all").Find(".message").Length(), 501)
}

func TestOpenChallengesAreLimited(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	var last string
	for range 200 {
		last = ayse.Post("/challenges", "listed", "on").Location()
	}
	ayse.Post("/challenges").Is(422).Says("at most 200 open invitations")
	sitetest.Equal(t, "in the lobby", ayse.Get("/lobby").Find("#lobby .item").Length(), 1)
	ayse.Post(last + "/withdraw").Is(303)
	ayse.Post("/challenges").Is(303)
}

func TestGamesInPlayAreLimited(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	hers, his := ayse.Post("/challenges").Location(), baris.Post("/challenges").Location()
	for range 500 {
		ayse.Post("/challenges", "bot", "1").Is(303)
	}
	for _, refusal := range []sitetest.Reply{
		ayse.Post("/challenges", "bot", "1"), ayse.Post("/challenges"), ayse.Post(his + "/accept"),
		baris.Post(hers + "/accept"),
	} {
		refusal.Is(422).Says("at most 500 games")
	}
}
