package play_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// Two games that differ only in ayse's secret must read the same to everyone
// else, byte for byte.
func TestNothingGivesASecretPickAway(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	baris.Get("/") // shows the recovery code
	seen := func(secret string) string {
		g := sitetest.Seat(ayse, baris).Pick(6, 6)
		ayse.Post(g.Path+"/pick", "number", secret).Follow().Says("You locked " + secret)
		var all strings.Builder
		for _, viewer := range []sitetest.User{baris, baris.HTMX(), s.Visitor()} {
			for _, path := range []string{g.Path, g.Path + "/record", "/api" + g.Path} {
				all.WriteString(viewer.Get(path).Is(200).Body)
			}
		}
		all.WriteString(baris.Get("/").Body + baris.Get("/api/me").Body)
		all.WriteString(baris.Post(g.Path+"/pick", "number", "6").Is(422).Body)
		all.WriteString(baris.Post(g.Path + "/resign").Follow().Body)
		all.WriteString(baris.Get(g.Path+"/record").Body + baris.Get("/api"+g.Path).Body)
		return regexp.MustCompile(g.ID+`|name="once" value="\w+"`).ReplaceAllString(all.String(), "RANDOM")
	}
	if seen("1") != seen("4") {
		t.Error("what others see depends on the secret pick")
	}
}

func TestTheAPIFollowsThePick(t *testing.T) {
	g := sitetest.New(t).Picking()
	reads := func(want string) {
		t.Helper()
		sitetest.Equal(
			t,
			"reply",
			g.Ayse.Get("/api"+g.Path).Body,
			`{"id":"`+g.ID+`",`+want+`,"turns":[],"automatic":[],"winner":null,"reason":null,"days":0,`+
				`"rated":false,"deadlines":[null,null],"rules":"v1","quiet":null,"mars":false,"match":null,`+
				`"clock":null,"bots":[false,false],"odds":null,"start":null}`+"\n",
		)
	}
	g.Pick(6, 6)
	g.Ayse.Post(g.Path+"/pick", "number", "3").LeadsTo(g.Path)
	reads(
		`"status":"picking","players":["ayse","baris"],"picks":[[6,6]],"locked":["ayse"],"to_move":null,` +
			`"ply":0,"rev":3,"position":null`,
	)
	g.Baris.Post(g.Path+"/pick", "number", "5").LeadsTo(g.Path)
	reads(
		`"status":"playing","players":["baris","ayse"],"picks":[[6,6],[5,3]],"locked":[],"to_move":"baris",` +
			`"ply":0,"rev":4,"position":"4HPwATDgc/ABMA:53"`,
	)
}

func TestAfterASecondTieTheAccepterStartsWithTheHigher(t *testing.T) {
	state := sitetest.New(t).Picking().Pick(4, 4).Pick(2, 2).State()
	sitetest.Equal(t, "start", fmt.Sprint(state.ToMove, " ", state.Position), "baris 4HPwATDgc/ABMA:42")
}

func TestARefusedPickSaysWhy(t *testing.T) {
	s := sitetest.New(t)
	g := s.Picking().Pick(2, 2)
	for _, number := range []string{"0", "7", "257", "-1", "x", ""} {
		g.Ayse.Post(g.Path+"/pick", "number", number).Is(422).Says("from 1 to 6")
	}
	g.Ayse.Post(g.Path+"/pick", "number", "2").Is(422).Says("tied number")
	g.Ayse.Post(g.Path+"/pick", "number", "3", "round", "0").Is(409)
	s.SignUp("cem").Post(g.Path+"/pick", "number", "3").Is(403)
	g.Ayse.Post(g.Path+"/pick", "number", "3").LeadsTo(g.Path)
	g.Ayse.Post(g.Path+"/pick", "number", "4").Is(409).Says("already locked")
	g.Turn(g.Ayse, 0, "53: 8/3 6/3").Is(409)
}
