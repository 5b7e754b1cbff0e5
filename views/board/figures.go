package board

import (
	"fmt"
	"html"

	"zarsiztavla/engine"
)

// figures is the SVG of all that lies on the board. Most pages have a board, so it is written directly.
func (b Board) figures() string {
	svg := make([]byte, 0, 4096)
	svg = b.appendTray(b.appendTray(svg, Dark), Light)
	svg = b.appendToken(b.appendToken(svg, Light), Dark)
	svg = b.appendGivenUp(b.appendGivenUp(svg, Light), Dark)
	svg = b.appendLit(svg)
	svg = b.appendCheckers(append(svg, `<g class="checkers">`...))
	svg = append(svg, `</g><g class="counts">`...)
	svg = b.appendCounts(b.appendCounts(svg, Dark), Light)
	svg = b.appendTrail(append(svg, `</g><g class="trail">`...))
	svg = append(svg, `</g>`...)
	if b.Advice != nil {
		svg = append(svg, `<g class="advice">`...)
		for _, h := range b.advised() {
			svg = h.appendArrow(svg)
		}
		svg = append(svg, `</g>`...)
	}
	if b.Faces == nil {
		at, name := b.at(Light, rim+halfWidth/2, middle), PairName(b.Position.Pair())
		svg = fmt.Appendf(svg, `<text class="pair-name" lang="tr" x="%d" y="%d">%s</text>`, at.x, at.y, name)
	}
	return string(svg)
}

func (b Board) appendTray(svg []byte, c Colour) []byte {
	tray := b.tray(c)
	svg = fmt.Appendf(svg, `<g class="tray"><rect x="%d" y="%d" width="%d" height="%d" rx="6"/>`,
		tray.centre.x-tray.width/2, tray.centre.y-tray.height/2, tray.width, tray.height)
	if b.SeenBy(c).Checkers(engine.Off) == 0 {
		svg = fmt.Appendf(svg, `<text x="%d" y="%d">%s</text>`, tray.centre.x, tray.centre.y, html.EscapeString(b.TrayLabel))
	}
	return append(svg, `</g>`...)
}

// appendLit frames the lit points, under their checkers.
func (b Board) appendLit(svg []byte) []byte {
	for _, p := range b.Lit {
		base, tip := b.onPoint(Light, p, 0), b.onPoint(Light, p, pointLength)
		svg = fmt.Appendf(svg, `<rect class="lit" x="%d" y="%d" width="%d" height="%d" rx="10"/>`,
			base.x-pointWidth/2, min(base.y, tip.y), pointWidth, pointLength)
	}
	return svg
}

func (b Board) appendToken(svg []byte, c Colour) []byte {
	own, _ := b.SeenBy(c).Pair()
	face := Face{Locked: true, Number: own}
	if b.Faces != nil {
		face = b.Faces[c]
	}
	class, text := string(c), "?"
	if !face.Locked {
		class += " unlocked"
	}
	if face.Number != 0 {
		text = face.Number.String()
	}
	return fmt.Appendf(svg, `<g class="token %s" transform="%s"><use href="#star"/> <text>%s</text></g>`,
		class, b.tokenAt(c).translate(), text)
}

// appendGivenUp strikes out, beside a colour's token, the numbers that it has given up.
func (b Board) appendGivenUp(svg []byte, c Colour) []byte {
	const form = `<g class="struck %s" transform="%s"><use href="#star" transform="scale(.54)"/>` +
		`<path d="M-15 15 15-15"/><text>%v</text></g>`
	odds := b.GivenUp(c)
	for n := engine.Number(1); n < odds.Lowest(); n++ {
		svg = fmt.Appendf(svg, form, c, b.givenUpAt(c, n, odds).translate(), n)
	}
	return svg
}

// appendCounts numbers each stack that is too tall to be counted.
func (b Board) appendCounts(svg []byte, c Colour) []byte {
	position := b.SeenBy(c)
	for p := range engine.Bar + 1 {
		if count := position.Checkers(p); count > room(p) {
			svg = fmt.Appendf(svg, `<text class="%s" transform="%s">%d</text>`, c, b.slot(c, p, count).translate(), count)
		}
	}
	return svg
}

func (b Board) appendTrail(svg []byte) []byte {
	if b.Course {
		svg = fmt.Appendf(svg, `<path class="course" d="%s"/>`, b.course())
	}
	for _, h := range b.hops() {
		svg = fmt.Appendf(svg, `<circle cx="%d" cy="%d" r="%d"/>`, h.from.x, h.from.y, radius-4)
		if h.hit {
			svg = fmt.Appendf(svg, `<circle class="hit" cx="%d" cy="%d" r="%d"/>`, h.to.x, h.to.y, radius)
		}
		svg = h.appendArrow(svg)
	}
	return svg
}

func (h hop) appendArrow(svg []byte) []byte {
	return fmt.Appendf(svg, `<path class="shade" d="%s"/><path class="arrow" d="%[1]s"/>`, h.arrow())
}
