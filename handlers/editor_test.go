package handlers_test

import (
	"fmt"
	"net/url"
	"testing"

	"zarsiztavla/engine"
)

func TestThePositionEditorSetsUpAPositionForAnalysis(t *testing.T) {
	u := newSite(t).visitor()
	page := u.get(u.get("/analysis").follow().attribute("#edit", "href"))
	edit := func(change string) reply {
		return u.get("/editor?position=" + url.QueryEscape(page.attribute("[name=position]", "value")) + "&" + change)
	}
	edit("tool=light&at=5").is(422).says("All 15")
	edit("light=3&dark=3").is(422).says("cannot be the same")
	page = edit("do=clear")
	edit("do=analyse").is(422)
	for _, change := range []string{"tool=light&at=1", "tool=light&at=1", "tool=remove&at=1", "tool=dark&at=23", "light=2&dark=4"} {
		page = edit(change).is(200)
	}
	p := must(engine.ParsePosition(page.attribute("[name=position]", "value")))
	equal(t, "pips", fmt.Sprint(p.Pips(), p.Flipped().Pips()), "1 2")
	edit("do=analyse&mover=dark").follow().says("2/off")
}
