package notices_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/sitetest"
)

func askToBeTold(u sitetest.User) sitetest.User {
	u.Site.T.Helper()
	u.Post("/lobby/alert", "alert", "on").LeadsTo("/lobby")
	return u
}

// waitInVain has a player seek a live game for long enough that it is announced, and returns the seek's path.
func waitInVain(u sitetest.User, terms ...string) string {
	u.Site.T.Helper()
	seek := u.SeekLive("600+5", terms...)
	u.Site.Wait(6 * time.Second)
	return seek
}

// toldOf reports whether a player has a notice of a seek.
func toldOf(u sitetest.User, seek string) bool {
	return u.With("X-Unseen", "true").Get("/notifications").Find(`main [href="`+seek+`"]`).Length() > 0
}

func TestAMemberWhoAsksIsToldOfALiveSeekUntilItGoes(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, can, p := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("can"), newPushService(s)
	sitetest.Equal(t, "at first", baris.Get("/lobby").Attribute("#seek-alert", "aria-checked"), "false")
	p.subscribe(askToBeTold(baris), endpoint).Is(http.StatusNoContent)
	for _, page := range []string{"/lobby", "/settings"} {
		sitetest.Equal(t, page, baris.Get(page).Attribute("#seek-alert", "aria-checked"), "true")
	}
	seek := askToBeTold(ayse).SeekLive("600+5", "rated", "on")
	s.Wait(2 * time.Second)
	sitetest.Equal(t, "before those on the site have had their chance", toldOf(baris, seek), false)
	s.Wait(4 * time.Second)
	sitetest.Equal(t, "pushed", p.round(http.StatusCreated), "ayse wants a rated live game: 10+5 "+seek+" 0")
	sitetest.Equal(t, "the push's life", p.headers[0].Get("TTL"), "60")
	sitetest.Equal(t, "told", [3]bool{toldOf(ayse, seek), toldOf(baris, seek), toldOf(can, seek)}, [3]bool{1: true})

	can.Post(seek + "/accept").Follow()
	sitetest.Equal(t, "once it is taken", toldOf(baris, seek), false)
	sitetest.Equal(t, "unread", baris.Me().Unread, 0)
}

func TestNoPushTellsOfASeekThatCannotBeTakenAnyMore(t *testing.T) {
	for name, meanwhile := range map[string]func(seeker, told sitetest.User, seek string){
		"withdrawn":  func(seeker, _ sitetest.User, seek string) { seeker.Post(seek + "/withdraw") },
		"lapsed":     func(seeker, _ sitetest.User, _ string) { seeker.Site.Wait(time.Minute) },
		"blocked":    func(seeker, _ sitetest.User, _ string) { seeker.Post("/users/baris/block") },
		"blocking":   func(_, told sitetest.User, _ string) { told.Post("/users/ayse/block") },
		"turned off": func(_, told sitetest.User, _ string) { told.Post("/lobby/alert") },
	} {
		t.Run(name, func(t *testing.T) {
			s := sitetest.New(t)
			ayse, baris, p := s.SignUp("ayse"), askToBeTold(s.SignUp("baris")), newPushService(s)
			p.subscribe(baris, endpoint).Is(http.StatusNoContent)
			seek := waitInVain(ayse)
			sitetest.Equal(t, "told", toldOf(baris, seek), true)
			meanwhile(ayse, baris, seek)
			sitetest.Equal(t, "still told", toldOf(baris, seek), false)
			sitetest.Equal(t, "pushed", p.round(http.StatusCreated), "")
		})
	}
}

func TestNobodyIsToldOfASeekThatIsNotForThem(t *testing.T) {
	for name, before := range map[string]func(seeker, other sitetest.User){
		"blocked":  func(seeker, _ sitetest.User) { seeker.Post("/users/baris/block").Follow() },
		"blocking": func(_, other sitetest.User) { other.Post("/users/ayse/block").Follow() },
		"a bot's":  func(seeker, _ sitetest.User) { seeker.Bot() },
		"a bot": func(_, other sitetest.User) {
			other.Bot().Post("/lobby/alert", "alert", "on").Is(http.StatusForbidden)
		},
		"suspended": func(_, other sitetest.User) { other.Site.Moderator("hakem").Rule(other, "suspend") },
		"away":      func(_, other sitetest.User) { other.Post("/settings/vacation", "days", "2").Follow() },
		"playing":   func(_, other sitetest.User) { sitetest.Seat(other, other.Site.SignUp("can"), "clock", "180+3") },
		"seeking":   func(_, other sitetest.User) { other.SeekLive("180+3") },
	} {
		t.Run(name, func(t *testing.T) {
			s := sitetest.New(t)
			ayse, baris := s.SignUp("ayse"), askToBeTold(s.SignUp("baris"))
			before(ayse, baris)
			sitetest.Equal(t, "told", toldOf(baris, waitInVain(ayse)), false)
		})
	}
}

func TestOnlyASeekThatIsLiveAndAttendedIsAnnounced(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), askToBeTold(s.SignUp("baris"))
	ayse.Seek("3")
	ayse.Post("/challenges", "clock", "180+3").Follow()
	seek := ayse.SeekLive("600+5")
	ayse.Post(seek + "/leave")
	s.Wait(6 * time.Second)
	sitetest.Equal(t, "notices", baris.Me().Unread, 0)
	ayse.Post(seek + "/wait")
	s.Wait(time.Second)
	sitetest.Equal(t, "once she is back", toldOf(baris, seek), true)
}

func TestASeekTellsAFewAndNobodyIsToldOften(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, field := s.SignUp("ayse"), s.SignUp("baris"), s.Field(22)
	for _, u := range field {
		askToBeTold(u)
	}
	toldBy := func(seeker sitetest.User) (told int) {
		seek := waitInVain(seeker)
		s.Wait(time.Second)
		for _, u := range field {
			told += u.Me().Unread
		}
		seeker.Post(seek + "/withdraw").Follow()
		return told
	}
	sitetest.Equal(t, "the first seek", toldBy(ayse), 20)
	sitetest.Equal(t, "the same player's next", toldBy(ayse), 0)
	sitetest.Equal(t, "another player's", toldBy(baris), 2)
	s.Wait(model.SeekAlertRest - time.Minute)
	sitetest.Equal(t, "while all rest", toldBy(ayse), 0)
	s.Wait(time.Minute)
	sitetest.Equal(t, "after the rest", toldBy(baris), 20)
}

func TestTheWishToBeToldIsExportedAndErased(t *testing.T) {
	s := sitetest.New(t)
	baris := askToBeTold(s.SignUp("baris"))
	sitetest.Equal(t, "exported", strings.Contains(baris.Get("/settings/data").Body, `"seek_alert":{"on":true}`), true)
	id := sitetest.Must(s.DB.Players.Profile(t.Context(), "baris", 0)).ID
	baris.Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
	sitetest.Equal(t, "kept", sitetest.Must(s.DB.Challenges.SeekAlert(t.Context(), id)).On, false)
}
