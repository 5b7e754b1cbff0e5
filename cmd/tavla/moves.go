package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/peterbourgon/ff/v3/ffcli"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zarsiztavla/engine"
)

func movesCommand(std streams) *ffcli.Command {
	return &ffcli.Command{
		Name:       "moves",
		ShortUsage: "tavla moves",
		ShortHelp:  "For each position read, print every position that a legal turn leads to.",
		Exec: func(_ context.Context, args []string) error {
			return moves(args, std)
		},
	}
}

func moves(args []string, std streams) error {
	if len(args) > 0 {
		return usageErrorf("positions are read from standard input, one a line")
	}
	return answerLines(std, func(line string) (string, error) {
		p, err := engine.ParsePosition(line)
		if err != nil {
			return "", err
		}
		var next []string
		for _, turn := range p.AppendTurns(nil) {
			next = append(next, p.Play(turn).String())
		}
		slices.Sort(next)
		return strings.Join(next, " "), nil
	})
}

// answerLines writes the answer to each line before it reads the next. Blank
// lines are passed over.
func answerLines(std streams, answer func(line string) (string, error)) error {
	lines := bufio.NewScanner(transform.NewReader(std.in, unicode.BOMOverride(transform.Nop)))
	number := 1
	for ; lines.Scan(); number++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		text, err := answer(lines.Text())
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if _, err := fmt.Fprintln(std.out, text); err != nil {
			return err
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("line %d: the line is longer than %d bytes", number, bufio.MaxScanTokenSize)
	}
	return lines.Err()
}
