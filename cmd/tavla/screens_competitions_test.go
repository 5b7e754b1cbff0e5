package main

import "testing"

func TestScreensOfCompetitions(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	others := []client{c.mustafa, c.signUp("can"), c.signUp("Zeynep")}
	club := c.ali.post("/clubs", "name=Moda Çay Bahçesi Tavlacıları&description=Salı akşamları buradayız.&listed=on")
	c.ali.post("/ladder/join", "")
	for _, p := range others {
		p.post(club+"/join", "")
		p.post("/ladder/join", "")
	}
	for _, text := range []string{"Selam", "Çaylar benden", "Kış Kupası cuma günü başlıyor, herkes adını yazdırsın."} {
		c.ali.post(club+"/announce", "text="+text)
	}
	gathered := func(fields string, players ...client) string {
		cup := c.ali.post("/tournaments", "name=Kış Kupası&days=3&rounds=3&"+fields)
		for _, p := range append(players, c.ali) {
			p.post(cup+"/join", "")
		}
		return cup
	}
	begun := func(format string, players ...client) string {
		return c.ali.post(gathered("format="+format, players...)+"/start", "")
	}
	open, won := gathered("format=swiss", others...), begun("knockout", c.mustafa)
	gathered("format=knockout&odds=on&club=" + club[len("/clubs/"):])
	c.mustafa.post(won+"/leave", "")
	forClub := "/tournaments/new?club=" + club[len("/clubs/"):]
	checkScreens(t, c.server,
		screen{name: "clubs", reader: c.ali, path: "/clubs"},
		screen{name: "new-club", reader: c.ali, path: "/clubs/new"},
		screen{name: "founded-club", reader: c.ali, path: c.ali.post("/clubs", "name=Bizimkiler")},
		screen{name: "club", reader: c.ali, path: club},
		screen{name: "visited-club", reader: c.stranger, path: club},
		screen{name: "members", reader: c.ali, path: club + "/members"},
		screen{name: "club-ladder", reader: c.ali, path: club + "/ladder"},
		screen{name: "ladder", reader: others[1], path: "/ladder"},
		screen{name: "tournaments", reader: c.ali, path: "/tournaments"},
		screen{name: "new-tournament", reader: c.ali, path: "/tournaments/new"},
		screen{name: "new-tournament-terms", reader: c.ali, path: forClub, tap: "#choose-terms summary"},
		screen{name: "open-tournament", reader: c.ali, path: open},
		screen{name: "visited-tournament", reader: c.stranger, path: open},
		screen{name: "round-robin", reader: others[1], path: begun("round-robin", others...)},
		screen{name: "swiss", reader: c.mustafa, path: begun("swiss", others...)},
		screen{name: "knockout", reader: c.mustafa, path: begun("knockout", others[:2]...)},
		screen{name: "won-tournament", reader: c.stranger, path: won},
	)
}

func TestATableShowsOnAPhoneTheColumnsThatDecideItsOrder(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	club := c.ali.post("/clubs", "name=Moda&listed=on")
	cup := c.ali.post("/tournaments", "name=Kupa&days=3&format=round-robin")
	c.ali.post(cup+"/join", "")
	c.mustafa.post(cup+"/join", "")
	c.ali.post(cup+"/start", "")
	b := newBrowser(t, c.server)
	for _, path := range []string{cup, club} {
		b.show(screen{path: path})
		for _, look := range []string{"phone", "large"} {
			b.wear(looks[look])
			same(t, path+" on a "+look, eval[string](b, `String(
				document.querySelector(".standings td:nth-child(4)").getBoundingClientRect().right <=
				document.querySelector(".scroller").getBoundingClientRect().right)`), "true")
		}
	}
}
