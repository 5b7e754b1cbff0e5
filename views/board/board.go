// Package board draws a position as SVG, and lists the steps that can be made
// on it for the board's script. It holds no sentence of either language.
package board

import "zarsiztavla/engine"

// Colour tells the near player, who is drawn at the bottom, from the far one.
type Colour string

// The colours.
const (
	Light Colour = "light"
	Dark  Colour = "dark"
)

// Other is the opponent's colour.
func (c Colour) Other() Colour {
	if c == Light {
		return Dark
	}
	return Light
}

// Board is everything that is drawn on one board.
type Board struct {
	// Position is seen by Light, whoever is to move.
	Position engine.Position
	HomeLeft bool
	// Faces, if set, stands in for a pair that is not known yet.
	Faces map[Colour]Face
	// Trail holds the steps that led here, which Trailer made.
	Trail   []engine.Step
	Trailer Colour
	// Advice, if set, is the board after another turn, whose trail is drawn as a suggestion.
	Advice *Board
	// Glide has the script play the trail over when the board appears.
	Glide bool
	// TrayLabel is written in a tray that has room for it.
	TrayLabel string
	// Course draws the way round for the colour that the board is numbered for.
	Course bool
	// Mover, if set, may make a turn on the board, and it is numbered for them.
	Mover Colour
}

// Face is what a token shows while the numbers are being picked.
type Face struct {
	Locked bool
	// Number is zero if it is secret.
	Number engine.Number
}

// Facing is a board on which one colour is to move in p.
func Facing(p engine.Position, toMove Colour) Board {
	if toMove == Dark {
		p = p.Flipped()
	}
	return Board{Position: p, Trailer: toMove.Other()}
}

// SeenBy is the position in one colour's own points.
func (b Board) SeenBy(c Colour) engine.Position { return Facing(b.Position, c).Position }

// Numbered is the number that the board prints on a colour's own point.
func (b Board) Numbered(c Colour, p engine.Point) engine.Point {
	if p == engine.Off || p == engine.Bar || (c == Dark) == (b.Mover == Dark) {
		return p
	}
	return p.Opposite()
}

// pairNames holds the old name of each pair, by its higher then lower number.
var pairNames = [7][6]string{
	2: {1: "yek-i dü"},
	3: {1: "se yek", "seba-i dü"},
	4: {1: "cihar-ı yek", "cihar-ı dü", "cihar-ü se"},
	5: {1: "penc-i yek", "penc-i dü", "penc-ü se", "cihar-ü penc"},
	6: {1: "şeş-i yek", "şeş-i dü", "şeş-ü se", "şeş cihar", "şeş beş"},
}

// PairName is what tavla players call a pair, in any language.
func PairName(a, b engine.Number) string { return pairNames[max(a, b)][min(a, b)] }
