package board

import (
	"cmp"
	"strconv"

	"zarsiztavla/engine"
)

// appendCheckers adds the SVG of all thirty checkers.
func (b Board) appendCheckers(svg []byte) []byte {
	origins := b.origins()
	for _, c := range []Colour{Dark, Light} {
		position, opening := b.SeenBy(c), `<use class="`+string(c)+`" href="`
		for p := range engine.Bar + 1 {
			shape, count := "#checker", position.Checkers(p)
			if p == engine.Off {
				shape = "#edge"
			}
			for nth := 1; nth <= count; nth++ {
				at := b.slot(c, p, nth)
				svg = append(append(svg, opening...), shape...)
				svg = strconv.AppendInt(append(svg, `" data-on="`...), int64(p), 10)
				svg = append(at.append(append(svg, `" transform="translate(`...)), ')')
				if from, moved := origins[at]; moved && (nth < room(p) || nth == count) {
					svg = from.append(append(svg, `" data-from="`...))
				}
				svg = append(svg, `"/>`...)
			}
		}
	}
	return svg
}

// numbering names the part of img/numbers.svg that has this board's point numbers.
func (b Board) numbering() string {
	name := "#" + string(cmp.Or(b.Mover, Light))
	if b.HomeLeft {
		return name + "-left"
	}
	return name
}
