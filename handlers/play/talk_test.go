package play_test

import (
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestChatIsForItsTwoPlayersAndStaysText(t *testing.T) {
	s := sitetest.New(t)
	g, cem := s.Playing().Play("53: 8/3 6/3"), s.SignUp("cem")
	const text = `<b onclick="x">şeş beş</b> &amp;`
	g.Baris.Post(g.Path+"/chat", "text", " \x00"+text+"\r\n").LeadsTo(g.Path)
	sitetest.Equal(t, "unread", g.Ayse.Me().Unread, 1)
	g.Ayse.With("X-Unseen", "true").Get(g.Path)
	sitetest.Equal(t, "unread after a hidden tab", g.Ayse.Me().Unread, 1)
	sitetest.Equal(t, "message", g.Ayse.Get(g.Path).Text(".message bdi"), text)
	sitetest.Equal(t, "unread once seen", g.Ayse.Me().Unread, 0)
	for _, page := range []sitetest.Reply{
		cem.Get(g.Path), s.Visitor().Get(g.Path), g.Ayse.Get("/api" + g.Path), g.Ayse.Get(g.Path + "/record"),
	} {
		page.Omits("şeş beş")
	}
	cem.Post(g.Path+"/chat", "text", "hi").Is(403)
	cem.Post(g.Path+"/note", "text", "hi").Is(403)
}

func TestANoteKeepsItsLinesAndStaysText(t *testing.T) {
	g := sitetest.New(t).Playing()
	const text = "a </textarea>\n\n  b"
	g.Ayse.Post(g.Path+"/note", "text", strings.ReplaceAll(text, "\n", "\r\n")).LeadsTo(g.Path)
	sitetest.Equal(t, "note", g.Ayse.Get(g.Path).Find("#note-text").Text(), text)
	sitetest.Equal(t, "the opponent's", g.Baris.Get(g.Path).Find("#note-text").Text(), "")
}

// Pitfall 33.
func TestANoteFromAStalePageKeepsWhatAnotherSaved(t *testing.T) {
	g := sitetest.New(t).Playing()
	opened := g.Ayse.Get(g.Path).Attribute("#note [name=version]", "value")
	save := func(version, text string) sitetest.Reply {
		return g.Ayse.HTMX().Post(g.Path+"/note", "version", version, "text", text)
	}
	save(opened, "from the phone").Is(200).Says("Saved.")
	save(opened, "from the laptop").Says("below what another device had saved")
	sitetest.Equal(t, "both", g.Ayse.Get(g.Path).Find("#note-text").Text(), "from the phone\nfrom the laptop")

	save(opened, "not from the phone").Says("below what another device had saved")
	g.Ayse.Post(g.Path+"/note", "text", "play 65").Is(303)
	g.Ayse.Post(g.Path+"/note", "version", opened, "unanswered", "play 65", "text", "play 64").Is(303)
	sitetest.Equal(t, "after a reply was lost", g.Ayse.Get(g.Path).Text("#note-text"), "play 64")

	save(g.Ayse.Get(g.Path).Attribute("#note [name=version]", "value"), "tidied")
	save(opened, strings.Repeat("x", 2000)).Is(422).Says("both together are over 2,000").Says("tidied")
	sitetest.Equal(t, "after the refusal", g.Ayse.Get(g.Path).Text("#note-text"), "tidied")
}
