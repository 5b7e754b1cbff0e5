package history_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/sitetest"
)

func TestWithOverAHundredGamesNoneIsMissingFromTheHistoryOrTheDownload(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	var all, won []string
	for i := range 203 {
		g := sitetest.Seat(ayse, baris)
		if all = append(all, g.ID); i%3 == 0 {
			won = append(won, g.Pick(5, 3).Do(baris, "resign").ID)
		} else {
			g.Do(ayse, "abort")
		}
		s.Pass(time.Duration(i%7/6) * time.Millisecond) // most end in the same millisecond as another
	}
	for page, want := range map[string][]string{"": all, "?result=won&opponent=BARIS": won} {
		slices.Reverse(want)
		sitetest.Equal(t, "/history"+page, strings.Join(ayse.Listed("/history"+page), " "), strings.Join(want, " "))
		records := 0
		for _, err := range record.Read(strings.NewReader(ayse.Get(ayse.Get("/history"+page).Attribute("#download",
			"href")).Body)) {
			if records++; err != nil {
				t.Fatal(err)
			}
		}
		sitetest.Equal(t, "records of "+page, records, len(want))
	}
}

func TestTheHistoryIsFilteredByOpponentResultKindAndDate(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, isik := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("Işık")
	s.Wait(s.Now().Truncate(sitetest.Day).Add(sitetest.Day + 23*time.Hour).Sub(s.Now())) // an hour before midnight, UTC
	eve := s.Now().UTC().Format(time.DateOnly)
	a := sitetest.Seat(ayse, baris, "rated", "on").Lost(baris).ID
	s.Wait(2 * time.Hour)
	morrow := s.Now().UTC().Format(time.DateOnly)
	b, c := sitetest.Seat(isik, ayse).Lost(ayse).ID, ayse.Against(2).Do(ayse, "resign").ID
	for query, want := range map[string][]string{
		"": {c, b, a}, "opponent=+IŞIK": {b}, "opponent=bilgisayar": {c}, "opponent=computer-2": {c},
		"opponent=computer-3": nil,
		"opponent=nobody":     nil, "opponent=a+b": nil, "opponent=ayse": nil,
		"result=won": {a}, "result=lost": {c, b}, "result=drew": nil, "rated=on": {a}, "rated=off&result=&from=": {c, b},
		"to=" + eve: {a}, "from=" + morrow: {c, b}, "from=" + morrow + "&to=" + morrow + "&zone=180": {c, b, a},
	} {
		sitetest.Equal(t, query, strings.Join(ayse.Listed("/history?"+query), " "), strings.Join(want, " "))
	}
	for query, cause := range map[string]string{
		"from=31.12": "“31.12” is not a date", "result=idle": "“idle”", "rated=maybe": "“rated”",
	} {
		ayse.Get("/history?" + query).Is(http.StatusUnprocessableEntity).Says(cause)
		ayse.Get("/history/records?" + query).Is(http.StatusUnprocessableEntity).Says(cause)
	}
}

func TestAProfileHasAChartAndTheScoreBetweenYouTwo(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for _, loser := range []sitetest.User{baris, baris, ayse} {
		sitetest.Seat(ayse, baris, "rated", "on").Counted().Do(loser, "resign")
		s.Wait(sitetest.Day)
	}
	sitetest.Seat(baris, ayse).Pick(5, 3).Do(ayse, "offer-draw").Do(baris, "accept-draw")
	page := ayse.Get("/users/baris").Says("Rating over 3 games").Says("Won 2, drawn 1, lost 1")
	sitetest.Equal(t, "score", page.Text("#between .figure"), "2½ – 1½")
	sitetest.Equal(t, "points in the chart", strings.Count(page.Attribute("#chart .line", "d"), "V"), 3)
	sitetest.Equal(t, "games between them", len(ayse.Listed(page.Attribute("#between", "href"))), 4)
	sitetest.Equal(t, "a stranger's score", s.SignUp("can").Get("/users/baris").Find("#between").Length(), 0)
}

func TestTheLeaderboardListsActivePlayersByRating(t *testing.T) {
	s := sitetest.New(t)
	s.Visitor().Get("/leaderboard").Says("Nobody has finished")
	ayse, baris, can := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("can")
	sitetest.Seat(ayse, baris, "rated", "on").WonInFull()
	s.Wait(20 * sitetest.Day)
	sitetest.Seat(can, baris, "rated", "on").WonInFull()
	page := s.Visitor().Get("/leaderboard")
	sitetest.Equal(t, "order", page.Find(".leaders .what").Text(), "aysecanbaris")
	s.Wait(11 * sitetest.Day)
	sitetest.Equal(t, "active", s.Visitor().Get("/leaderboard").Find(".leaders .what").Text(), "canbaris")
}

// Pitfall 38.
func TestADayInTheHistoryHasTheOffsetOfThatDay(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, year := s.SignUp("ayse"), s.SignUp("baris"), s.Now().Year()-1
	for _, month := range []time.Month{time.January, time.July} {
		s.Millis.Store(time.Date(year, month, 15, 22, 30, 0, 0, time.UTC).UnixMilli())
		sitetest.Seat(ayse, baris).Lost(baris)
	}
	for date, want := range map[string]int{"01-15": 1, "01-16": 0, "07-15": 0, "07-16": 1} {
		sitetest.Equal(
			t,
			date,
			len(ayse.Listed(fmt.Sprintf("/history?zone=Europe/Berlin&from=%d-%s&to=%[1]d-%[2]s", year, date))),
			want,
		)
	}
	ayse.Get("/history?zone=Mars/Olympus&from=2026-01-01").
		Is(http.StatusUnprocessableEntity).
		Says("“Mars/Olympus” is unknown")
}

func TestTheHistoryFindsANameAsItIsShownAndAnyThatContainIt(t *testing.T) {
	s := sitetest.New(t)
	ayse, guest := s.SignUp("ayse"), s.Visitor()
	for _, name := range []string{"ali", "alican", "Mehmet_Öztürk"} {
		sitetest.Seat(ayse, s.SignUp(name)).Won()
		s.Pass(time.Minute)
	}
	game := guest.Post(ayse.Post("/challenges").Location()+"/accept", "nickname", "Mehmet Öztürk").Location()
	ayse.Post(game + "/abort")
	for typed, want := range map[string]int{
		"ali": 2, "can": 1, `"ali"`: 1, "“ALİ”": 1, `"al"`: 0, "a*": 0, "(guest)": 0,
		"Mehmet Öztürk": 2, "mehmet  ozturk": 2, "Mehmet Öztürk (misafir)": 2, "t öz": 2, `"Mehmet_Öztürk"`: 1,
		`"Mehmet Öztürk"`: 1,
	} {
		sitetest.Equal(t, typed, ayse.Get("/history?opponent="+url.QueryEscape(typed)).Find(".game-link").Length(), want)
	}
	between := ayse.Get(ayse.Get("/users/ali").Attribute("#between", "href"))
	sitetest.Equal(t, "from a profile", between.Find(".game-link").Length(), 1)
}
