package handlers_test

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
)

// knownEnding is a whole game under Tournament rules, from the picks 5 and 3. They were generated
// to reach every kind of ending, and are not good play.
type knownEnding struct {
	Turns                    []string
	Position, Result, Reason string
	Mars                     bool
}

var knownEndings = sync.OnceValue(func() (all []knownEnding) {
	file := must(os.Open("testdata/v2-endings.jsonl.gz"))
	defer file.Close()
	for lines := json.NewDecoder(must(gzip.NewReader(file))); lines.More(); {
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
	games := slices.DeleteFunc(slices.Clone(knownEndings()), func(e knownEnding) bool { return e.Reason != reason || e.Result != result || e.Mars != mars })
	return slices.MinFunc(games, func(a, b knownEnding) int { return len(a.Turns) - len(b.Turns) }).Turns
}

// lostByItsLastTurn is the turns of a known game whose last mover loses by the count.
func lostByItsLastTurn(reason string) []string {
	return knownEndings()[slices.IndexFunc(knownEndings(), func(e knownEnding) bool {
		return e.Reason == reason && e.Result == []string{"1-0", "0-1"}[len(e.Turns)%2]
	})].Turns
}

func (s *site) tournament() table {
	s.t.Helper()
	return seat(s.signUp("ayse"), s.signUp("baris"), "rules", "v2").pick(5, 3)
}

func (g table) mover(ply int) user { return []user{g.ayse, g.baris}[ply%2] }

func TestEachKnownGameEndsAsItSaysAndNotATurnEarlier(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	equal(t, "games", len(knownEndings()), 28)
	for i, known := range knownEndings() {
		last := len(known.Turns) - 1
		g := seat(ayse, baris, "rules", "v2").pick(5, 3).play(known.Turns[:last]...)
		equal(t, fmt.Sprint("a turn before the end of game ", i), g.state().Status, "playing")
		end := g.play(known.Turns[last]).state()
		winner := map[string]string{"1-0": "ayse", "0-1": "baris"}[known.Result]
		equal(t, fmt.Sprint("game ", i), fmt.Sprintln(end.Status, end.Position, end.Winner, end.Reason, end.Mars), fmt.Sprintln("finished", known.Position, winner, known.Reason, known.Mars))

		written := ayse.get(g.path + "/record").says(`[Rules "v2"]`).says(`[Result "` + known.Result + `"] [Reason "` + known.Reason + `"]`).body
		for read, err := range record.Read(strings.NewReader(written)) {
			equal(t, "its record, read and written again", must(read, err).String(), written)
		}
	}
}

func TestTheCountdownIsQuietAndThenPlainAndTheResultHasItsFigures(t *testing.T) {
	turns := endingBy("no-progress", "1-0", false)
	end := len(turns)
	g := newSite(t).tournament().play(turns[:4]...)
	g.ayse.get(g.path).omits("countdown")
	equal(t, "quiet before any checker is off", g.state().Quiet, nil)

	g.play(turns[4 : end-11]...)
	equal(t, "quiet", *g.state().Quiet, 39)
	equal(t, "quietly", g.ayse.get(g.path).text(".countdown:not(.loud, [data-news])"), "Count in 11 turns. You would win")
	g.play(turns[end-11])
	equal(t, "plainly", g.baris.get(g.path).says("Unless a checker is borne off in 10 turns").text(".countdown.loud[data-news]"), "Count in 10 turns. They would win")
	g.baris.get("/").says("Count in 10 turns")
	g.baris.with("Accept-Language", "tr").get(g.path).says("Sayıma 10 tur")

	p := must(engine.ParsePosition(g.play(turns[end-10:]...).state().Position))
	off := []int{p.Checkers(engine.Off), p.Flipped().Checkers(engine.Off)}
	figures := fmt.Sprint("more checkers off: ", slices.Max(off), "–", slices.Min(off))
	g.ayse.get(g.path).says("No checker was borne off for 50 turns. The count decided. You have " + figures).omits("countdown")
	g.baris.get("/history").says("You lost").says("No checker was borne off for 50 turns")
	g.baris.get(g.path + "/replay/" + strconv.Itoa(end)).says("ayse has " + figures)
	g.baris.get(g.path + "/replay/" + strconv.Itoa(end-3)).says("Count in 3 turns")
	analysis := g.baris.get(g.path+"/replay/"+strconv.Itoa(end-3)).attribute("#analyse", "href")
	g.baris.get(analysis).says("Count in 3 turns")
}

func TestTheLastThirtyTurnsBeforeTheLimitAreCountedDown(t *testing.T) {
	turns := endingBy("turn-limit", "1/2-1/2", false)
	g := newSite(t).tournament().play(turns[:269]...)
	g.ayse.get(g.path).omits("countdown")
	g.play(turns[269]).ayse.get(g.path).says("Count in 30 turns").says("In 30 turns the game reaches 300")
	g.ayse.get(g.path + "/plan").follow().says("Count in 30 turns")
	g.play(turns[270:299]...)
	g.baris.post(g.path+"/turn", "ply", "299", "turn", turns[299], "wary", "on").is(422).says("This is the 300th turn. The count would draw the game.")
	g.play(turns[299]).ayse.get(g.path).says("300 turns were played").says("are both equal")
}

func TestATurnThatWouldLoseByTheCountAsksFirstAndIsNeverPlayedForAPlayer(t *testing.T) {
	for _, reason := range []string{"repetition", "turn-limit"} {
		t.Run(reason, func(t *testing.T) {
			turns := lostByItsLastTurn(reason)
			last := len(turns) - 1
			g := newSite(t).tournament().play(turns[:last-1]...)
			loser, p := g.mover(last), must(engine.ParsePosition(g.state().Position))
			theirs := must(p.ParseTurn(turns[last-1]))
			line := game.Pack([]engine.Turn{theirs, must(p.Play(theirs).ParseTurn(turns[last]))})
			loser.get(fmt.Sprint(g.path, "/plan/", last-1, "-", line)).says("This line ends the game.").says("it will not be played for you")
			loser.post(g.path+"/add-plan", "line", string(line)).leadsTo(g.path)
			equal(t, "ply after the plan's first turn", g.play(turns[last-1]).state().Ply, last)

			asked := loser.post(g.path+"/turn", "ply", strconv.Itoa(last), "turn", turns[last], "wary", "on").is(http.StatusUnprocessableEntity)
			asked.says("You would lose by the count.").says("Play it and lose")
			equal(t, "status", g.state().Status, "playing")
			g.turn(loser, last, asked.attribute("#would-draw [name=turn]", "value")).follow().says("You lost")
		})
	}
}

func TestATakebackOfTheTurnThatBoreOffRestoresTheCount(t *testing.T) {
	turns := endingBy("no-progress", "1-0", false)
	boreOff := len(turns) - engine.MaxQuiet - 1
	g := newSite(t).tournament().play(turns[:boreOff]...)
	quiet := func() string { return string(must(json.Marshal(g.state().Quiet))) }
	before := quiet()
	g.play(turns[boreOff])
	equal(t, "after a checker off", quiet(), "0")
	g.do(g.mover(boreOff), "offer-takeback").do(g.mover(boreOff+1), "accept-takeback")
	equal(t, "after the takeback", quiet(), before)
}

func TestAStalledClassicGameSaysSoAndOffersWaysOut(t *testing.T) {
	turns := endingBy("no-progress", "1-0", false)
	g := newSite(t).playing().play(turns[:len(turns)-1]...)
	g.ayse.get(g.path).omits("stalled").omits("countdown")
	g.ayse.post(g.path+"/rematch", "rules", "v2").is(http.StatusConflict)

	page := g.play(turns[len(turns)-1]).ayse.get(g.path).says("No checker has been borne off for 50 turns")
	equal(t, "it goes on", g.state().Status, "playing")
	equal(t, "ways out", page.text("#stalled button"), "Offer a drawRematch under Tournament rules")
	g.ayse.post(g.path+"/rematch", "rules", "v2").leadsTo(g.path)
	offer := g.baris.get(g.path).says("ayse offers a rematch Tournament rules")
	rematch := table{ayse: g.ayse, path: g.baris.post(offer.attribute(`#rematch [action$="/accept"]`, "action")).location()}
	equal(t, "the rematch's rules", rematch.state().Rules, "v2")
	equal(t, "the stalled game's rules", g.state().Rules, "v1")
}

func TestTheComputerIsAGoodSportInAStalledClassicGame(t *testing.T) {
	stall := func(t *testing.T, result string) table {
		s := newSite(t)
		g := table{ayse: s.signUp("ayse")}
		for g.path == "" || g.state().ToMove != "computer-1" { // so that it starts, against a 3
			g.path = g.ayse.post("/challenges", "bot", "1").location()
			g.ayse.post(g.path+"/pick", "number", "3").leadsTo(g.path)
		}
		id := game.ID(strings.TrimPrefix(g.path, "/games/"))
		computer := must(s.db.Players.Profile(t.Context(), "computer-1", 0)).ID
		for ply, turn := range endingBy("no-progress", result, false) {
			if ply%2 == 1 {
				g.turn(g.ayse, ply, turn).leadsTo(g.path)
			} else if err := s.db.Act(t.Context(), id, computer, game.Play{Turn: turn, Ply: ply}); err != nil {
				t.Fatal(err)
			}
		}
		g.handOver()
		s.computer()
		return g
	}
	t.Run("behind", func(t *testing.T) {
		g := stall(t, "0-1")
		page := g.ayse.get(g.path).says("Computer (Novice) resigned").says("the count would have gone against it")
		equal(t, "the way on", page.attribute(".result [name=rules]", "value"), "v2")
	})
	t.Run("ahead", func(t *testing.T) {
		g := stall(t, "1-0")
		g.ayse.get(g.path).says("Computer (Novice) offers a draw")
		equal(t, "reason", g.do(g.ayse, "accept-draw").state().Reason, "agreement")
	})
}

func TestARematchDeclinedInAStallCanBeOfferedOnceTheGameIsOver(t *testing.T) {
	s := newSite(t)
	g := s.playing().play(endingBy("no-progress", "1-0", false)...)
	g.ayse.post(g.path+"/rematch", "rules", "v2").leadsTo(g.path)
	g.baris.post(g.baris.get(g.path).attribute(`#rematch [action$="/decline"]`, "action")).location()
	g.ayse.post(g.path+"/rematch", "rules", "v2").is(http.StatusConflict)
	s.wait(time.Minute)
	g.do(g.baris, "resign").do(g.ayse, "rematch").baris.get(g.path).says("ayse offers a rematch Classic")
}
