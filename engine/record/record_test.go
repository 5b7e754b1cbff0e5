package record

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

func readAll(text string) ([]Game, error) {
	var games []Game
	for g, err := range Read(strings.NewReader(text)) {
		if err != nil {
			return games, err
		}
		games = append(games, g)
	}
	return games, nil
}

func sample(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/resigned.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func TestARecordIsReadHoweverItWasSaved(t *testing.T) {
	clean := sample(t)
	encoded := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":            clean,
		"byte order mark":  "\ufeff" + clean,
		"UTF-16":           encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows-1254":     encoded(charmap.Windows1254),
		"CRLF":             replaced("\n", "\r\n"),
		"CR":               replaced("\n", "\r"),
		"blank lines":      replaced("\n", "\n \n"),
		"one line":         replaced("\n", " "),
		"no final newline": strings.TrimSpace(clean),
		"a title":          "Friday's game, 25/12/2026 18:30\n" + clean,
		"a dated title":    "25.12.2026 final\n2026 cup\n" + clean,
		"Turkish capitals": replaced("Picks", "PİCKS", "resignation", "RESİGNATİON", "v1", "V1"),
		"curly quotes":     replaced(` "`, " “", `"]`, "”]"),
		"no numbering":     replaced("1. ", "", "2. ", "", "3. ", ""),
		"swapped numbers":  replaced("53:", "3-5:", "15:", "51:"),
		"comments":         replaced("6/3\n", "6/3 {a point,\n[not a tag] 1. 65:}\n"),
		"WhatsApp on an iPhone": "\u200e[25.12.2026 18:30:05] Ayşe K.: " + clean +
			"[25.12.2026 18:31:00] Barış: 3 tur mu?",
		"WhatsApp on Android": "25/12/2026, 6:30 PM - Ayşe: bak\n" +
			replaced("1. ", "25/12/2026, 6:31 PM - +90 555 000: 1. "),
		"WhatsApp on the web": replaced("\n", "\n[18:30, 25/12/2026] Ayşe: "),
		"Telegram":            replaced("\n2.", "\n\nBarış, [25.12.2026 18:30]\n2."),
		"Discord":             "ayse — Today at 18:30\n```\n" + clean + "```\nbaris — 25/12/2026 18:31",
		"names alone":         replaced("1. ", "Ali: ", "2. ", "Veli: 2. ") + "Ali: iyi oyundu",
		"titles with digits": "1. oyun\n21:30 maçı\n[Final] Ayşe - Barış\nSkor: 1-0\n" +
			"Final: 1. oyun\nCuma 25/12 18:30\n" + clean,
		"Turkish times": "[25/12 21:03] Ayşe: " + replaced("2. ", "[25.12.2026 ÖS 9:03] Barış: 2. ",
			"3. ", "Ayşe Yılmaz, [25 Ara 2026 21:03:11]:\n3. "),
		"talk": replaced("6/3\n", "6/3 <Bu mesaj düzenlendi>\nBarış: 21:30 da rövanş?\n"+
			"olur mu\nayse: 10 dakika sonra\nAyşe — bugün saat 21:03\n"),
		"a comment like a heading": replaced("6/3\n", "6/3 {from now\nuntil} {it was 10:30}\n"),
		"copied from the list":     replaced("1. ", "1\n", "2. ", "2\n", "3. ", "3\n", "13/8", "13/8 ?!", "8/7", "8/7??"),
		"quoted":                   "> " + replaced("\n", "\n> "),
		"the result again":         clean + "1-0",
		"the result below":         replaced("[Result \"1-0\"]\n", "") + "\n1-0\n",
		"a long dash":              replaced("1-0", "1—0", "5-3", "5—3"),
		"the result on the line":   replaced("[Result \"1-0\"]\n", "", "8/7", "8/7 1—0"),
		"control characters":       replaced("Ayşe", "\x1bAy\u202eşe\a"),
		"an unknown tag":           replaced("[Date", `[Event "the {big \"one\"]"] [Date`),
		"an unknown tag, two":      replaced("[Date", `[Note "a"] [Note "b"] [Date`),
	} {
		t.Run(name, func(t *testing.T) {
			games, err := readAll(text)
			if err != nil || len(games) != 1 || games[0].String() != clean {
				t.Errorf("%v, %v", games, err)
			}
		})
	}
}

// shutOut has both players on the bar against closed 5 and 6 points.
const shutOut = `[Position "sAEAEGwAAAQAAA:65"]` + "\n"

func TestGamesAreSplitAndScored(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"turns alone", "53: 8/3 6/3", "1 *"},
		{"at a tag", sample(t) + sample(t), "3 1-0, 3 1-0"},
		{"each under a title", "First\n" + sample(t) + "The rematch\n\n" + sample(t), "3 1-0, 3 1-0"},
		{"at 1.", "1. 53: 8/3 6/3\n2. 15: 24/23 13/8\n1. 65: 24/13", "2 *, 1 *"},
		{"a game with no turns", "[Rules \"v1\"]\n[Picks \"2-2\"]\n[Reason \"aborted\"]\n" + sample(t), "0 *, 3 1-0"},
		{"a second tie", `[Picks "2-2 6-6"] 12: 13/11 6/5`, "1 *"},
		{"borne off", `[Position "AQAABAAAAAAAAA:21"] 12: 1/0`, "1 1-0"},
		{"1-0 as a step", `[Position "AQAABAAAAAAAAA:21"] 12: 1-0`, "1 1-0"},
		{"1-0 as a step and a result", `[Position "AQAABAAAAAAAAA:21"] 12: 1-0 1-0`, "1 1-0"},
		{"a number for a turn each", "1. 53: 8/3 6/3 15: 24/23 13/8 2. 61: 13/7 8/7", "3 *"},
		{"numbered on from a position", shutOut + "17. 65: pass 18. 56: pass", "2 *"},
		{"dashes and no colons", "6-5 24/13\n1-6 24/23 13/7", "2 *"},
		{"agreed", `[Reason "agreement"] 53: 8/3 6/3`, "1 1/2-1/2"},
		{"a second occurrence", shutOut + "65: pass 56: pass 65: pass", "3 *"},
		{"the start counts towards a repetition", shutOut + "65: pass 56: pass 65: pass 56: pass", "4 1/2-1/2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			games, err := readAll(c.text)
			var got []string
			for _, g := range games {
				got = append(got, fmt.Sprint(len(g.Turns), " ", g.Result))
			}
			if err != nil || strings.Join(got, ", ") != c.want {
				t.Errorf("%v, %v; want %s", got, err, c.want)
			}
		})
	}
}

func TestWithoutPicksTheFirstTurnShowsTheOpponentsNumber(t *testing.T) {
	games, err := readAll("35: 8/3 6/3")
	if err != nil || !strings.HasSuffix(games[0].Final().String(), ":53") {
		t.Errorf("%v, %v", games, err)
	}
}

func TestAnErrorNamesTheLineAndTheCause(t *testing.T) {
	won := `[Position "AQAABAAAAAAAAA:21"]` + "\n"
	for text, want := range map[string]string{
		"":                                "no game",
		"just words":                      "no game",
		"\n\n53: 8/3 6/3\n65: 24/19 13/7": "line 4: turn 2: a point with two or more",
		"1. 53: 8/3 6/3\n2. 15: 24/23 13/8\n5. 61: 13/7 8/7": "line 3: turn 3 is missing: the turn here is numbered 5",
		"5. 53: 8/3 6/3":                            "line 1: turn 1 is missing",
		"1. 53: 8/3\n2. 15: 24/23 13/8":             `line 1: turn 1, "53: 8/3": both`,
		"[Result \"0-1\"] 53: 8/3 6/3 1-0":          "differs from the Result tag",
		"[First \"a\n[Second \"b\"]":                "line 1: a tag is written",
		"a\r\nb\r\n53: 8/3":                         "line 3: turn 1",
		"53: 8/3 6/3\nwell played":                  "line 2: turn 2",
		"53: 8/3 6/3\nayse: 24/23 13/8":             "line 2: turn 2",
		"53: 8/3 6/3\nayse: l5; 24/23 13/8":         "line 2: turn 2",
		"53: 8/3 6/3\nx15 24/23 13/8\n1. 65: 24/13": "line 2: turn 2",
		"1. sorry\n2. 15: 24/23 13/8":               "line 1: turn 1",
		"53: what\n15: 24/23 13/8":                  "line 1: turn 1",
		"Ali: then 53: 8/3 6/3\n15: 24/23 13/8":     "line 1: turn 1",
		"53: 8/3 6/3\nlS 24/23 13/8\n65: 24/13":     "line 2: turn 2",
		"[Result \"1-0\"] 53: 8/3 6/3\n0-1":         "line 2: the result 0-1 differs",
		"\n[Rules \"v3\"]\n53: 8/3 6/3":             `line 2: the rules "v3" are unknown`,
		"[Rules v1]":                                "line 1: a tag is written",
		"53: 8/3 6/3 {so\n\n":                       "line 1: the comment",
		"5\x003\x00":                                "line 1: this is not text",
		`[Picks "3-5"]`:                             "line 1: the higher pick",
		`[Picks "6-6 6-1"]`:                         "tied number",
		`[Picks "5-3 2-1"]`:                         "only a tie",
		`[Picks "7-1"]`:                             "from 1 to 6",
		`[Picks "five"]`:                            "one or two rounds",
		`[Picks "6-6"] 53: 8/3 6/3`:                 "no pair",
		`[Picks "5-3"] 65: 24/13`:                   "opponent's number (3)",
		`[Position "x"]`:                            "line 1: position",
		`[Position "AAAAAgAAAAAAAA:21"]`:            "line 1: the game is over",
		`[Result "2-0"]`:                            "line 1: the result",
		`[Reason "boredom"]`:                        "line 1: the reason",
		`[Reason "borne-off"] 53: 8/3 6/3`:          "stop before that",
		`[Result "*"] [Reason "timeout"]`:           "does not go with",
		won + `[Result "0-1"] 21: 1/off`:            "line 2: the result is 0-1, but the turns end in 1-0",
		won + `[Reason "timeout"] 21: 1/off`:        "line 2: the reason is timeout",
		won + "21: 1/off\n12: 1/off":                "line 3: turn 2",

		"\n" + strings.Repeat("x", maxLineBytes+1): "line 2: the line is longer",
	} {
		if _, err := readAll(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: %v, want %s", text, err, want)
		}
	}
	if _, err := readAll("53: 8/3"); !errors.Is(err, engine.ErrPlayBoth) {
		t.Errorf("the rule is lost from %v", err)
	}
}

func randomGame(t *testing.T, seed uint64, names [2]string) Game {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 3))
	line := game.Line{Game: game.New()}
	for !line.Over() {
		by, action := game.Seat(random.IntN(2)), game.Action(game.Pick{Number: engine.Number(1 + random.IntN(3))})
		if line.Started() {
			legal := line.Position.AppendTurns(nil)
			by, action = line.ToMove(), game.Play{Turn: legal[random.IntN(len(legal))].String(), Ply: line.Ply}
		}
		if err := line.Do(by, action); err != nil && line.Started() {
			t.Fatal(err)
		}
	}
	return Of(game.Snapshot{View: line.SeenBy(game.Spectator), Names: names, Turns: line.Turns})
}

func TestRandomGamesSurviveWritingAndReading(t *testing.T) {
	for seed := range uint64(30) {
		want := randomGame(t, seed, [2]string{`a"]{`, `b\`})
		if got, err := readAll(want.String()); err != nil || !reflect.DeepEqual(got, []Game{want}) {
			t.Fatalf("seed %d: %v\n%v\nwant\n%v", seed, err, got, want)
		}
	}
}

func TestRecordsSurviveBeingWrappedAtAnyWidth(t *testing.T) {
	for width := 20; width < 80; width++ {
		game := randomGame(t, uint64(width), [2]string{"Ayşe Yılmaz", "baris"})
		wrapped, column := "", 0
		for word := range strings.FieldsSeq(strings.Repeat(game.String()+string(game.Result)+" ", 2)) {
			if column += 1 + len(word); column > width {
				wrapped, column = wrapped+"\n", len(word)
			}
			wrapped += " " + word
		}
		if got, err := readAll(wrapped); err != nil || !reflect.DeepEqual(got, []Game{game, game}) {
			t.Fatalf("width %d: %v\n%.400s", width, err, wrapped)
		}
	}
}

func TestTheTagsOfAMatchMeanNothingInAClassicRecord(t *testing.T) {
	games, err := readAll(`[First "a"] [Match "Club night"] [Match "Board 2"] [Score "9-9"] 53: 8/3 6/3`)
	if err != nil || len(games) != 1 || games[0].Names[0] != "a" || games[0].Points != 0 {
		t.Errorf("got %+v, %v", games, err)
	}
}
