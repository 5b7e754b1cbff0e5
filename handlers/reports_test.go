package handlers_test

import (
	"fmt"
	"net/http"
	"testing"
)

// Pitfall 50.
func TestAReportKeepsWhatWasSaidAndNoMoreEvenIfItsAuthorLeaves(t *testing.T) {
	s := newSite(t)
	g, mod := s.playing(), s.moderator("hakem")
	g.baris.post(g.path+"/chat", "text", "PRIVATE-HIS")
	g.ayse.post(g.path+"/chat", "text", "PRIVATE-HERS")
	g.baris.post(g.path+"/chat", "text", hostile)
	form := g.ayse.get(g.ayse.get(g.path).attribute("#report-message", "href")).omits("PRIVATE-HERS")
	for range 2 {
		g.ayse.post(g.path+"/report", "cause", "abuse", "remark", "Yine", "message", form.attribute("#said input", "value")).follow().says("has gone to the moderators")
	}
	mod.told("A report is waiting.")
	g.baris.post("/settings/delete", "current", goodPassword).is(http.StatusSeeOther)
	equal(t, "reports", mod.get("/moderation").find(".reports a").Length(), 1)
	report := mod.oldestReport()
	page := mod.get(report).says(hostile).says("baris · Abuse").says("from ayse").says("Yine").omits("PRIVATE")
	equal(t, "markup", page.find("[onerror]").Length(), 0)
	mod.get(g.path).omits("PRIVATE")
	mod.post(report+"/act", "act", "suspend", "reason", "x").is(http.StatusConflict).says("deleted")
	mod.post(report+"/act", "act", "dismiss").follow().says("closed with no action")
	g.ayse.told("has dealt with your report")
	mod.get("/moderation").says("No report is waiting")
	mod.get("/notifications").omits("A report is waiting")
	s.wait(364 * day)
	for _, status := range []int{http.StatusOK, http.StatusNotFound} {
		if err := s.db.Upkeep.Sweep(t.Context()); err != nil {
			t.Fatal(err)
		}
		s.signIn("hakem", goodPassword).by.get(report).is(status)
		s.wait(2 * day)
	}
}

func TestOnlyAnOpponentsMessageInYourOwnGameCanBeReported(t *testing.T) {
	s := newSite(t)
	g, can := s.playing(), s.signUp("can")
	other := seat(can, g.baris)
	g.ayse.post(g.path+"/chat", "text", "one")
	g.baris.post(g.path+"/chat", "text", "two")
	g.baris.post(other.path+"/chat", "text", "three")
	for _, message := range []string{"1", "3", "4", "x"} {
		equal(t, "kept", g.ayse.post(g.path+"/report", "cause", "abuse", "message", message, "remark", "Bak").is(422).text("#remark"), "Bak")
	}
	can.post(g.path+"/report", "cause", "abuse", "seat", "1", "message", "2").is(422)
	g.ayse.post(g.path+"/report", "message", "2").is(422).says("Choose what is wrong")
	g.ayse.post("/users/computer-1/report", "cause", "cheating").is(422)
	for i := range 20 {
		can.post(g.path+"/report", "cause", "cheating", "seat", "1", "remark", fmt.Sprint(i)).is(http.StatusSeeOther)
	}
	can.post("/users/baris/report", "cause", "name").is(422).says("20 reports waiting")
}

func TestAClubAndATournamentAreReportedAndRenamed(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(2), s.moderator("hakem")
	home, c := found(all[0], all[1]), organise(all).start()
	all[0].post(home+"/announce", "text", "RUDE-NEWS")
	all[1].post(home+"/report", "cause", "name").follow()
	all[1].post(c.path+"/report", "cause", "name").follow()
	mod.get(mod.oldestReport()).says("Moda Tavla").says("Salı akşamları").says("pl0: RUDE-NEWS")
	for range 2 {
		mod.post(mod.oldestReport()+"/act", "act", "retitle", "name", "Temiz", "reason", "Rude").follow().says("renamed “Temiz”")
	}
	for _, page := range []string{home, c.path, c.game(0, 1).path} {
		all[1].get(page).says("Temiz").omits("Moda Tavla").omits("Salı").omits("Kış Kupası")
	}
	all[0].get("/").says("renamed your club or tournament")
}

func TestAModeratorSeesNoReportAboutThemselvesAndCannotActOnAnother(t *testing.T) {
	s := newSite(t)
	one, other := s.moderator("hakem"), s.moderator("yargic")
	s.signUp("ayse").post("/users/hakem/report", "cause", "abuse").follow()
	report, dossier := other.oldestReport(), other.dossierOf(one)
	one.get("/moderation").says("No report is waiting")
	one.get(report).is(http.StatusNotFound)
	one.get(dossier).omits("ayse")
	one.post(dossier+"/act", "act", "rename", "name", "kral", "reason", "x").is(http.StatusForbidden)
	other.post(report+"/act", "act", "suspend", "reason", "x").is(http.StatusForbidden)
	if err := s.db.Moderation.SetModerator(t.Context(), "hakem", false); err != nil {
		t.Fatal(err)
	}
	one.get("/moderation").is(http.StatusForbidden)
	other.post(report+"/act", "act", "suspend", "reason", "x").follow().says("hakem was suspended")
}
