package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"zarsiztavla/engine"
)

// startProgram makes a player of another program. Of each answer it reads only
// the first field, the position after the turn.
func startProgram(ctx context.Context, words []string) (player, error) {
	if len(words) == 0 {
		return nil, errors.New("there is no command to run")
	}
	program := exec.CommandContext(ctx, words[0], words[1:]...)
	program.Stderr = os.Stderr
	questions, err := program.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := program.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := program.Start(); err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = program.Wait() }) // The context has killed it, so the error says nothing.
	answers := bufio.NewScanner(output)
	return func(_ context.Context, game []engine.Position) (engine.Turn, error) {
		if _, err := fmt.Fprintln(questions, strings.Trim(fmt.Sprint(game), "[]")); err != nil || !answers.Scan() {
			return engine.Turn{}, fmt.Errorf("%s stopped answering", words[0])
		}
		p := game[len(game)-1]
		field, _, _ := strings.Cut(answers.Text(), " ")
		next, err := engine.ParsePosition(field)
		for _, turn := range p.AppendTurns(nil) {
			if err == nil && p.Play(turn).Even() == next {
				return turn, nil
			}
		}
		return engine.Turn{}, fmt.Errorf("%s answered %.80q, which no legal turn leads to from %v",
			words[0], answers.Text(), p)
	}, nil
}
