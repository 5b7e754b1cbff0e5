package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/mattn/go-isatty"
)

// progress is one line that is rewritten on a terminal, and elsewhere a line
// now and then.
type progress struct {
	out          io.Writer
	games        int
	now          func() time.Time
	start, shown time.Time
	terminal     bool
}

const logEvery = 20 * time.Second

func newProgress(out io.Writer, games int, now func() time.Time) *progress {
	file, ok := out.(*os.File)
	start := now()
	return &progress{out, games, now, start, start, ok && isatty.IsTerminal(file.Fd())}
}

func (p *progress) show(played int, detail string) {
	now := p.now()
	left := time.Duration(float64(now.Sub(p.start)) * float64(p.games-played) / float64(played))
	line := fmt.Sprintf("%d/%d games, %v left: %s", played, p.games, left.Round(time.Second), detail)
	if p.terminal {
		fmt.Fprint(p.out, "\r", line, "\x1b[K")
	} else if now.Sub(p.shown) >= logEvery || played == p.games {
		p.shown = now
		fmt.Fprintln(p.out, line)
	}
}

func (p *progress) end() {
	if p.terminal {
		fmt.Fprintln(p.out)
	}
}
