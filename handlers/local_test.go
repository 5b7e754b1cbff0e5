package handlers_test

import (
	"strconv"
	"strings"
	"testing"
)

func TestOnOneDeviceTheFirstPickIsNeitherShownNorInTheAddress(t *testing.T) {
	visitor := newSite(t).visitor()
	pages := map[string]reply{}
	for _, n := range []string{"2", "6"} {
		pages[n] = visitor.post("/local/-/pick", "number", n).is(200).says("Dark: pick")
		equal(t, "carried", pages[n].attribute("[name=locked]", "value"), n)
		equal(t, "address", pages[n].attribute("#address", "value"), "/local/-")
	}
	equal(t, "what shows", pages["2"].text("body"), pages["6"].text("body"))
	visitor.post("/local/-/pick", "locked", "6", "number", "6").leadsTo("/local/66-").follow().says("You both picked 6")
	visitor.post("/local/66-/pick", "number", "6").is(422)
	visitor.post("/local/66-/pick", "locked", "2", "number", "4").leadsTo("/local/6624-").follow().says("Dark to move")
}

func TestAGameOnOneDeviceIsJudgedLikeAnyOther(t *testing.T) {
	visitor, path := newSite(t).visitor(), "/local/53-"
	visitor.post(path+"/turn", "ply", "0", "turn", "53: 8/3").is(422).says("Both numbers")
	visitor.post(path+"/turn", "ply", "0", "turn", "53: 8/3 6/3").leadsTo("/local/53-5idgd")
	turns := circling()
	before := path
	for ply, turn := range turns {
		before, path = path, visitor.post(path+"/turn", "ply", strconv.Itoa(ply), "turn", turn).location()
	}
	equal(t, "taking back", visitor.get(path).says("third time").attribute("#take-back", "href"), before)
	visitor.get(path + "/record").says(`[Result "1/2-1/2"]`).says(turns[len(turns)-1])
}

func TestAnAddressThatIsNoGameIsNotFound(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, game := range []string{"53", "5-", "57-", "5342-", "-5idgd", "53-5id", "53-5idgdx", "53-3idgd", "53-5ID", "ş-", "53-" + strings.Repeat("5", 9000)} {
		visitor.get("/local/" + game).is(404)
	}
}
