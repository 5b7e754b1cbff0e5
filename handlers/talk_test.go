package handlers_test

import (
	"strings"
	"testing"
)

func TestChatIsForItsTwoPlayersAndStaysText(t *testing.T) {
	s := newSite(t)
	g, cem := s.playing().play("53: 8/3 6/3"), s.signUp("cem")
	const text = `<b onclick="x">şeş beş</b> &amp;`
	g.baris.post(g.path+"/chat", "text", " \x00"+text+"\r\n").leadsTo(g.path)
	equal(t, "unread", g.ayse.me().Unread, 1)
	g.ayse.with("X-Unseen", "true").get(g.path)
	equal(t, "unread after a hidden tab", g.ayse.me().Unread, 1)
	equal(t, "message", g.ayse.get(g.path).text(".message bdi"), text)
	equal(t, "unread once seen", g.ayse.me().Unread, 0)
	for _, page := range []reply{cem.get(g.path), s.visitor().get(g.path), g.ayse.get("/api" + g.path), g.ayse.get(g.path + "/record")} {
		page.omits("şeş beş")
	}
	cem.post(g.path+"/chat", "text", "hi").is(403)
	cem.post(g.path+"/note", "text", "hi").is(403)
}

func TestANoteKeepsItsLinesAndStaysText(t *testing.T) {
	g := newSite(t).playing()
	const text = "a </textarea>\n\n  b"
	g.ayse.post(g.path+"/note", "text", strings.ReplaceAll(text, "\n", "\r\n")).leadsTo(g.path)
	equal(t, "note", g.ayse.get(g.path).find("#note-text").Text(), text)
	equal(t, "the opponent's", g.baris.get(g.path).find("#note-text").Text(), "")
}

// Pitfall 33.
func TestANoteFromAStalePageKeepsWhatAnotherSaved(t *testing.T) {
	g := newSite(t).playing()
	opened := g.ayse.get(g.path).attribute("#note [name=version]", "value")
	save := func(version, text string) reply {
		return g.ayse.htmx().post(g.path+"/note", "version", version, "text", text)
	}
	save(opened, "from the phone").is(200).says("Saved.")
	save(opened, "from the laptop").says("below what another device had saved")
	equal(t, "both", g.ayse.get(g.path).find("#note-text").Text(), "from the phone\nfrom the laptop")

	save(opened, "not from the phone").says("below what another device had saved")
	g.ayse.post(g.path+"/note", "text", "play 65").is(303)
	g.ayse.post(g.path+"/note", "version", opened, "unanswered", "play 65", "text", "play 64").is(303)
	equal(t, "after a reply was lost", g.ayse.get(g.path).text("#note-text"), "play 64")

	save(g.ayse.get(g.path).attribute("#note [name=version]", "value"), "tidied")
	save(opened, strings.Repeat("x", 2000)).is(422).says("both together are over 2,000").says("tidied")
	equal(t, "after the refusal", g.ayse.get(g.path).text("#note-text"), "tidied")
}
