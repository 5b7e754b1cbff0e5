package board

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"zarsiztavla/engine"
)

// A picture has the proportions that chat programs expect of a link's preview. The board is at the left, and the
// caption is beside it.
const (
	pictureWidth = 1330
	wordsMiddle  = (width + pictureWidth) / 2
	wordsWidth   = pictureWidth - width - 60
)

var (
	walnut      = color.RGBA{0x3d, 0x23, 0x14, 0xff}
	pear        = color.RGBA{0xcf, 0xa4, 0x6b, 0xff}
	brass       = color.RGBA{0xf2, 0xc1, 0x4e, 0xff}
	pointInks   = [2]color.RGBA{{0x24, 0x54, 0x4f, 0xff}, {0x85, 0x37, 0x22, 0xff}}
	checkerInks = map[Colour]color.RGBA{Light: {0xfb, 0xf4, 0xe2, 0xff}, Dark: {0x24, 0x18, 0x12, 0xff}}
	edgeInk     = color.RGBA{0x9a, 0x78, 0x50, 0xff}
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// Caption is the words of a picture, from top to bottom. Odds is empty for an even game.
type Caption struct{ Heading, Dark, Light, Footing, Odds string }

// Picture draws the board as a bitmap, for link previews, which cannot be SVG.
func Picture(b Board, words Caption) (image.Image, error) {
	face, err := typeface()
	if err != nil {
		return nil, err
	}
	c := canvas{image.NewRGBA(image.Rect(0, 0, pictureWidth, height)), face}
	c.box(box{spot{pictureWidth / 2, middle}, pictureWidth, height}, walnut)
	for _, x := range []int{rim + halfWidth/2, width - rim - halfWidth/2} {
		c.box(box{spot{x, middle}, halfWidth, fieldHeight}, pear)
	}
	for p := engine.Point(1); p < engine.Bar; p++ {
		foot := b.onPoint(Light, p, 0)
		tip := b.onPoint(Light, p, pointLength-20)
		c.fill(pointInks[p%2], spot{foot.x - radius, foot.y}, spot{foot.x + radius, foot.y}, tip)
	}
	c.checkers(b, Light)
	c.checkers(b, Dark)
	c.write(words.Heading, spot{wordsMiddle, 110}, 64, brass)
	c.write(words.Dark, spot{wordsMiddle, middle - 70}, 56, checkerInks[Light])
	c.write("–", spot{wordsMiddle, middle}, 44, pear)
	c.write(words.Light, spot{wordsMiddle, middle + 70}, 56, checkerInks[Light])
	c.write(words.Footing, spot{wordsMiddle, height - 110}, 40, pear)
	c.write(words.Odds, spot{wordsMiddle, height - 55}, 40, brass)
	return c.RGBA, nil
}

type canvas struct {
	*image.RGBA
	typeface *opentype.Font
}

func (c canvas) checkers(b Board, side Colour) {
	own, _ := b.SeenBy(side).Pair()
	c.disc(b.tokenAt(side), 33, brass)
	c.disc(b.tokenAt(side), 29, checkerInks[side])
	c.write(own.String(), b.tokenAt(side), 38, checkerInks[side.Other()])
	c.box(b.tray(side), edgeInk)
	for p := range engine.Bar + 1 {
		count := b.SeenBy(side).Checkers(p)
		for nth := 1; nth <= count; nth++ {
			if at := b.slot(side, p, nth); p == engine.Off {
				c.box(box{at, slotWidth - 2, 30}, checkerInks[side])
			} else {
				c.disc(at, radius, edgeInk)
				c.disc(at, radius-2, checkerInks[side])
			}
		}
		if count > room(p) {
			c.write(strconv.Itoa(count), b.slot(side, p, count), 26, checkerInks[side.Other()])
		}
	}
}

func (c canvas) box(z box, ink color.RGBA) {
	area := image.Rect(0, 0, z.width, z.height).Add(image.Pt(z.centre.x-z.width/2, z.centre.y-z.height/2))
	draw.Draw(c.RGBA, area, image.NewUniform(ink), image.Point{}, draw.Src)
}

func (c canvas) fill(ink color.RGBA, corners ...spot) {
	var area image.Rectangle
	for _, s := range corners {
		area = area.Union(image.Rect(s.x, s.y, s.x+1, s.y+1))
	}
	c.shape(area, ink, len(corners), func(i int) (x, y float64) {
		return float64(corners[i].x - area.Min.X), float64(corners[i].y - area.Min.Y)
	})
}

func (c canvas) disc(at spot, r int, ink color.RGBA) {
	const corners = 48
	c.shape(image.Rect(at.x-r, at.y-r, at.x+r, at.y+r), ink, corners, func(i int) (x, y float64) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		return float64(r) * (1 + cos), float64(r) * (1 + sin)
	})
}

// shape fills a polygon. The coordinates of its corners are relative to the top left corner of area.
func (c canvas) shape(area image.Rectangle, ink color.RGBA, corners int, corner func(int) (x, y float64)) {
	pen := vector.NewRasterizer(area.Dx(), area.Dy())
	x, y := corner(corners - 1)
	pen.MoveTo(float32(x), float32(y))
	for i := range corners {
		x, y = corner(i)
		pen.LineTo(float32(x), float32(y))
	}
	pen.Draw(c.RGBA, area, image.NewUniform(ink), image.Point{})
}

// write centres text on a spot. It uses the given size, or a smaller one if the text would not fit.
func (c canvas) write(text string, at spot, size int, ink color.RGBA) {
	face, _ := opentype.NewFace(c.typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it returns no error
	length := font.MeasureString(face, text).Round()
	if length > wordsWidth {
		c.write(text, at, size*wordsWidth/length, ink)
		return
	}
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(at.x-length/2, at.y+size*36/100)}
	pen.DrawString(text)
}
