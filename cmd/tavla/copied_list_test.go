package main

import (
	"net/url"
	"strings"
	"testing"
)

// What a browser makes of a selection depends on the styles, so the text comes from a real one.
func TestAReviewsListOfTurnsCanBeCopiedAndImported(t *testing.T) {
	t.Parallel()
	const game = "53: 8/3 6/3 15: 24/23 13/8 41: 24/20 3/2* 34: bar/21 8/5* 43: bar/21 24/21"
	b := newBrowser(t, startServer(t))
	b.visit("/imports")
	b.visit(b.post("/imports", "record="+url.QueryEscape(game)))
	b.await(".graph")
	b.openSheet("turns")
	copied := eval[string](b,
		`(getSelection().selectAllChildren(document.querySelector(".turns")), String(getSelection()))`)
	b.visit(b.post("/imports", "record="+url.QueryEscape(copied)))
	b.openSheet("turns")
	b.says(".turns li:nth-child(5)", "43: bar/21 24/21")
	if !strings.Contains(copied, "?") {
		t.Errorf("no mark was copied: %q", copied)
	}
}
