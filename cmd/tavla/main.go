// Command tavla runs the Zarsız Tavla site, and answers questions about
// positions and records.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/peterbourgon/ff/v3"
	"github.com/peterbourgon/ff/v3/ffcli"
)

// streams are standard input, output and error.
type streams struct {
	in        io.Reader
	out, errs io.Writer
}

// commands lists every command, in the order of "tavla help".
func commands(std streams) []*ffcli.Command {
	return []*ffcli.Command{
		serveCommand(std),
		addressCommand(std),
		workCommand(std),
		initCommand(std),
		backupCommand(),
		checkCommand(std),
		restoreCommand(std),
		bannerCommand(std),
		addAdminCommand(std),
		removeAdminCommand(std),
		addModeratorCommand(std),
		removeModeratorCommand(std),
		reportsCommand(std),
		closeReportCommand(std),
		resetPasswordCommand(std),
		closeAccountCommand(std),
		movesCommand(std),
		perftCommand(std),
		replayCommand(std),
		bestCommand(std),
		analyseCommand(std),
		versionCommand(std),
	}
}

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run returns the exit status: 1 for a failure, and 2 for a mistaken call.
func run(args []string, in io.Reader, out, errs io.Writer) int {
	root := &ffcli.Command{
		ShortUsage:  "tavla COMMAND [FLAGS] [ARGUMENTS]",
		LongHelp:    "With -h, a command explains its arguments and flags.",
		Subcommands: commands(streams{in, out, errs}),
	}
	if len(args) == 0 {
		fmt.Fprint(errs, usage(root))
		return 2
	}
	if args[0] == "help" || isHelp(args[0]) {
		fmt.Fprint(out, usage(root))
		return 0
	}
	// The command is found here, and not by root.Parse, because ffcli stops reading flags at the first argument.
	// It would take the flag in "tavla backup copy.db --db site.db" for two more arguments.
	i := slices.IndexFunc(root.Subcommands, func(c *ffcli.Command) bool { return c.Name == args[0] })
	if i < 0 {
		fmt.Fprintf(errs, "tavla: there is no command %q\n%s", args[0], usage(root))
		return 2
	}
	command := root.Subcommands[i]
	err := parse(command, args[1:])
	if err == nil {
		err = command.Run(context.Background())
	}
	switch _, mistaken := errors.AsType[usageError](err); {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(out, usage(command))
		return 0
	case mistaken:
		fmt.Fprintf(errs, "tavla %s: %v\nUsage: %s\n", command.Name, err, command.ShortUsage)
		fmt.Fprintf(errs, "For more, run: tavla %s -h\n", command.Name)
		return 2
	default:
		fmt.Fprintf(errs, "tavla %s: %v\n", command.Name, err)
		return 1
	}
}

// parse sets a command's flags from args, and those that are not given from the environment.
func parse(c *ffcli.Command, args []string) error {
	if len(args) > 0 && isHelp(args[0]) {
		return flag.ErrHelp
	}
	// A command with no flags takes anything as an argument, such as the -1 of "perft -1".
	if c.FlagSet != nil {
		var err error
		if args, err = parseFlagsAnywhere(c.FlagSet, args); err != nil {
			return usageError{err}
		}
	}
	c.Options = []ff.Option{ff.WithEnvVarPrefix("TAVLA")}
	if err := c.Parse(append([]string{"--"}, args...)); err != nil {
		return usageError{err}
	}
	return nil
}
