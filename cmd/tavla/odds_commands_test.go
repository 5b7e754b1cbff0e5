package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestTheCommandsKeepToTheOdds(t *testing.T) {
	t.Parallel()
	// The mover holds 1, which the odds would not have allowed, and only 6 is free.
	for _, line := range []string{"4HPwATDgc/ABMA:15", "4HPwATDgc/ABMA:61 4PPgASjgc/ABMA:15"} {
		for _, level := range []string{"1", "5"} {
			out, errs, _ := call(line, "best", "--gives", "4", "--takes", "0", "--level", level, "--movetime", "1ms")
			if !strings.Contains(out, " 65: ") {
				t.Errorf("level %s answers %s with %q, %q", level, line, out, errs)
			}
		}
	}
	for args, want := range map[string]string{"--gives 1 --takes 2": "and not both", "--takes 5": "from 1 to 4"} {
		_, errs, status := call("", strings.Fields("best "+args)...)
		same(t, args, fmt.Sprint(status, " ", strings.Contains(errs, want)), "2 true")
	}

	const record = "[Odds \"Second 4\"]\n1. 65: 24/13\n2. 56: 13/2\n"
	_, errs, status := call(record+"3. 15: 24/23 13/8\n4. 31: 8/5 6/5\n", "replay", "-")
	same(t, "a broken record", fmt.Sprint(status, " ", strings.Contains(errs, "line 5: turn 4")), "1 true")
	out, _, _ := call(record, "analyse", "--movetime", "5ms", "-")
	var givers analysed
	must(0, json.Unmarshal([]byte(strings.Split(out, "\n")[1]), &givers))
	same(t, "the giver's best", fmt.Sprint(givers.Best[:2], " ", givers.NumberLoss), "56 0")
}
