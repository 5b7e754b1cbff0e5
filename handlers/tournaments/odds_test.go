package tournaments_test

import (
	"net/http"
	"path"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestAClubsUnratedTournamentIsPlayedAtOddsByRating(t *testing.T) {
	s := sitetest.New(t)
	players := s.Field(4)
	admin, club := players[0], path.Base(sitetest.Found(players[0], players[1:]...))
	for _, refused := range [][]string{{"club", club, "rated", "on"}, {}} {
		fields := append(refused, "odds", "on", "name", "Kupa", "format", "knockout", "days", "3")
		admin.Post("/tournaments", fields...).Is(http.StatusUnprocessableEntity).Says("can be played at odds")
	}
	offered := func(query string) int { return admin.Get("/tournaments/new" + query).Find("input[name=odds]").Length() }
	sitetest.Equal(t, "offered with no club", offered(""), 0)
	sitetest.Equal(t, "offered in a club", offered("?club="+club), 1)

	for i, points := range []float64{9000, 1501, 1500, 100} {
		players[i].SetRating(points)
	}
	atOdds := []string{"odds", "on", "rated", "", "club", club, "format", "knockout"}
	cup := sitetest.Organise(players, atOdds...).Start()
	admin.Get(cup.Path).Says("Odds by rating")
	sitetest.Equal(t, "in the API", sitetest.Decode[struct{ Odds bool }](admin.Get("/api"+cup.Path)).Odds, true)
	sitetest.Equal(t, "far apart, and close", cup.Game(0, 3).Given()+", "+cup.Game(1, 2).Given(), "pl0 4, ")
	match := sitetest.Organise([]sitetest.User{admin, players[3]}, append(atOdds, "points", "3")...).Start().Game(0, 1)

	admin.SetRating(100)
	drawn := cup.Game(0, 3).Pick(6, 5).Play("65: 24/18 18/13", "56: 24/18 18/13").
		Do(admin, "offer-draw").Do(players[3], "accept-draw")
	replay := cup.Game(0, 3)
	sitetest.Equal(t, "the draw is played again", replay.ID != drawn.ID, true)
	sitetest.Equal(t, "in the other seat", replay.Given(), "pl0 4")
	sitetest.Equal(t, "in a match's next game", match.Pick(6, 5).Do(admin, "resign").Latest().Given(), "pl0 4")

	players[1].SetRating(9000)
	replay.Pick(6, 5).Do(players[3], "resign")
	cup.Game(1, 2).Pick(6, 5).Do(players[2], "resign")
	sitetest.Equal(t, "in the final, by the ratings as they now are", cup.Game(0, 1).Given(), "pl1 4")
}
