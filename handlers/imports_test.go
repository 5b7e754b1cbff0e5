package handlers_test

import (
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const cleanRecord = `[Rules "v1"]
[First "Ayşe"]
[Second "Barış"]
[Picks "5-3"]
[Result "0-1"]

1. 53: 8/3 6/3
2. 15: 24/23 13/8
`

func (u user) upload(content string) reply {
	u.site.t.Helper()
	var body strings.Builder
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", "oyun.txt")
	fmt.Fprint(file, content)
	form.Close()
	return u.with("Content-Type", form.FormDataContentType()).send(http.MethodPost, "/imports", body.String())
}

func manyRecords(from, count int) (text string) {
	for i := range count {
		text += fmt.Sprintf("[First \"%d\"]\n53: 8/3 6/3\n", from+i)
	}
	return text
}

func TestARecordGivesTheSameImportHoweverItWasSaved(t *testing.T) {
	u := newSite(t).signUp("ayse")
	replay := u.post("/imports", "record", cleanRecord).location()
	equal(t, "record", u.get(u.get(replay).says("Barış won").attribute("[download]", "href")).body, cleanRecord)
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1254} {
		saved, _ := e.NewEncoder().String("Cuma maçı\r\n\r\n" + strings.ReplaceAll(strings.TrimSpace(cleanRecord), "\n", "\r\n"))
		u.upload(saved).leadsTo(replay)
	}
	u.post("/imports", "record", "[25.12.2026 18:30] Ayşe: "+cleanRecord).leadsTo(replay)
	equal(t, "kept", u.get("/imports").find(".list li").Length(), 1)
}

func TestAFaultNamesItsLineInEitherLanguageAndKeepsWhatWasPasted(t *testing.T) {
	u := newSite(t).signUp("ayse")
	for pasted, want := range map[string][2]string{
		"\n" + cleanRecord + "3. 61: 13/7":                             {"Line 10, turn 3, “61: 13/7”: Both numbers", "Satır 10, tur 3, “61: 13/7”: İki sayı"},
		cleanRecord + "3. 61: 13/7 13/12":                              {"Line 9, turn 3: 13/12: a point", "Satır 9, tur 3: 13/12:"},
		cleanRecord + "5. 61: 13/7 8/7":                                {"Line 9: Turn 3 is missing: the turn here is numbered 5.", "Satır 9: 3. tur eksik"},
		"1. 53: 8/3 6/3 15: 24/23 13/8\n2. 61: 13/7 8/7 21: 13/11 6/1": {"Line 2, turn 4", "Satır 2, tur 4"},
		`[Rules "</textarea>"]`:                                        {"Line 1, “</textarea>”: These rules are unknown", "Bu kurallar bilinmiyor"},
		`[Position "//8AAAAAAAAAAA:65"]`:                               {"more than 15", "15'ten fazla"},
		`[Event "x"]`:                                                  {"no turns and no position", "ne bir tur var ne de bir konum"},
		"merhaba":                                                      {"no game here", "oyun yok"},
	} {
		for i, language := range []string{"en", "tr"} {
			refused := u.with("Accept-Language", language).post("/imports", "record", pasted).is(http.StatusUnprocessableEntity).says(want[i])
			equal(t, "kept", refused.find("textarea").Text(), pasted)
		}
	}
	equal(t, "imports", u.get("/imports").find(".list li").Length(), 0)
}

func TestAPositionAloneLeadsToTheAnalysisBoard(t *testing.T) {
	u := newSite(t).visitor()
	for _, pasted := range []string{"4HPwATDgc/ABMA:21\r\n", "4HPwATDgc/ABMA: 2-1", `[Position "4HPwATDgc/ABMA:21"]`} {
		u.post("/imports", "record", pasted).leadsTo("/analysis/4HPwATDgc_ABMA:21")
		u.upload("\ufeff" + pasted).leadsTo("/analysis/4HPwATDgc_ABMA:21")
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split("4HPwATDgc/ABMA:21", ""), "\x00") + "\x00"
	u.upload(utf16).leadsTo("/analysis/4HPwATDgc_ABMA:21")
	u.post("/imports", "record", "4HPwATDgc/ABMA:66").is(http.StatusUnprocessableEntity).says("cannot be the same")
}

func TestImportsHaveLimitsAndAreKeptAllOrNone(t *testing.T) {
	u := newSite(t).signUp("ayse")
	u.upload(strings.Repeat("\n", 1536<<10)).is(http.StatusRequestEntityTooLarge).says("1.5 MB")
	u.upload(manyRecords(0, 501)).is(http.StatusUnprocessableEntity).says("at most 500 games")
	u.upload(manyRecords(0, 499)).leadsTo("/imports#imported")
	refused := u.upload(manyRecords(499, 2)).is(http.StatusUnprocessableEntity).says("at most 500 imported")
	equal(t, "kept", refused.find(".list li").Length(), 499)
}

func TestTheSitesOwnDownloadOfManyGamesIsImported(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	for i := range 120 {
		seat(ayse, baris).pick(5, 3).rush(i%3).do(baris, "resign")
		s.wait(day) // or the games would be alike, and kept once
	}
	equal(t, "kept", ayse.upload(ayse.get("/history/records").body).leadsTo("/imports#imported").by.get("/imports").find(".list li").Length(), 120)
}

func TestAGuestsImportGoesWithThemAndOnlyTheyCanDeleteIt(t *testing.T) {
	s := newSite(t)
	guest := s.visitor()
	replay := guest.post("/imports", "record", cleanRecord).location()
	drop := guest.get(replay).attribute("#drop-import form", "action")
	s.signUp("baris").post(drop).is(http.StatusForbidden)
	guest.post("/signup", "username", "ayse", "password", goodPassword).leadsTo("/")
	guest.get("/imports").says("Ayşe – Barış")
	guest.post(drop).follow().omits("Barış")
	s.review()
	guest.get(replay).is(http.StatusNotFound)
}
