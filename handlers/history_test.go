package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/engine/record"
)

// listed follows the history from one page to the last, and returns its games' IDs.
func (u user) listed(page string) (ids []string) {
	u.site.t.Helper()
	for more := true; more; {
		r := u.get(page).is(http.StatusOK)
		r.find(".past a:has(.thumbnail)").Each(func(_ int, link *goquery.Selection) { ids = append(ids, path.Base(link.AttrOr("href", ""))) })
		page, more = r.find("[rel=next]").Attr("href")
	}
	return ids
}

// lost has ayse start a game, and then one of its players resign it.
func (g table) lost(by user) table {
	g.ayse.site.t.Helper()
	return g.pick(5, 3).play("53: 8/3 6/3", "15: 24/23 13/8").do(by, "resign")
}

func TestWithOverAHundredGamesNoneIsMissingFromTheHistoryOrTheDownload(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	var all, won []string
	for i := range 203 {
		g := seat(ayse, baris)
		if all = append(all, g.id); i%3 == 0 {
			won = append(won, g.pick(5, 3).do(baris, "resign").id)
		} else {
			g.do(ayse, "abort")
		}
		s.pass(time.Duration(i%7/6) * time.Millisecond) // most end in the same millisecond as another
	}
	for page, want := range map[string][]string{"": all, "?result=won&opponent=BARIS": won} {
		slices.Reverse(want)
		equal(t, "/history"+page, strings.Join(ayse.listed("/history"+page), " "), strings.Join(want, " "))
		records := 0
		for _, err := range record.Read(strings.NewReader(ayse.get(ayse.get("/history"+page).attribute("#download", "href")).body)) {
			if records++; err != nil {
				t.Fatal(err)
			}
		}
		equal(t, "records of "+page, records, len(want))
	}
}

func TestTheHistoryIsFilteredByOpponentResultKindAndDate(t *testing.T) {
	s := newSite(t)
	ayse, baris, isik := s.signUp("ayse"), s.signUp("baris"), s.signUp("Işık")
	s.wait(s.now().Truncate(day).Add(day + 23*time.Hour).Sub(s.now())) // an hour before midnight, UTC
	eve := s.now().UTC().Format(time.DateOnly)
	a := seat(ayse, baris, "rated", "on").lost(baris).id
	s.wait(2 * time.Hour)
	morrow := s.now().UTC().Format(time.DateOnly)
	b, c := seat(isik, ayse).lost(ayse).id, ayse.against(2).do(ayse, "resign").id
	for query, want := range map[string][]string{
		"": {c, b, a}, "opponent=+IŞIK": {b}, "opponent=bilgisayar": {c}, "opponent=computer-2": {c}, "opponent=computer-3": nil,
		"opponent=nobody": nil, "opponent=a+b": nil, "opponent=ayse": nil,
		"result=won": {a}, "result=lost": {c, b}, "result=drew": nil, "rated=on": {a}, "rated=off&result=&from=": {c, b},
		"to=" + eve: {a}, "from=" + morrow: {c, b}, "from=" + morrow + "&to=" + morrow + "&zone=180": {c, b, a},
	} {
		equal(t, query, strings.Join(ayse.listed("/history?"+query), " "), strings.Join(want, " "))
	}
	for query, cause := range map[string]string{"from=31.12": "“31.12” is not a date", "result=idle": "“idle”", "rated=maybe": "“rated”"} {
		ayse.get("/history?" + query).is(http.StatusUnprocessableEntity).says(cause)
		ayse.get("/history/records?" + query).is(http.StatusUnprocessableEntity).says(cause)
	}
}

func TestAProfileHasAChartAndTheScoreBetweenYouTwo(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	for _, loser := range []user{baris, baris, ayse} {
		seat(ayse, baris, "rated", "on").counted().do(loser, "resign")
		s.wait(day)
	}
	seat(baris, ayse).pick(5, 3).do(ayse, "offer-draw").do(baris, "accept-draw")
	page := ayse.get("/users/baris").says("Rating over 3 games").says("Won 2, drawn 1, lost 1")
	equal(t, "score", page.text(".score"), "2½ – 1½")
	equal(t, "points in the chart", strings.Count(page.attribute("#chart .line", "d"), "V"), 3)
	equal(t, "games between them", len(ayse.listed(page.attribute("#between", "href"))), 4)
	equal(t, "a stranger's score", s.signUp("can").get("/users/baris").find("#between").Length(), 0)
}

func TestTheLeaderboardListsActivePlayersByRating(t *testing.T) {
	s := newSite(t)
	s.visitor().get("/leaderboard").says("Nobody has finished")
	ayse, baris, can := s.signUp("ayse"), s.signUp("baris"), s.signUp("can")
	seat(ayse, baris, "rated", "on").wonInFull()
	s.wait(20 * day)
	seat(can, baris, "rated", "on").wonInFull()
	page := s.visitor().get("/leaderboard")
	equal(t, "order", page.find(".leaders .what").Text(), "aysecanbaris")
	s.wait(11 * day)
	equal(t, "active", s.visitor().get("/leaderboard").find(".leaders .what").Text(), "canbaris")
}

// Pitfall 38.
func TestADayInTheHistoryHasTheOffsetOfThatDay(t *testing.T) {
	s := newSite(t)
	ayse, baris, year := s.signUp("ayse"), s.signUp("baris"), s.now().Year()-1
	for _, month := range []time.Month{time.January, time.July} {
		s.millis.Store(time.Date(year, month, 15, 22, 30, 0, 0, time.UTC).UnixMilli())
		seat(ayse, baris).lost(baris)
	}
	for date, want := range map[string]int{"01-15": 1, "01-16": 0, "07-15": 0, "07-16": 1} {
		equal(t, date, len(ayse.listed(fmt.Sprintf("/history?zone=Europe/Berlin&from=%d-%s&to=%[1]d-%[2]s", year, date))), want)
	}
	ayse.get("/history?zone=Mars/Olympus&from=2026-01-01").is(http.StatusUnprocessableEntity).says("“Mars/Olympus” is unknown")
}

func TestTheHistoryFindsANameAsItIsShownAndAnyThatContainIt(t *testing.T) {
	s := newSite(t)
	ayse, guest := s.signUp("ayse"), s.visitor()
	for _, name := range []string{"ali", "alican", "Mehmet_Öztürk"} {
		seat(ayse, s.signUp(name)).won()
		s.pass(time.Minute)
	}
	game := guest.post(ayse.post("/challenges").location()+"/accept", "nickname", "Mehmet Öztürk").location()
	ayse.post(game + "/abort")
	for typed, want := range map[string]int{
		"ali": 2, "can": 1, `"ali"`: 1, "“ALİ”": 1, `"al"`: 0, "a*": 0, "(guest)": 0,
		"Mehmet Öztürk": 2, "mehmet  ozturk": 2, "Mehmet Öztürk (misafir)": 2, "t öz": 2, `"Mehmet_Öztürk"`: 1,
		`"Mehmet Öztürk"`: 1,
	} {
		equal(t, typed, ayse.get("/history?opponent="+url.QueryEscape(typed)).find(".game-link").Length(), want)
	}
	between := ayse.get(ayse.get("/users/ali").attribute("#between", "href"))
	equal(t, "from a profile", between.find(".game-link").Length(), 1)
}
