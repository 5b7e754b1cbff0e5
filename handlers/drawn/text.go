package drawn

import (
	"bytes"
	"context"
	"io"

	"github.com/a-h/templ"
)

// pieceLength weighs what one viewer's piece costs to compress again against what is lost by compressing each apart.
const pieceLength = 12 << 10

// Text is long HTML in pieces, in which a few tags can be changed for one viewer at the cost of their pieces alone.
type Text []*Piece

// NewText cuts HTML between tags, and compresses it.
func NewText(html []byte) (text Text, _ error) {
	for len(html) > 0 {
		length := min(pieceLength, len(html))
		if tag := bytes.IndexByte(html[length:], '<'); tag >= 0 {
			length += tag
		} else {
			length = len(html)
		}
		piece, err := NewPiece(html[:length])
		if err != nil {
			return nil, err
		}
		text, html = append(text, piece), html[length:]
	}
	return text, nil
}

// Size is how many bytes the text takes in memory.
func (t Text) Size() (size int) {
	for _, piece := range t {
		size += piece.Size()
	}
	return size
}

// Render writes the text as it is.
func (t Text) Render(ctx context.Context, w io.Writer) error {
	for _, piece := range t {
		if err := piece.Render(ctx, w); err != nil {
			return err
		}
	}
	return nil
}

// Adding draws the text with more attributes after each occurrence of one. Neither is escaped.
func (t Text) Adding(attribute, more string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) (err error) {
		sought := []byte(attribute)
		for _, piece := range t {
			if bytes.Contains(piece.plain, sought) {
				_, err = w.Write(bytes.ReplaceAll(piece.plain, sought, []byte(attribute+" "+more)))
			} else {
				err = piece.Render(ctx, w)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
