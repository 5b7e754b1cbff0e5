package handlers_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// Two games that differ only in ayse's secret must read the same to everyone
// else, byte for byte.
func TestNothingGivesASecretPickAway(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	baris.get("/") // shows the recovery code
	seen := func(secret string) string {
		g := seat(ayse, baris).pick(6, 6)
		ayse.post(g.path+"/pick", "number", secret).follow().says("You locked " + secret)
		var all strings.Builder
		for _, viewer := range []user{baris, baris.htmx(), s.visitor()} {
			for _, path := range []string{g.path, g.path + "/record", "/api" + g.path} {
				all.WriteString(viewer.get(path).is(200).body)
			}
		}
		all.WriteString(baris.get("/").body + baris.get("/api/me").body)
		all.WriteString(baris.post(g.path+"/pick", "number", "6").is(422).body)
		all.WriteString(baris.post(g.path + "/resign").follow().body)
		all.WriteString(baris.get(g.path+"/record").body + baris.get("/api"+g.path).body)
		return regexp.MustCompile(g.id+`|name="once" value="\w+"`).ReplaceAllString(all.String(), "RANDOM")
	}
	if seen("1") != seen("4") {
		t.Error("what others see depends on the secret pick")
	}
}

func TestTheAPIFollowsThePick(t *testing.T) {
	g := newSite(t).picking()
	reads := func(want string) {
		t.Helper()
		equal(t, "reply", g.ayse.get("/api"+g.path).body, `{"id":"`+g.id+`",`+want+`,"turns":[],"automatic":[],"winner":null,"reason":null,"days":0,"rated":false,"deadlines":[null,null],"rules":"v1","quiet":null,"mars":false,"match":null,"clock":null,"bots":[false,false]}`+"\n")
	}
	g.pick(6, 6)
	g.ayse.post(g.path+"/pick", "number", "3").leadsTo(g.path)
	reads(`"status":"picking","players":["ayse","baris"],"picks":[[6,6]],"locked":["ayse"],"to_move":null,"ply":0,"rev":3,"position":null`)
	g.baris.post(g.path+"/pick", "number", "5").leadsTo(g.path)
	reads(`"status":"playing","players":["baris","ayse"],"picks":[[6,6],[5,3]],"locked":[],"to_move":"baris","ply":0,"rev":4,"position":"4HPwATDgc/ABMA:53"`)
}

func TestAfterASecondTieTheAccepterStartsWithTheHigher(t *testing.T) {
	state := newSite(t).picking().pick(4, 4).pick(2, 2).state()
	equal(t, "start", fmt.Sprint(state.ToMove, " ", state.Position), "baris 4HPwATDgc/ABMA:42")
}

func TestARefusedPickSaysWhy(t *testing.T) {
	s := newSite(t)
	g := s.picking().pick(2, 2)
	for _, number := range []string{"0", "7", "257", "-1", "x", ""} {
		g.ayse.post(g.path+"/pick", "number", number).is(422).says("from 1 to 6")
	}
	g.ayse.post(g.path+"/pick", "number", "2").is(422).says("tied number")
	g.ayse.post(g.path+"/pick", "number", "3", "round", "0").is(409)
	s.signUp("cem").post(g.path+"/pick", "number", "3").is(403)
	g.ayse.post(g.path+"/pick", "number", "3").leadsTo(g.path)
	g.ayse.post(g.path+"/pick", "number", "4").is(409).says("already locked")
	g.turn(g.ayse, 0, "53: 8/3 6/3").is(409)
}
