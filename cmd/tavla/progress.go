package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/mattn/go-isatty"
)

// progressBar rewrites one line on a terminal. Anywhere else it prints nothing.
type progressBar struct {
	out   io.Writer
	turns int
}

func newProgressBar(out io.Writer, turns int) progressBar {
	if file, ok := out.(*os.File); !ok || !isatty.IsTerminal(file.Fd()) {
		out = io.Discard
	}
	return progressBar{out, turns}
}

func (b progressBar) show(done int) {
	const width = 30
	fmt.Fprintf(b.out, "\r[%-*s] %d/%d turns", width, strings.Repeat("=", width*done/max(b.turns, 1)), done, b.turns)
}

func (b progressBar) clear() { fmt.Fprint(b.out, "\r\x1b[K") }
