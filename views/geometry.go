package views

import (
	"fmt"

	"zarsiztavla/engine"
)

// The board's measures, in the units of its SVG. From top to bottom it has a
// strip with a name and a tray, point numbers, the field, and both again.
const (
	rim         = 10
	pointWidth  = 50
	barWidth    = 40
	halfWidth   = 6 * pointWidth
	rightHalf   = rim + halfWidth + barWidth
	boardWidth  = rightHalf + halfWidth + rim
	stripHeight = 46
	fieldTop    = stripHeight + 24
	fieldHeight = 556
	boardHeight = 2*fieldTop + fieldHeight
	middle      = boardHeight / 2
	pointLength = 225
	radius      = 24
	stackShown  = 5 // a taller stack shows its count instead
	barShown    = 3
)

// colour tells the near player, who is drawn at the bottom, from the far one.
type colour string

const (
	light colour = "light"
	dark  colour = "dark"
)

type spot struct{ x, y int }

func (s spot) translate() string { return fmt.Sprintf("translate(%d %d)", s.x, s.y) }

type box struct{ x, y, width, height int }

// facing is y for the far player's half, mirrored into the near player's.
func (c colour) facing(y int) int {
	if c == light {
		return boardHeight - y
	}
	return y
}

// pointX is the middle of a point. Both players' points of one number share it.
func pointX(p engine.Point) int {
	fromRight := min(int(p)-1, 24-int(p))
	return boardWidth - rim - pointWidth/2 - fromRight*pointWidth - fromRight/6*barWidth
}

// pointY is a depth into the field from the edge that the point stands on.
func (c colour) pointY(p engine.Point, depth int) int {
	if p > 12 {
		return boardHeight - c.facing(fieldTop+depth)
	}
	return c.facing(fieldTop + depth)
}

// shown is how many checkers are drawn at most on a point or the bar.
func shown(p engine.Point) int {
	if p == engine.Bar {
		return barShown
	}
	return stackShown
}

// checkerAt is the place of a player's nth checker, from 1, on their own point.
func (c colour) checkerAt(p engine.Point, nth int) spot {
	if p == engine.Off {
		return spot{rightHalf + halfWidth - nth*19 + 4, c.facing(stripHeight/2 + 3)}
	}
	offset := (min(max(nth, 1), shown(p)) - 1) * 2 * radius
	if p == engine.Bar {
		return spot{boardWidth / 2, c.facing(middle - 3*radius - offset)}
	}
	return spot{pointX(p), c.pointY(p, radius+1+offset)}
}

func (c colour) tray() box {
	const height = stripHeight - 8
	return box{rightHalf, c.facing(stripHeight/2+3) - height/2, halfWidth, height}
}

// triangle is the outline of the near player's point.
func triangle(p engine.Point) string {
	base := light.pointY(p, 0)
	return fmt.Sprintf("M%d %dh%dL%d %dz", pointX(p)-pointWidth/2+1, base, pointWidth-2, pointX(p), light.pointY(p, pointLength))
}

// zone is the area that a finger may hit to mean the near player's point.
func zone(p engine.Point) box {
	switch {
	case p == engine.Off:
		return box{rightHalf, fieldTop + fieldHeight, halfWidth, fieldTop}
	case p == engine.Bar:
		return box{boardWidth/2 - radius, middle, 2 * radius, fieldHeight / 2}
	case p > 12:
		return box{pointX(p) - pointWidth/2, fieldTop, pointWidth, fieldHeight / 2}
	default:
		return box{pointX(p) - pointWidth/2, middle, pointWidth, fieldHeight / 2}
	}
}
