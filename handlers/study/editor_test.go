package study_test

import (
	"fmt"
	"net/url"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/handlers/sitetest"
)

func TestThePositionEditorSetsUpAPositionForAnalysis(t *testing.T) {
	u := sitetest.New(t).Visitor()
	page := u.Get(u.Get("/analysis").Follow().Attribute("#edit", "href"))
	edit := func(change string) sitetest.Reply {
		return u.Get("/editor?position=" + url.QueryEscape(page.Attribute("[name=position]", "value")) + "&" + change)
	}
	edit("tool=light&at=5").Is(422).Says("All 15")
	edit("light=3&dark=3").Is(422).Says("cannot be the same")
	page = edit("do=clear")
	edit("do=analyse").Is(422)
	for _, change := range []string{
		"tool=light&at=1", "tool=light&at=1", "tool=remove&at=1", "tool=dark&at=23", "light=2&dark=4",
	} {
		page = edit(change).Is(200)
	}
	p := sitetest.Must(engine.ParsePosition(page.Attribute("[name=position]", "value")))
	sitetest.Equal(t, "pips", fmt.Sprint(p.Pips(), p.Flipped().Pips()), "1 2")
	edit("do=analyse&mover=dark").Follow().Says("2/off")
}
