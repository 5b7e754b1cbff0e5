package drawn

import (
	"bytes"
	"context"
	"io"
)

// Piece is a part of a page, or a whole file, that has been drawn and compressed. It is a templ.Component, so a page
// can have it among what is the viewer's own. A Reply then does not compress it again.
type Piece struct {
	plain, deflated []byte
}

// NewPiece compresses a copy of a text.
func NewPiece(text []byte) (*Piece, error) {
	var deflated bytes.Buffer
	if err := deflate(&deflated, text); err != nil {
		return nil, err
	}
	return &Piece{bytes.Clone(text), bytes.Clone(deflated.Bytes())}, nil
}

// Pieces shares what draw writes. See Values.
func Pieces[T comparable](cache *Cache, draw func(context.Context, Key[T], io.Writer) error) *Shared[T, *Piece] {
	return Values(cache, func(ctx context.Context, key Key[T]) (*Piece, int, error) {
		var text bytes.Buffer
		if err := draw(ctx, key, &text); err != nil {
			return nil, 0, err
		}
		piece, err := NewPiece(text.Bytes())
		if err != nil {
			return nil, 0, err
		}
		return piece, piece.Size(), nil
	})
}

// Size is how many bytes the piece takes in memory.
func (p *Piece) Size() int { return len(p.plain) + len(p.deflated) }

// Render writes the piece, and tells the Reply that is being drawn where it lies.
func (p *Piece) Render(ctx context.Context, w io.Writer) error {
	if reply, drawing := ctx.Value(replyKey{}).(*Reply); drawing {
		// A template writes through a buffer of its own.
		if buffer, buffered := w.(interface{ Flush() error }); buffered {
			if err := buffer.Flush(); err != nil {
				return err
			}
		}
		reply.places = append(reply.places, place{p, reply.text.Len()})
	}
	_, err := w.Write(p.plain)
	return err
}
