package main

import "testing"

func TestAReportGoesFromTheChatToASuspensionAndBack(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris, game := newGameOn(t, s)
	hakem := newPlayer(t, s, "hakem")
	s.command(t, "add-moderator", "hakem")
	baris.post(game+"/chat", "text=Merhaba")
	baris.post(game+"/chat", "text=Aptal")
	baris.visit(game)

	ayse.visit(game)
	ayse.await(".player .present")
	ayse.openSheet("chat")
	ayse.click("#report-message", "#said :checked")
	ayse.click("#send-report", "#reported")

	hakem.visit("/")
	hakem.click("#tab-me", "#moderation .count")
	hakem.click("#moderation", ".reports")
	hakem.click(".reports a", "#evidence")
	same(t, "the evidence", hakem.text("blockquote"), "Aptal")
	rule := func(deed, reason, outcome string) {
		hakem.openSheet(deed)
		hakem.fill("#"+deed+"-reason", reason)
		hakem.click("#"+deed+" [name=act]", outcome)
	}
	rule("suspend", "Hakaret", "#restore")
	baris.says("#act", "Hakaret") // on the page that he had open
	ayse.visit(game)
	ayse.says(".result", "Called off")

	rule("restore", "Ozur diledi", "#suspend")
	baris.says("#act", "restored your account")
	baris.click("#act button", "#strips:not(:has(#act))")
	baris.post(game+"/chat", "text=Pardon")
	hakem.click("#to-log", "#to-log[aria-current=page]")
	hakem.says("#acts", "baris was suspended")
}
