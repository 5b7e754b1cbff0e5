package paths

import "zarsiztavla/engine/game"

// OddsRules is where the rules explain odds.
const OddsRules = "/rules#odds"

// Giver is the value of the field giver, or first, that names a seat, in a form that the Challenger sends.
func Giver(seat game.Seat) string { return [2]string{"me", "them"}[seat] }

// oddsQuery adds the fields odds and giver to a query. An even game needs neither.
func oddsQuery(odds game.Odds) string {
	if odds.Size == 0 {
		return ""
	}
	return "&odds=" + odds.Size.String() + "&giver=" + Giver(odds.Giver)
}
