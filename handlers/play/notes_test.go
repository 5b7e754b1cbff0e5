package play_test

import (
	"net/http"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestANoteFromOnePlayersPageIsNeverSavedAsTheOthers(t *testing.T) {
	g := sitetest.New(t).Playing()
	seat := g.Ayse.Get(g.Path).Attribute("#note [name=seat]", "value")
	g.Baris.Post(g.Path+"/note", "text", "my secret plan", "seat", seat).Is(http.StatusForbidden)
	g.Baris.Get(g.Path).Omits("my secret plan")
	g.Ayse.Post(g.Path+"/note", "text", "my secret plan", "seat", seat).Follow().Says("my secret plan")
}
