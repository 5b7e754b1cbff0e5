package play_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/sitetest"
)

// knownEnding is a whole game under Tournament rules, from the picks 5 and 3. They were generated
// to reach every kind of ending, and are not good play.
type knownEnding struct {
	Turns                    []string
	Position, Result, Reason string
	Mars                     bool
}

var knownEndings = sync.OnceValue(func() (all []knownEnding) {
	file := sitetest.Must(os.Open("testdata/v2-endings.jsonl.gz"))
	defer file.Close()
	for lines := json.NewDecoder(sitetest.Must(gzip.NewReader(file))); lines.More(); {
		var game knownEnding
		if err := lines.Decode(&game); err != nil {
			panic(err)
		}
		all = append(all, game)
	}
	return all
})

// endingBy is the turns of the shortest known game that ends that way.
func endingBy(reason, result string, mars bool) []string {
	games := slices.DeleteFunc(
		slices.Clone(knownEndings()),
		func(e knownEnding) bool { return e.Reason != reason || e.Result != result || e.Mars != mars },
	)
	return slices.MinFunc(games, func(a, b knownEnding) int { return len(a.Turns) - len(b.Turns) }).Turns
}

// lostByItsLastTurn is the turns of a known game whose last mover loses by the count.
func lostByItsLastTurn(reason string) []string {
	return knownEndings()[slices.IndexFunc(knownEndings(), func(e knownEnding) bool {
		return e.Reason == reason && e.Result == []string{"1-0", "0-1"}[len(e.Turns)%2]
	})].Turns
}

func tournamentRulesGame(s *sitetest.Site) sitetest.Game {
	s.T.Helper()
	return sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "rules", "v2").Pick(5, 3)
}

func TestEachKnownGameEndsAsItSaysAndNotATurnEarlier(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	sitetest.Equal(t, "games", len(knownEndings()), 28)
	for i, known := range knownEndings() {
		last := len(known.Turns) - 1
		g := sitetest.Seat(ayse, baris, "rules", "v2").Pick(5, 3).Play(known.Turns[:last]...)
		sitetest.Equal(t, fmt.Sprint("a turn before the end of game ", i), g.State().Status, "playing")
		end := g.Play(known.Turns[last]).State()
		winner := map[string]string{"1-0": "ayse", "0-1": "baris"}[known.Result]
		sitetest.Equal(
			t,
			fmt.Sprint("game ", i),
			fmt.Sprintln(end.Status, end.Position, end.Winner, end.Reason, end.Mars),
			fmt.Sprintln("finished", known.Position, winner, known.Reason, known.Mars),
		)

		written := ayse.Get(g.Path + "/record").
			Says(`[Rules "v2"]`).
			Says(`[Result "` + known.Result + `"] [Reason "` + known.Reason + `"]`).
			Body
		for read, err := range record.Read(strings.NewReader(written)) {
			sitetest.Equal(t, "its record, read and written again", sitetest.Must(read, err).String(), written)
		}
	}
}

func TestTheCountdownIsQuietAndThenPlainAndTheResultHasItsFigures(t *testing.T) {
	turns := endingBy("no-progress", "1-0", false)
	end := len(turns)
	g := tournamentRulesGame(sitetest.New(t)).Play(turns[:4]...)
	g.Ayse.Get(g.Path).Omits("countdown")
	sitetest.Equal(t, "quiet before any checker is off", g.State().Quiet, nil)

	g.Play(turns[4 : end-11]...)
	sitetest.Equal(t, "quiet", *g.State().Quiet, 39)
	sitetest.Equal(
		t,
		"quietly",
		g.Ayse.Get(g.Path).Text(".countdown:not(.loud, [data-news])"),
		"Count in 11 turns. You would win",
	)
	g.Play(turns[end-11])
	sitetest.Equal(
		t,
		"plainly",
		g.Baris.Get(g.Path).Says("Unless a checker is borne off in 10 turns").Text(".countdown.loud[data-news]"),
		"Count in 10 turns. They would win",
	)
	g.Baris.Get("/").Says("Count in 10 turns")
	g.Baris.With("Accept-Language", "tr").Get(g.Path).Says("Sayıma 10 tur")

	p := sitetest.Must(engine.ParsePosition(g.Play(turns[end-10:]...).State().Position))
	off := []int{p.Checkers(engine.Off), p.Flipped().Checkers(engine.Off)}
	figures := fmt.Sprint("more checkers off: ", slices.Max(off), "–", slices.Min(off))
	g.Ayse.Get(g.Path).
		Says("No checker was borne off for 50 turns. The count decided. You have " + figures).
		Omits("countdown")
	g.Baris.Get("/history").Says("You lost").Says("No checker was borne off for 50 turns")
	g.Baris.Get(g.Path + "/replay/" + strconv.Itoa(end)).Says("ayse has " + figures)
	g.Baris.Get(g.Path + "/replay/" + strconv.Itoa(end-3)).Says("Count in 3 turns")
	analysis := g.Baris.Get(g.Path+"/replay/"+strconv.Itoa(end-3)).Attribute("#analyse", "href")
	g.Baris.Get(analysis).Says("Count in 3 turns")
}

func TestTheLastThirtyTurnsBeforeTheLimitAreCountedDown(t *testing.T) {
	turns := endingBy("turn-limit", "1/2-1/2", false)
	g := tournamentRulesGame(sitetest.New(t)).Play(turns[:269]...)
	g.Ayse.Get(g.Path).Omits("countdown")
	g.Play(turns[269]).Ayse.Get(g.Path).Says("Count in 30 turns").Says("In 30 turns the game reaches 300")
	g.Ayse.Get(g.Path + "/plan").Follow().Says("Count in 30 turns")
	g.Play(turns[270:299]...)
	g.Baris.Post(g.Path+"/turn", "ply", "299", "turn", turns[299], "wary", "on").
		Is(422).
		Says("This is the 300th turn. The count would draw the game.")
	g.Play(turns[299]).Ayse.Get(g.Path).Says("300 turns were played").Says("are both equal")
}

func TestATurnThatWouldLoseByTheCountAsksFirstAndIsNeverPlayedForAPlayer(t *testing.T) {
	for _, reason := range []string{"repetition", "turn-limit"} {
		t.Run(reason, func(t *testing.T) {
			turns := lostByItsLastTurn(reason)
			last := len(turns) - 1
			g := tournamentRulesGame(sitetest.New(t)).Play(turns[:last-1]...)
			loser, p := g.Mover(last), sitetest.Must(engine.ParsePosition(g.State().Position))
			theirs := sitetest.Must(p.ParseTurn(turns[last-1]))
			line := game.Pack([]engine.Turn{theirs, sitetest.Must(p.Play(theirs).ParseTurn(turns[last]))})
			loser.Get(fmt.Sprint(g.Path, "/plan/", last-1, "-", line)).
				Says("This line ends the game.").
				Says("it will not be played for you")
			loser.Post(g.Path+"/add-plan", "line", string(line)).LeadsTo(g.Path)
			sitetest.Equal(t, "ply after the plan's first turn", g.Play(turns[last-1]).State().Ply, last)

			asked := loser.Post(g.Path+"/turn", "ply", strconv.Itoa(last), "turn", turns[last], "wary", "on").
				Is(http.StatusUnprocessableEntity)
			asked.Says("You would lose by the count.").Says("Play it and lose")
			sitetest.Equal(t, "status", g.State().Status, "playing")
			g.Turn(loser, last, asked.Attribute("#would-draw [name=turn]", "value")).Follow().Says("You lost")
		})
	}
}

func TestATakebackOfTheTurnThatBoreOffRestoresTheCount(t *testing.T) {
	turns := endingBy("no-progress", "1-0", false)
	boreOff := len(turns) - engine.MaxQuiet - 1
	g := tournamentRulesGame(sitetest.New(t)).Play(turns[:boreOff]...)
	quiet := func() string { return string(sitetest.Must(json.Marshal(g.State().Quiet))) }
	before := quiet()
	g.Play(turns[boreOff])
	sitetest.Equal(t, "after a checker off", quiet(), "0")
	g.Do(g.Mover(boreOff), "offer-takeback").Do(g.Mover(boreOff+1), "accept-takeback")
	sitetest.Equal(t, "after the takeback", quiet(), before)
}

func TestAStalledClassicGameSaysSoAndOffersWaysOut(t *testing.T) {
	turns := endingBy("no-progress", "1-0", false)
	g := sitetest.New(t).Playing().Play(turns[:len(turns)-1]...)
	g.Ayse.Get(g.Path).Omits("stalled").Omits("countdown")
	g.Ayse.Post(g.Path+"/rematch", "rules", "v2").Is(http.StatusConflict)

	page := g.Play(turns[len(turns)-1]).Ayse.Get(g.Path).Says("No checker has been borne off for 50 turns")
	sitetest.Equal(t, "it goes on", g.State().Status, "playing")
	sitetest.Equal(t, "ways out", page.Text("#stalled button"), "Offer a drawRematch under Tournament rules")
	g.Ayse.Post(g.Path+"/rematch", "rules", "v2").LeadsTo(g.Path)
	offer := g.Baris.Get(g.Path).Says("ayse offers a rematch Tournament rules")
	rematch := sitetest.Game{
		Ayse: g.Ayse,
		Path: g.Baris.Post(offer.Attribute(`#rematch [action$="/accept"]`, "action")).Location(),
	}
	sitetest.Equal(t, "the rematch's rules", rematch.State().Rules, "v2")
	sitetest.Equal(t, "the stalled game's rules", g.State().Rules, "v1")
}

func TestTheComputerIsAGoodSportInAStalledClassicGame(t *testing.T) {
	stall := func(t *testing.T, result string) sitetest.Game {
		s := sitetest.New(t)
		g := sitetest.Game{Ayse: s.SignUp("ayse")}
		for g.Path == "" || g.State().ToMove != "computer-1" { // so that it starts, against a 3
			g.Path = g.Ayse.Post("/challenges", "bot", "1").Location()
			g.Ayse.Post(g.Path+"/pick", "number", "3").LeadsTo(g.Path)
		}
		id := game.ID(strings.TrimPrefix(g.Path, "/games/"))
		computer := sitetest.Must(s.DB.Players.Profile(t.Context(), "computer-1", 0)).ID
		for ply, turn := range endingBy("no-progress", result, false) {
			if ply%2 == 1 {
				g.Turn(g.Ayse, ply, turn).LeadsTo(g.Path)
			} else if err := s.DB.Act(t.Context(), id, computer, game.Play{Turn: turn, Ply: ply}); err != nil {
				t.Fatal(err)
			}
		}
		g.HandOver()
		s.Computer()
		return g
	}
	t.Run("behind", func(t *testing.T) {
		g := stall(t, "0-1")
		page := g.Ayse.Get(g.Path).Says("Computer (Novice) resigned").Says("the count would have gone against it")
		sitetest.Equal(t, "the way on", page.Attribute(".result [name=rules]", "value"), "v2")
	})
	t.Run("ahead", func(t *testing.T) {
		g := stall(t, "1-0")
		g.Ayse.Get(g.Path).Says("Computer (Novice) offers a draw")
		sitetest.Equal(t, "reason", g.Do(g.Ayse, "accept-draw").State().Reason, "agreement")
	})
}

func TestARematchDeclinedInAStallCanBeOfferedOnceTheGameIsOver(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing().Play(endingBy("no-progress", "1-0", false)...)
	g.Ayse.Post(g.Path+"/rematch", "rules", "v2").LeadsTo(g.Path)
	g.Baris.Post(g.Baris.Get(g.Path).Attribute(`#rematch [action$="/decline"]`, "action")).Location()
	g.Ayse.Post(g.Path+"/rematch", "rules", "v2").Is(http.StatusConflict)
	s.Wait(time.Minute)
	g.Do(g.Baris, "resign").Do(g.Ayse, "rematch").Baris.Get(g.Path).Says("ayse offers a rematch Classic")
}
