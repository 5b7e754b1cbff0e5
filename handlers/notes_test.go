package handlers_test

import (
	"net/http"
	"testing"
)

func TestANoteFromOnePlayersPageIsNeverSavedAsTheOthers(t *testing.T) {
	g := newSite(t).playing()
	seat := g.ayse.get(g.path).attribute("#note [name=seat]", "value")
	g.baris.post(g.path+"/note", "text", "my secret plan", "seat", seat).is(http.StatusForbidden)
	g.baris.get(g.path).omits("my secret plan")
	g.ayse.post(g.path+"/note", "text", "my secret plan", "seat", seat).follow().says("my secret plan")
}
