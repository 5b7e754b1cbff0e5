package play_test

import (
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestOnOneDeviceTheFirstPickIsNeitherShownNorInTheAddress(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	pages := map[string]sitetest.Reply{}
	for _, n := range []string{"2", "6"} {
		pages[n] = visitor.Post("/local/-/pick", "number", n).Is(200).Says("Dark: pick")
		sitetest.Equal(t, "carried", pages[n].Attribute("[name=locked]", "value"), n)
		sitetest.Equal(t, "address", pages[n].Attribute("#address", "value"), "/local/-")
	}
	sitetest.Equal(t, "what shows", pages["2"].Text("body"), pages["6"].Text("body"))
	visitor.Post("/local/-/pick", "locked", "6", "number", "6").LeadsTo("/local/66-").Follow().Says("You both picked 6")
	visitor.Post("/local/66-/pick", "number", "6").Is(422)
	visitor.Post("/local/66-/pick", "locked", "2", "number", "4").LeadsTo("/local/6624-").Follow().Says("Dark to move")
}

func TestAGameOnOneDeviceIsJudgedLikeAnyOther(t *testing.T) {
	visitor, path := sitetest.New(t).Visitor(), "/local/53-"
	visitor.Post(path+"/turn", "ply", "0", "turn", "53: 8/3").Is(422).Says("Both numbers")
	visitor.Post(path+"/turn", "ply", "0", "turn", "53: 8/3 6/3").LeadsTo("/local/53-5idgd")
	turns := circling()
	before := path
	for ply, turn := range turns {
		before, path = path, visitor.Post(path+"/turn", "ply", strconv.Itoa(ply), "turn", turn).Location()
	}
	sitetest.Equal(t, "taking back", visitor.Get(path).Says("third time").Attribute("#take-back", "href"), before)
	visitor.Get(path + "/record").Says(`[Result "1/2-1/2"]`).Says(turns[len(turns)-1])
}

func TestAnAddressThatIsNoGameIsNotFound(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	for _, game := range []string{
		"53", "5-", "57-", "5342-", "-5idgd", "53-5id", "53-5idgdx", "53-3idgd", "53-5ID", "ş-",
		"53-" + strings.Repeat("5", 9000),
	} {
		visitor.Get("/local/" + game).Is(404)
	}
}
