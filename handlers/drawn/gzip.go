package drawn

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

// GzipLevel gets nearly all of the saving, at several times the speed of the best.
const GzipLevel = 5

// worthCompressing is the length below which a text is stored as it is.
const worthCompressing = 1024

var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, GzipLevel) // only an unknown level is an error
	return compressor
}}

// deflate adds blocks that refer to nothing before them, end on a whole byte and are not marked as the last.
// Any number of such runs make one DEFLATE stream (RFC 1951) when they are put in a row.
func deflate(to *bytes.Buffer, text []byte) error {
	if len(text) < worthCompressing {
		length := uint16(len(text))
		to.Write([]byte{0, byte(length), byte(length >> 8), ^byte(length), ^byte(length >> 8)})
		to.Write(text)
		return nil
	}
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(to)
	if _, err := compressor.Write(text); err != nil {
		return err
	}
	return compressor.Flush()
}

const (
	// gzipHeader has no name and no time (RFC 1952).
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	// lastBlock is empty.
	lastBlock = "\x01\x00\x00\xff\xff"
)

// gzipAround writes a text as gzip, and compresses only what lies between its pieces.
func gzipAround(to *bytes.Buffer, text []byte, places []place) error {
	to.WriteString(gzipHeader)
	done := 0
	for _, p := range places {
		// A piece is not at its place if it was drawn into some other writer.
		if p.at < done || !bytes.HasPrefix(text[p.at:], p.piece.plain) {
			continue
		}
		if err := deflate(to, text[done:p.at]); err != nil {
			return err
		}
		to.Write(p.piece.deflated)
		done = p.at + len(p.piece.plain)
	}
	if err := deflate(to, text[done:]); err != nil {
		return err
	}
	to.WriteString(lastBlock)
	return binary.Write(to, binary.LittleEndian, []uint32{crc32.ChecksumIEEE(text), uint32(len(text))})
}
