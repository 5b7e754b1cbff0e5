package main

import (
	"io"
	"os"
	"strings"

	"github.com/mattn/go-isatty"
	"github.com/yeqown/go-qrcode/v2"
)

const (
	// qrMargin is the width of the light border that scanners need, in squares.
	qrMargin = 4
	// whiteOnBlack keeps a terminal with a light background from showing the code as its negative.
	whiteOnBlack, usualColours = "\x1b[97;40m", "\x1b[0m"
)

// qrSquares takes a code from the library. A dark square is true.
type qrSquares struct{ rows [][]bool }

func (s *qrSquares) Write(m qrcode.Matrix) error {
	s.rows = m.Bitmap()
	return nil
}

func (*qrSquares) Close() error { return nil }

// light is 1 for a light square or one in the margin, and 0 for a dark one.
func (s *qrSquares) light(x, y int) int {
	if min(x, y) >= 0 && max(x, y) < len(s.rows) && s.rows[y][x] {
		return 0
	}
	return 1
}

// textQR draws a QR code in block characters, with two rows of squares to a line. The ink is the light squares.
func textQR(link string, coloured bool) (string, error) {
	code, err := qrcode.NewWith(link, qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil {
		return "", err
	}
	var squares qrSquares
	if err := code.Save(&squares); err != nil {
		return "", err
	}
	blocks := [2][2]string{{" ", "▄"}, {"▀", "█"}} // The upper square chooses the pair, and the lower one the block.
	end := len(squares.rows) + qrMargin
	var text strings.Builder
	for y := -qrMargin; y < end; y += 2 {
		line := ""
		for x := -qrMargin; x < end; x++ {
			line += blocks[squares.light(x, y)][squares.light(x, y+1)]
		}
		if coloured {
			line = whiteOnBlack + line + usualColours
		}
		text.WriteString(line + "\n")
	}
	return text.String(), nil
}

// showsColours reports whether out is a terminal that says what kind it is. Windows' console does not say, and is dark.
func showsColours(out io.Writer) bool {
	file, isFile := out.(*os.File)
	kind := os.Getenv("TERM")
	return isFile && isatty.IsTerminal(file.Fd()) && kind != "" && kind != "dumb"
}
