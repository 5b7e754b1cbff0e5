package board

import (
	"cmp"
	"fmt"
	"strconv"

	"zarsiztavla/engine"
)

// These are the board's measurements, in the units of its SVG. img/wood.svg, img/numbers.svg and js/places.js must
// agree with them. From top to bottom the board has a strip with a name and a tray, a row of point numbers, the field
// of play, another row of numbers and another strip.
const (
	rim         = 8
	pointWidth  = 50
	pointLength = 248
	barWidth    = 44
	halfWidth   = 6 * pointWidth
	width       = 2*rim + 2*halfWidth + barWidth
	stripMiddle = 30
	fieldTop    = 74
	fieldHeight = 548
	height      = 2*fieldTop + fieldHeight
	middle      = height / 2
	radius      = 24
	spacing     = 47
	trayWidth   = 220
	slotWidth   = 14
)

type spot struct{ x, y int }

func (s spot) String() string { return string(s.append(make([]byte, 0, 8))) }

func (s spot) append(text []byte) []byte {
	text = strconv.AppendInt(text, int64(s.x), 10)
	return strconv.AppendInt(append(text, ' '), int64(s.y), 10)
}

func (s spot) translate() string { return "translate(" + s.String() + ")" }

type box struct {
	centre        spot
	width, height int
}

// at takes coordinates on Dark's side of a board with home at the right. It mirrors them as needed for c's side of this
// board.
func (b Board) at(c Colour, x, y int) spot {
	if b.HomeLeft {
		x = width - x
	}
	if c == Light {
		y = height - y
	}
	return spot{x, y}
}

// onPoint returns the spot on c's point p that is depth units from the point's base.
func (b Board) onPoint(c Colour, p engine.Point, depth int) spot {
	column := min(int(p)-1, 24-int(p))
	if p > 12 {
		c = c.Other()
	}
	return b.at(c, width-rim-pointWidth/2-column*pointWidth-column/6*barWidth, fieldTop+depth)
}

// room returns how many checkers are drawn separately on a place. A taller stack shows its count on the top one.
func room(p engine.Point) int {
	switch p {
	case engine.Off:
		return 15
	case engine.Bar:
		return 4
	default:
		return 5
	}
}

// slot returns where the nth checker lies on one of c's points, its bar or its tray. The first checker is number 1.
func (b Board) slot(c Colour, p engine.Point, nth int) spot {
	below := min(nth, room(p)) - 1
	switch p {
	case engine.Off:
		return b.at(c, width-rim-16-below*slotWidth, stripMiddle)
	case engine.Bar:
		return b.at(c, width/2, middle-spacing-below*spacing)
	default:
		return b.onPoint(c, p, radius+1+below*spacing)
	}
}

func (b Board) tray(c Colour) box {
	return box{b.at(c, width-rim-4-trayWidth/2, stripMiddle), trayWidth, 36}
}

func (b Board) tokenAt(c Colour) spot {
	x := width - rim - halfWidth/2 + 40
	if c == Light {
		x -= 80
	}
	return b.at(c, x, middle)
}

// givenUpAt returns where a number that c has given up is drawn. They lie in rows of two, beyond c's token.
func (b Board) givenUpAt(c Colour, n engine.Number, odds engine.Odds) spot {
	const gap, apart = 73, 36
	own, other := b.tokenAt(c), b.tokenAt(c.Other())
	centre := spot{own.x + gap*cmp.Compare(own.x, other.x), own.y}
	row, column := int(n-1)/2, int(n-1)%2
	rows, columns := int(odds+1)/2, min(int(odds)-2*row, 2)
	return spot{centre.x + (2*column+1-columns)*apart/2, centre.y + (2*row+1-rows)*apart/2}
}

// course returns the SVG path of the arrow that runs from the farthest point round to home.
func (b Board) course() string {
	const y, end, bend, turn = fieldTop + 205, width - 90, 120, 20
	c := cmp.Or(b.Mover, Light)
	return fmt.Sprintf("M%vL%vC%v %v %vL%v",
		b.at(c.Other(), end, y), b.at(c.Other(), bend, y), b.at(c.Other(), turn, y),
		b.at(c, turn, y), b.at(c, bend, y), b.at(c, end, y))
}
