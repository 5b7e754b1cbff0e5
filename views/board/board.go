// Package board draws a position as SVG, and lists the steps that can be made
// on it for the board's script. It holds no sentence of either language.
package board

import "zarsiztavla/engine"

// Colour names a side of the board. Light is the near player, who is drawn at the bottom, and Dark is the far one.
type Colour string

// These are the two colours.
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
	// Position is always from Light's point of view, whoever is to move.
	Position engine.Position
	HomeLeft bool
	// Faces, if set, is what the two tokens show while the players' numbers are still being picked.
	Faces map[Colour]Face
	// Trail holds the steps of the turn that led to this position. Trailer is the colour that made them.
	Trail   []engine.Step
	Trailer Colour
	// Advice, if set, is the board after a suggested turn. That turn's steps are drawn as arrows on this board.
	Advice *Board
	// Lit holds points to draw attention to, in Light's numbering.
	Lit []engine.Point
	// Glide makes the script animate the Trail when the board appears.
	Glide bool
	// TrayLabel is written in a tray that has room for it.
	TrayLabel string
	// Course adds an arrow for the direction of play of the Mover, or of Light if there is no Mover.
	Course bool
	// Mover, if set, is the colour that may make a turn on this board. The points are numbered from its side.
	Mover Colour
}

// Face is what a token shows while the numbers are being picked.
type Face struct {
	Locked bool
	// Number is zero if it is secret.
	Number engine.Number
}

// Facing returns the board for a position that is given from the point of view of the colour to move.
func Facing(p engine.Position, toMove Colour) Board {
	if toMove == Dark {
		p = p.Flipped()
	}
	return Board{Position: p, Trailer: toMove.Other()}
}

// SeenBy returns the position from one colour's point of view.
func (b Board) SeenBy(c Colour) engine.Position { return Facing(b.Position, c).Position }

// GivenUp returns the odds that a colour gives.
func (b Board) GivenUp(c Colour) engine.Odds {
	light, dark := b.Position.Odds()
	if c == Dark {
		return dark
	}
	return light
}

// Numbered returns the number that is printed on the board for the point that c calls p.
func (b Board) Numbered(c Colour, p engine.Point) engine.Point {
	if p == engine.Off || p == engine.Bar || (c == Dark) == (b.Mover == Dark) {
		return p
	}
	return p.Opposite()
}

// pairNames holds the traditional name of each pair, indexed by its higher number and then its lower.
var pairNames = [7][6]string{
	2: {1: "yek-i dü"},
	3: {1: "se yek", "seba-i dü"},
	4: {1: "cihar-ı yek", "cihar-ı dü", "cihar-ü se"},
	5: {1: "penc-i yek", "penc-i dü", "penc-ü se", "cihar-ü penc"},
	6: {1: "şeş-i yek", "şeş-i dü", "şeş-ü se", "şeş cihar", "şeş beş"},
}

// PairName is what tavla players call a pair, in any language.
func PairName(a, b engine.Number) string { return pairNames[max(a, b)][min(a, b)] }
