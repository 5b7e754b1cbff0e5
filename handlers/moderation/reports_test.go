package moderation_test

import (
	"fmt"
	"net/http"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// Pitfall 50.
func TestAReportKeepsWhatWasSaidAndNoMoreEvenIfItsAuthorLeaves(t *testing.T) {
	s := sitetest.New(t)
	g, mod := s.Playing(), s.Moderator("hakem")
	g.Baris.Post(g.Path+"/chat", "text", "PRIVATE-HIS")
	g.Ayse.Post(g.Path+"/chat", "text", "PRIVATE-HERS")
	g.Baris.Post(g.Path+"/chat", "text", sitetest.Hostile)
	form := g.Ayse.Get(g.Ayse.Get(g.Path).Attribute("#report-message", "href")).Omits("PRIVATE-HERS")
	for range 2 {
		g.Ayse.Post(g.Path+"/report", "cause", "abuse", "remark", "Yine", "message", form.Attribute("#said input", "value")).
			Follow().
			Says("has gone to the moderators")
	}
	mod.Told("A report is waiting.")
	g.Baris.Post("/settings/delete", "current", sitetest.GoodPassword).Is(http.StatusSeeOther)
	sitetest.Equal(t, "reports", mod.Get("/moderation").Find(".reports a").Length(), 1)
	report := mod.OldestReport()
	page := mod.Get(report).Says(sitetest.Hostile).Says("from ayse").Says("Yine").Omits("PRIVATE")
	sitetest.Equal(t, "about", page.Text("#evidence h2")+", "+page.Text("#reported-as"), "Abuse or spam, Name then: baris")
	sitetest.Equal(t, "markup", page.Find("[onerror]").Length(), 0)
	mod.Get(g.Path).Omits("PRIVATE")
	mod.Post(report+"/act", "act", "suspend", "reason", "x").Is(http.StatusConflict).Says("deleted")
	mod.Post(report+"/act", "act", "dismiss").Follow().Says("closed with no action")
	g.Ayse.Told("has dealt with your report")
	mod.Get("/moderation").Says("No report is waiting")
	mod.Get("/notifications").Omits("A report is waiting")
	s.Wait(364 * sitetest.Day)
	for _, status := range []int{http.StatusOK, http.StatusNotFound} {
		if err := s.DB.Upkeep.Sweep(t.Context()); err != nil {
			t.Fatal(err)
		}
		s.SignIn("hakem", sitetest.GoodPassword).By.Get(report).Is(status)
		s.Wait(2 * sitetest.Day)
	}
}

func TestOnlyAnOpponentsMessageInYourOwnGameCanBeReported(t *testing.T) {
	s := sitetest.New(t)
	g, can := s.Playing(), s.SignUp("can")
	other := sitetest.Seat(can, g.Baris)
	g.Ayse.Post(g.Path+"/chat", "text", "one")
	g.Baris.Post(g.Path+"/chat", "text", "two")
	g.Baris.Post(other.Path+"/chat", "text", "three")
	for _, message := range []string{"1", "3", "4", "x"} {
		sitetest.Equal(
			t,
			"kept",
			g.Ayse.Post(g.Path+"/report", "cause", "abuse", "message", message, "remark", "Bak").Is(422).Text("#remark"),
			"Bak",
		)
	}
	can.Post(g.Path+"/report", "cause", "abuse", "seat", "1", "message", "2").Is(422)
	g.Ayse.Post(g.Path+"/report", "message", "2").Is(422).Says("Choose what is wrong")
	g.Ayse.Post("/users/computer-1/report", "cause", "cheating").Is(422)
	for i := range 20 {
		can.Post(g.Path+"/report", "cause", "cheating", "seat", "1", "remark", fmt.Sprint(i)).Is(http.StatusSeeOther)
	}
	can.Post("/users/baris/report", "cause", "name").Is(422).Says("20 reports waiting")
}

func TestAClubAndATournamentAreReportedAndRenamed(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(2), s.Moderator("hakem")
	home, c := sitetest.Found(all[0], all[1]), sitetest.Organise(all).Start()
	all[0].Post(home+"/announce", "text", "RUDE-NEWS")
	all[1].Post(home+"/report", "cause", "name").Follow()
	all[1].Post(c.Path+"/report", "cause", "name").Follow()
	mod.Get(mod.OldestReport()).Says("Moda Tavla").Says("Salı akşamları").Says("pl0: RUDE-NEWS")
	for range 2 {
		mod.Post(mod.OldestReport()+"/act", "act", "retitle", "name", "Temiz", "reason", "Rude").
			Follow().
			Says("renamed “Temiz”")
	}
	for _, page := range []string{home, c.Path, c.Game(0, 1).Path} {
		all[1].Get(page).Says("Temiz").Omits("Moda Tavla").Omits("Salı").Omits("Kış Kupası")
	}
	all[0].Get("/").Says("renamed your club or tournament")
}

func TestAModeratorSeesNoReportAboutThemselvesAndCannotActOnAnother(t *testing.T) {
	s := sitetest.New(t)
	one, other := s.Moderator("hakem"), s.Moderator("yargic")
	s.SignUp("ayse").Post("/users/hakem/report", "cause", "abuse").Follow()
	report, dossier := other.OldestReport(), other.DossierOf(one)
	one.Get("/moderation").Says("No report is waiting")
	one.Get(report).Is(http.StatusNotFound)
	one.Get(dossier).Omits("ayse")
	one.Post(dossier+"/act", "act", "rename", "name", "kral", "reason", "x").Is(http.StatusForbidden)
	other.Post(report+"/act", "act", "suspend", "reason", "x").Is(http.StatusForbidden)
	if err := s.DB.Moderation.SetModerator(t.Context(), "hakem", false); err != nil {
		t.Fatal(err)
	}
	one.Get("/moderation").Is(http.StatusForbidden)
	other.Post(report+"/act", "act", "suspend", "reason", "x").Follow().Says("hakem was suspended")
}
