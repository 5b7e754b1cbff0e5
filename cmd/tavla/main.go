// Command tavla runs the Zarsız Tavla site, and answers questions about
// positions and records.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

type command struct {
	name, arguments, summary string
	run                      func(args []string, std streams) error
}

// streams are standard input, output and error.
type streams struct {
	in        io.Reader
	out, errs io.Writer
}

var commands = []command{
	{"serve", "[--addr HOST:PORT] [--db FILE] [--domain NAME] [--proxy ADDRESSES|off] [--metrics-addr HOST:PORT]\n" +
		"              [--log-level info] [--redirect-addr :80] [--acme-url URL] [--no-rate-limit] [--no-create]\n" +
		"              [--operator NAME] [--contact ADDRESS] [--backup-dir FOLDER|off] [--backup-every 24h] [--backup-keep 7]\n" +
		"              [--threads N] [--nats URL]", "Run the site, by default on " + defaultAddress + " with " + defaultDatabase + ". With --domain, by HTTPS on port 443.", serve},
	{"work", "--nats URL [--threads N] [--log-level info]", "Think for a site that was started with the same --nats. It needs no database.", worker},
	{"init", "[--db FILE]", "Make a new, empty database, where serve refuses to.", initialise},
	{"backup", "[--db FILE] TARGET", "Write a consistent copy of the database to a new file, also while the site runs.", backup},
	{"check", "[--db FILE] [--same-site] [FILE]", "Verify a database or a backup, and say what it holds.\n" +
		"      With --same-site, fail unless it is a copy of the site in --db.", check},
	{"restore", "[--db FILE] BACKUP", "Put a verified backup in place of the database, and keep the old one beside it. Stop the site first.", restore},
	{"banner", "[--db FILE] [--turkish TEXT] TEXT | --clear", "Show everyone a line at the top of every page, or take it down.", banner},
	{"add-moderator", "[--db FILE] NAME", "Make a player a moderator.", setModerator(true, "is a moderator.")},
	{"remove-moderator", "[--db FILE] NAME", "Make a moderator an ordinary player again.", setModerator(false, "is not a moderator.")},
	{"reports", "[--db FILE]", "Print the reports that no moderator can rule on.", listReports},
	{"close-report", "[--db FILE] NUMBER", "Close a report, and tell its maker that it was dealt with.", closeReport},
	{"reset-password", "[--db FILE] NAME", "Give a player a new password, print it, and sign them out everywhere.", resetPassword},
	{"close-account", "[--db FILE] NAME", "Erase a player for good, and keep anyone from taking the name.", closeAccount},
	{"moves", "", "For each position read, print every position that a legal turn leads to.", moves},
	{"perft", "DEPTH [POSITION]", "Count the sequences of turns of that length.", perft},
	{"replay", "FILE", "For each game in a record file (- is standard input), print its final position, turns and result.", replay},
	{"best", "[--rules v1|v2] [--level 1-5] [--movetime 100ms] [--threads N]", "For each line of positions (a game so far, or just one), print the position after the computer's turn, its expected score and the turn.", best},
	{"analyse", "[--movetime 100ms] FILE", "For each turn of a record file, print a JSON line with the best turn and what was lost.", analyse},
	{"version", "", "Print the version, the commit and the database format.", version},
}

// usageError is a mistake in how a command was called.
type usageError struct{ error }

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run returns the exit status: 1 for a failure, and 2 for a mistaken call.
func run(args []string, in io.Reader, out, errs io.Writer) int {
	if len(args) == 0 {
		fmt.Fprint(errs, usage(commands...))
		return 2
	}
	if args[0] == "help" || isHelp(args[0]) {
		fmt.Fprint(out, usage(commands...))
		return 0
	}
	for _, c := range commands {
		if c.name == args[0] {
			return c.call(args[1:], in, out, errs)
		}
	}
	fmt.Fprintf(errs, "tavla: there is no command %q\n%s", args[0], usage(commands...))
	return 2
}

func (c command) call(args []string, in io.Reader, out, errs io.Writer) int {
	err := flag.ErrHelp
	if len(args) == 0 || !isHelp(args[0]) {
		err = c.run(args, streams{in, out, errs})
	}
	switch _, mistaken := errors.AsType[usageError](err); {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(out, usage(c))
		return 0
	case mistaken:
		fmt.Fprintf(errs, "tavla %s: %v\n%s", c.name, err, usage(c))
		return 2
	default:
		fmt.Fprintf(errs, "tavla %s: %v\n", c.name, err)
		return 1
	}
}

func (e usageError) Unwrap() error { return e.error }

func isHelp(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" }

func usage(shown ...command) string {
	text := "Usage:\n"
	for _, c := range shown {
		text += fmt.Sprintf("  tavla %s\n      %s\n", strings.TrimSpace(c.name+" "+c.arguments), c.summary)
	}
	return text + "Each flag can also be set in the environment: --db as TAVLA_DB, and so on.\n"
}
