package board

import (
	"cmp"
	"strconv"
	"strings"

	"zarsiztavla/engine"
)

// checkers returns the SVG of all thirty checkers. It is written without a template, for speed, since every board needs
// it.
func (b Board) checkers() string {
	var svg strings.Builder
	svg.Grow(2600)
	origins := b.origins()
	for _, c := range []Colour{Dark, Light} {
		position := b.SeenBy(c)
		for p := range engine.Bar + 1 {
			shape, count := "#checker", position.Checkers(p)
			if p == engine.Off {
				shape = "#edge"
			}
			for nth := 1; nth <= count; nth++ {
				at := b.slot(c, p, nth)
				svg.WriteString(`<use class="` + string(c) + `" href="` + shape)
				svg.WriteString(`" data-on="` + strconv.Itoa(int(p)) + `" transform="` + at.translate())
				if from, moved := origins[at]; moved && (nth < room(p) || nth == count) {
					svg.WriteString(`" data-from="` + from.String())
				}
				svg.WriteString(`"/>`)
			}
		}
	}
	return svg.String()
}

// numbering names the part of img/numbers.svg that has this board's point numbers.
func (b Board) numbering() string {
	name := "#" + string(cmp.Or(b.Mover, Light))
	if b.HomeLeft {
		return name + "-left"
	}
	return name
}
