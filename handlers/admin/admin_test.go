package admin_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// do sends one of an admin's forms with the right password.
func do(admin sitetest.User, path string, fields ...string) sitetest.Reply {
	admin.Site.T.Helper()
	return admin.Post(path, append(fields, "current", sitetest.GoodPassword)...)
}

// pageOf finds a member's page as an admin would.
func pageOf(admin sitetest.User, name string) string {
	admin.Site.T.Helper()
	return admin.Get("/admin/members?q="+name).Attribute("#found a", "href")
}

func asProgram(u sitetest.User) sitetest.User { return u.With("Accept", "application/json") }

func TestTheOverviewCountsEachDayAndWhoIsOnline(t *testing.T) {
	s := sitetest.New(t)
	admin, ayse, baris := s.Admin("sahip"), s.SignUp("ayse"), s.SignUp("baris")
	sitetest.Seat(ayse, baris, "days", "3")
	s.Wait(12*time.Hour - time.Second)
	sitetest.Seat(ayse, baris, "days", "3")
	s.Wait(time.Second) // It is midnight.
	s.SignUp("can")
	s.Wait(2 * time.Minute)
	ayse.Get("/")
	s.Visitor().Post("/challenges", "bot", "1").Follow()

	page := admin.Get("/admin").Is(http.StatusOK).Says("4 members").Says("3 online").Says("And 1 guest")
	for ago, want := range []string{"1 1 1", "2 2 3", "0 0 0"} {
		cells := page.Find("#days tbody tr").Eq(ago).Find("td")
		got := fmt.Sprint(cells.Eq(0).Text(), " ", cells.Eq(1).Text(), " ", cells.Eq(2).Text())
		sitetest.Equal(t, fmt.Sprint("players, games and new members, days ago: ", ago), got, want)
	}
	bars := page.Attribute("#joined-by-day path", "d")
	sitetest.Equal(t, "the last bars", bars[strings.Index(bars, "M28"):], "M28.1 3v-3h.8V3zM29.1 3v-1h.8V3z")
	sitetest.Equal(t, "online", page.Text("#online-members b"), "aysesahip")
	sitetest.Equal(t, "the disk is measured", strings.Contains(page.Text("#disk"), "Free: "), true)
}

func TestTheOverviewShowsWhatWaitsForTheEngine(t *testing.T) {
	g := sitetest.New(t).Playing()
	admin := g.Ayse.Site.Admin("sahip")
	admin.Get("/admin").Says("Reviews waiting: 0")
	g.Ayse.Post("/imports", "record", sitetest.ThrownRace).Follow()
	admin.Get("/admin").Says("Reviews waiting: 1")
}

func TestALateBackupIsRed(t *testing.T) {
	s := sitetest.New(t)
	admin := s.Admin("sahip")
	check := func(title string, red int) {
		t.Helper()
		page := admin.Get("/admin")
		sitetest.Equal(t, "the row", page.Text("#backup b"), title)
		sitetest.Equal(t, title+" in red", page.Find("#backup.alarm").Length(), red)
	}
	check("Automatic backups are off", 0)
	schedule := db.Schedule{Folder: t.TempDir(), Every: sitetest.Day, Keep: 2}
	s.Restart(handlers.Config{NoRateLimit: true, Backups: schedule})
	sitetest.Must(0, os.WriteFile(filepath.Join(schedule.Folder, db.BackupName(s.Now().Add(-time.Hour))), nil, 0o600))
	check("There is no good backup", 1)
	sitetest.Must(schedule.Run(t.Context(), s.Path, s.Now()))
	s.Wait(25 * time.Hour)
	check("Last good backup", 0)
	s.Wait(time.Second)
	check("The backup is late", 1)
	sitetest.Equal(t, "its time", admin.Get("/admin").Attribute("#backup time", "datetime"), "2025-03-03T12:00:00Z")
}

func TestEachActNeedsThePasswordAndSharesItsRateLimit(t *testing.T) {
	s := sitetest.New(t)
	admin, ayse := s.Admin("sahip"), s.SignUp("ayse")
	s.Moderator("hakem")
	do(admin, "/admin/banner", "text", "Up").Follow()
	acts := []string{
		"/admin/banner", "/admin/clear-banner", "/admin/backup", pageOf(admin, "ayse") + "/recovery",
		pageOf(admin, "ayse") + "/add-moderator", pageOf(admin, "hakem") + "/remove-moderator",
	}
	logged := admin.Get("/moderation/log").Text("#acts")
	s.BehindProxy()
	for _, act := range acts {
		refusal := admin.From("192.0.2.1").Post(act, "text", "Typed", "current", "a wrong one")
		refusal.Is(http.StatusUnprocessableEntity)
		sitetest.Equal(t, act, refusal.Text(`form[action="`+act+`"] .problem`), "That is not your current password.")
		if act == "/admin/banner" {
			sitetest.Equal(t, "what was typed", refusal.Attribute("#text", "value"), "Typed")
		}
	}
	tries, _ := sitetest.UntilRefused(func(int) sitetest.Reply { return admin.From("192.0.2.2").Post("/admin/backup") })
	sitetest.Equal(t, "wrong tries in all", len(acts)+tries, 10)
	for _, act := range acts {
		do(admin.From("192.0.2.3"), act, "text", "Typed").Is(http.StatusTooManyRequests)
	}
	sitetest.Equal(t, "the log", admin.Get("/moderation/log").Text("#acts"), logged)
	sitetest.Equal(t, "the banner", ayse.Get("/").Text("#banner"), "Up")
}

func TestAnIssuedCodeIsShownOnceAndLetsTheMemberBackIn(t *testing.T) {
	s := sitetest.New(t)
	admin, ayse := s.Admin("sahip"), s.SignUp("Ayşe")
	s.SignUp("baris")
	page := pageOf(admin, "AYS")
	stale := do(admin, page+"/recovery").Follow().Text("#issued-code .copyable")
	issued := do(admin, page+"/recovery")
	admin.Get(pageOf(admin, "baris")).Omits("issued-code")
	code := issued.Follow().Text("#issued-code .copyable")
	issued.Follow().Omits(code).Says("If you missed it")
	ayse.Get("/me").Says("An admin has issued a recovery code").Omits(code).Omits("sahip")
	admin.Get("/moderation/log").Says("was issued a recovery code").Omits(code)

	recoverWith := func(code string) sitetest.Reply {
		return s.Visitor().Post("/recover", "username", "Ayşe", "code", code, "password", "a new password")
	}
	recoverWith(stale).Is(http.StatusUnprocessableEntity)
	recoverWith(code).LeadsTo("/")
	recoverWith(code).Is(http.StatusUnprocessableEntity)
	ayse.Get("/api/me").Is(http.StatusUnauthorized)
	admin.Get("/admin/members?q=no+such").Says("Members").Omits("baris")
}

func TestAnAdminNamesAndRemovesModeratorsButCannotTouchAnAdmin(t *testing.T) {
	s := sitetest.New(t)
	admin, ayse := s.Admin("sahip"), s.SignUp("ayse")
	page := pageOf(admin, "ayse")
	for range 2 {
		do(admin, page+"/add-moderator").Follow().Says("They are a moderator now")
	}
	ayse.Get("/moderation").Is(http.StatusOK).Says("You are now a moderator")
	sitetest.Equal(t, "a moderator", asProgram(ayse).Get("/admin").Code(), "403 not_site_admin")
	do(admin, page+"/remove-moderator").Follow().Says("no longer a moderator")
	ayse.Get("/moderation").Is(http.StatusForbidden)
	log := admin.Get("/moderation/log")
	sitetest.Equal(t, "acts in the admin's name", strings.Count(log.Text("#acts small"), "sahip"), 2)

	s.Admin("ortak")
	for _, name := range []string{"ortak", "sahip"} {
		for _, act := range []string{"/recovery", "/remove-moderator"} {
			sitetest.Equal(t, name+act, do(asProgram(admin), pageOf(admin, name)+act).Code(), "403 on_admin")
		}
	}
	s.SignUp("robot").Bot()
	admin.Rule(ayse, "suspend")
	for name, want := range map[string]string{"robot": "422 bot_name", "ayse": "422 other_suspended"} {
		admin.Get(pageOf(admin, name)).Omits("add-moderator")
		sitetest.Equal(t, name, do(asProgram(admin), pageOf(admin, name)+"/add-moderator").Code(), want)
	}
	do(ayse, "/settings/delete").Follow()
	for _, nobody := range []string{page, "/admin/members/1", "/admin/members/x"} { // The first player is the computer.
		do(admin, nobody+"/recovery").Is(http.StatusNotFound)
	}
}

func TestTheBannerGoesUpAndDownAndIntoTheLog(t *testing.T) {
	s := sitetest.New(t)
	admin := s.Admin("sahip")
	banner := func(language string) string {
		return s.Visitor().With("Accept-Language", language).Get("/").Text("#banner")
	}
	do(admin, "/admin/banner", "text", sitetest.Hostile, "turkish", "Dokuzda").Follow().Says("The banner is up.")
	sitetest.Equal(t, "the banners", banner("en")+banner("tr"), sitetest.Hostile+"Dokuzda")
	do(admin, "/admin/banner", "text", " ").Is(http.StatusUnprocessableEntity)
	do(admin, "/admin/banner", "text", strings.Repeat("x", 1001)).Is(http.StatusUnprocessableEntity)
	do(admin, "/admin/banner", "turkish", "Onda").Follow()
	sitetest.Equal(t, "one in Turkish alone", banner("en"), "Onda")
	for range 2 {
		do(admin, "/admin/clear-banner").Follow().Says("The banner is down.")
	}
	sitetest.Equal(t, "no banner", banner("en")+banner("tr"), "")
	log := admin.Get("/moderation/log").Says(sitetest.Hostile + " Dokuzda")
	sitetest.Equal(t, "takings down", strings.Count(log.Text("#acts"), "took the banner down"), 1)
	admin.Get("/standing").Omits("Dokuzda")
}

func TestADownloadedBackupIsSoundAndLeavesNothingBehind(t *testing.T) {
	s := sitetest.New(t)
	admin := s.Admin("sahip")
	s.Playing()
	other := sitetest.Must(s.DB.OpenDownload(t.Context()))
	do(admin, "/admin/backup").Is(http.StatusTooManyRequests).Says("being downloaded already")
	admin.Get("/moderation/log").Omits("downloaded a backup")
	sitetest.Must(0, other.Close())

	reply := do(admin, "/admin/backup").Is(http.StatusOK)
	sitetest.Equal(t, "its name", reply.Header.Get("Content-Disposition"),
		`attachment; filename="tavla-20250303T120000.db"`)
	file := filepath.Join(t.TempDir(), "copy.db")
	sitetest.Must(0, os.WriteFile(file, []byte(reply.Body), 0o600))
	contents := sitetest.Must(db.Verify(t.Context(), file))
	sitetest.Equal(t, "accounts and games", fmt.Sprint(contents.Players, contents.Games), "3 1")
	admin.Get("/moderation/log").Says("downloaded a backup")
	sitetest.Equal(t, "copies left", len(sitetest.Must(filepath.Glob(s.Path+".download*"))), 0)

	sitetest.Must(0, os.Mkdir(s.Path+".download", 0o700)) // A site that is killed during a download leaves this.
	unlock := sitetest.Must(db.Lock(s.Path))
	sitetest.Must(0, unlock())
	sitetest.Equal(t, "copies left at the next start", len(sitetest.Must(filepath.Glob(s.Path+".download*"))), 0)
}

func TestALargeBackupDoesNotHoldUpTheNextDownload(t *testing.T) {
	s := sitetest.New(t)
	admin := s.Admin("sahip")
	s.Playing()
	file := sitetest.Must(sql.Open("sqlite", "file:"+s.Path))
	defer file.Close()
	const size = 9 << 20 // This is over what an account may download at once.
	note := strings.Repeat("x", size)
	sitetest.Must(file.Exec("INSERT INTO notes (game_id, seat, text) SELECT id, 0, ? FROM games", note))
	s.BehindProxy()
	sitetest.Equal(t, "the file is whole", len(do(admin, "/admin/backup").Is(http.StatusOK).Body) > size, true)
	admin.Get("/settings/data").Is(http.StatusOK)
}
