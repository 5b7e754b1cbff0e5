package main

import (
	"bufio"
	"flag"
	"fmt"
	"strings"
	"testing"
)

func call(input string, args ...string) (out, errs string, status int) {
	var stdout, stderr strings.Builder
	status = run(args, strings.NewReader(input), &stdout, &stderr)
	return stdout.String(), stderr.String(), status
}

func TestCommandsAnswer(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ args, input, want string }{
		{"perft 0", "", "1\n"},
		{"perft 2", "", "2938\n"},
		{"perft 3 4HPwATDgc/ABMA:21", "", "385055\n"},
		{
			"moves", "\ufeffAQAABAAAAAAAAA:21\r\n \nAQAAAAAAAAAAAA:12",
			"AAAAAgAAAAAAAA:12 AAAAAgAAAAAAAA:13 AAAAAgAAAAAAAA:14 AAAAAgAAAAAAAA:15 AAAAAgAAAAAAAA:16\n\n",
		},
		{"best --movetime 5s", "qAAAkCoAAAAAAA:26", "VAAAgAoAAAAAAA:61 1.000 16: 6/off 1/off\n"},
		{"replay testdata/resigned.txt", "", "jLfgATDg8+ABKA:16 3 1-0\n"},
		{"replay -", "1. 65: 24/13\n1. 65: 24/13", "4HPwAyDgc/ABMA:56 1 *\n4HPwAyDgc/ABMA:56 1 *\n"},
	} {
		if out, errs, status := call(c.input, strings.Fields(c.args)...); out != c.want || errs != "" || status != 0 {
			t.Errorf("%s gives %q, %q and status %d; want %q", c.args, out, errs, status, c.want)
		}
	}
}

// It is not parallel, since "serve" replaces the default logger of this process.
func TestAnErrorGoesToStandardErrorWithItsCause(t *testing.T) {
	for _, c := range []struct {
		args, input, cause string
		status             int
	}{
		{"", "", "USAGE", 2},
		{"roll", "", `no command "roll"`, 2},
		{"perft", "", "give a depth", 2},
		{"perft -1", "", "not a number from 0 to 100", 2},
		{"perft 1 4HPwATDgc/ABMA:66", "", "cannot be the same", 1},
		{"moves", "nonsense", "line 1: position", 1},
		{"moves", strings.Repeat("x", 1<<17), "line 1: the line is longer", 1},
		{"replay testdata/none.txt", "", "none.txt", 1},
		{"replay -", "53: 8/3 6/3\n15: 24/22", "line 2: turn 2", 1},
		{"analyse", "", "give one file", 2},
		{"analyse -", "53: 8/3 6/3\n15: 24/22", "line 2: turn 2", 1},
		{"best --rules v3", "", "v1 (Classic) or v2", 2},
		{"replay -", "[Rules \"v2\"]\n[Match \"4\"]", "line 2: the match", 1},
		{"best --level 6", "", "from 1 to 5", 2},
		{"best --movetime 100", "", "-movetime", 2},
		{"best --movetime 0s", "", "above zero", 2},
		{"best --threads 0", "", "from 1 to 16", 2},
		{"best", "AQAAAAAAAAAAAA:12", "line 1: the game is over", 1},
		{"best", "4HPwAyDgc/ABMA:56 4HPwATDgc/ABMA:65", "oldest first", 1},
		{"backup", "", "give one file", 2},
		{"backup --db testdata/none.db copy.db", "", "no such file", 1},
		{"backup --db testdata/resigned.txt copy.db", "", "not a database", 1},
		{"close-account --db testdata/none.db ayse", "", "no such file", 1},
		{"serve --domain https://a.org", "", "a host name alone", 2},
		{"serve --proxy nginx", "", "addresses or networks", 2},
		{"serve --port 80", "", "-port", 2},
		{"serve --db testdata/none/tavla.db", "", "no such file", 1},
	} {
		out, errs, status := call(c.input, strings.Fields(c.args)...)
		if out != "" || !strings.Contains(errs, c.cause) || status != c.status {
			t.Errorf("%q gives %q, %q and status %d; want %q and %d", c.args, out, errs, status, c.cause, c.status)
		}
	}
}

func TestHelpExplainsEachFlag(t *testing.T) {
	t.Parallel()
	for _, c := range commands(streams{}) {
		out, errs, status := call("", c.Name, "-h")
		same(t, c.Name+" -h", fmt.Sprint(errs, status), "0")
		mentions(t, out, c.ShortUsage)
		if c.FlagSet == nil {
			continue
		}
		c.FlagSet.VisitAll(func(f *flag.Flag) {
			mentions(t, out, "\n  --"+f.Name)
			if f.Usage == "" {
				t.Errorf("%s does not explain --%s", c.Name, f.Name)
			}
		})
	}
}

func TestALineIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	t.Parallel()
	cmd := program(t.TempDir(), "moves")
	in, out := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for position, want := range map[string]int{"4HPwATDgc/ABMA:65": 41, "4HPwATDgc/ABMA:21": 63} {
		fmt.Fprintln(in, position)
		if got := len(strings.Fields(must(out.ReadString('\n')))); got != want {
			t.Errorf("%s leads to %d positions, want %d", position, got, want)
		}
	}
	in.Close()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}
