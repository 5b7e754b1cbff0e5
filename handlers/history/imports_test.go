package history_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"zarsiztavla/handlers/sitetest"
)

func manyRecords(from, count int) (text string) {
	for i := range count {
		text += fmt.Sprintf("[First \"%d\"]\n53: 8/3 6/3\n", from+i)
	}
	return text
}

func TestARecordGivesTheSameImportHoweverItWasSaved(t *testing.T) {
	u := sitetest.New(t).SignUp("ayse")
	replay := u.Post("/imports", "record", sitetest.CleanRecord).Location()
	sitetest.Equal(
		t,
		"record",
		u.Get(u.Get(replay).Says("Barış won").Attribute("[download]", "href")).Body,
		sitetest.CleanRecord,
	)
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1254,
	} {
		saved, _ := e.NewEncoder().
			String("Cuma maçı\r\n\r\n" + strings.ReplaceAll(strings.TrimSpace(sitetest.CleanRecord), "\n", "\r\n"))
		u.Upload(saved).LeadsTo(replay)
	}
	u.Post("/imports", "record", "[25.12.2026 18:30] Ayşe: "+sitetest.CleanRecord).LeadsTo(replay)
	sitetest.Equal(t, "kept", u.Get("/imports").Find("#imported + ul li").Length(), 1)
}

func TestAFaultNamesItsLineInEitherLanguageAndKeepsWhatWasPasted(t *testing.T) {
	u := sitetest.New(t).SignUp("ayse")
	for pasted, want := range map[string][2]string{
		"\n" + sitetest.CleanRecord + "3. 61: 13/7": {
			"Line 10, turn 3, “61: 13/7”: Both numbers", "Satır 10, tur 3, “61: 13/7”: İki sayı",
		},
		sitetest.CleanRecord + "3. 61: 13/7 13/12": {
			"Line 9, turn 3: 13/12: a point", "Satır 9, tur 3: 13/12:",
		},
		sitetest.CleanRecord + "5. 61: 13/7 8/7": {
			"Line 9: Turn 3 is missing: the turn here is numbered 5.", "Satır 9: 3. tur eksik",
		},
		"1. 53: 8/3 6/3 15: 24/23 13/8\n2. 61: 13/7 8/7 21: 13/11 6/1": {"Line 2, turn 4", "Satır 2, tur 4"},
		`[Rules "</textarea>"]`: {
			"Line 1, “</textarea>”: These rules are unknown", "Bu kurallar bilinmiyor",
		},
		`[Position "//8AAAAAAAAAAA:65"]`: {"more than 15", "15'ten fazla"},
		`[Event "x"]`: {
			"no turns and no position", "ne bir tur var ne de bir konum",
		},
		"merhaba": {"no game here", "oyun yok"},
	} {
		for i, language := range []string{"en", "tr"} {
			refused := u.With("Accept-Language", language).
				Post("/imports", "record", pasted).
				Is(http.StatusUnprocessableEntity).
				Says(want[i])
			sitetest.Equal(t, "kept", refused.Find("textarea").Text(), pasted)
		}
	}
	sitetest.Equal(t, "imports", u.Get("/imports").Find("#imported + ul li").Length(), 0)
}

func TestAPositionAloneLeadsToTheAnalysisBoard(t *testing.T) {
	u := sitetest.New(t).Visitor()
	for _, pasted := range []string{"4HPwATDgc/ABMA:21\r\n", "4HPwATDgc/ABMA: 2-1", `[Position "4HPwATDgc/ABMA:21"]`} {
		u.Post("/imports", "record", pasted).LeadsTo("/analysis/4HPwATDgc_ABMA:21")
		u.Upload("\ufeff" + pasted).LeadsTo("/analysis/4HPwATDgc_ABMA:21")
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split("4HPwATDgc/ABMA:21", ""), "\x00") + "\x00"
	u.Upload(utf16).LeadsTo("/analysis/4HPwATDgc_ABMA:21")
	u.Post("/imports", "record", "4HPwATDgc/ABMA:66").Is(http.StatusUnprocessableEntity).Says("cannot be the same")
}

func TestImportsHaveLimitsAndAreKeptAllOrNone(t *testing.T) {
	u := sitetest.New(t).SignUp("ayse")
	u.Upload(strings.Repeat("\n", 1536<<10)).Is(http.StatusRequestEntityTooLarge).Says("1.5 MB")
	u.Upload(manyRecords(0, 501)).Is(http.StatusUnprocessableEntity).Says("at most 500 games")
	u.Upload(manyRecords(0, 499)).LeadsTo("/imports#imported")
	refused := u.Upload(manyRecords(499, 2)).Is(http.StatusUnprocessableEntity).Says("at most 500 imported")
	sitetest.Equal(t, "kept", refused.Find("#imported + ul li").Length(), 499)
}

func TestTheSitesOwnDownloadOfManyGamesIsImported(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for i := range 120 {
		sitetest.Seat(ayse, baris).Pick(5, 3).Rush(i%3).Do(baris, "resign")
		s.Wait(sitetest.Day) // or the games would be alike, and kept once
	}
	sitetest.Equal(
		t,
		"kept",
		ayse.Upload(ayse.Get("/history/records").Body).
			LeadsTo("/imports#imported").
			By.Get("/imports").
			Find("#imported + ul li").
			Length(),
		120,
	)
}

func TestAGuestsImportGoesWithThemAndOnlyTheyCanDeleteIt(t *testing.T) {
	s := sitetest.New(t)
	guest := s.Visitor()
	replay := guest.Post("/imports", "record", sitetest.CleanRecord).Location()
	drop := guest.Get(replay).Attribute("#drop-import form", "action")
	s.SignUp("baris").Post(drop).Is(http.StatusForbidden)
	guest.Post("/signup", "username", "ayse", "password", sitetest.GoodPassword).LeadsTo("/")
	guest.Get("/imports").Says("Ayşe – Barış")
	guest.Post(drop).Follow().Omits("Barış")
	s.Review()
	guest.Get(replay).Is(http.StatusNotFound)
}
