package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
)

// listReports prints the reports that no moderator can rule on.
func listReports(args []string, std streams) error {
	var database string
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	databaseFlag(flags, &database)
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	return onDatabase(database, func(store *db.DB) error {
		reports, err := store.Moderation.HostReports(context.Background())
		if err != nil {
			return err
		}
		if len(reports) == 0 {
			_, err = fmt.Fprintln(std.out, "No report waits for the host.")
			return err
		}
		for _, r := range reports {
			if _, err := io.WriteString(std.out, reportText(r)); err != nil {
				return err
			}
		}
		return nil
	})
}

// reportText quotes whatever a player has typed, so that it cannot steer the terminal or pass for another report.
func reportText(r model.Report) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Report %d, %s: %q by %q, for %s\n",
		r.ID, r.Created.UTC().Format("2006-01-02 15:04 MST"), r.Name, r.Reporter, r.Cause)
	fmt.Fprintln(&text, "  about:", strings.TrimSpace(string(r.About)+" "+r.Target))
	if r.Remark != "" {
		fmt.Fprintf(&text, "  remark: %q\n", r.Remark)
	}
	for line := range strings.Lines(r.Evidence) {
		fmt.Fprintf(&text, "  evidence: %q\n", strings.TrimSuffix(line, "\n"))
	}
	return text.String()
}

func closeReport(args []string, std streams) error {
	database, typed, err := readTarget(args, "a report's number")
	if err != nil {
		return err
	}
	number, err := strconv.ParseInt(typed, 10, 64)
	if err != nil {
		return usageError{fmt.Errorf("%q is not a report's number", typed)}
	}
	return onDatabase(database, func(store *db.DB) error {
		if err := store.Moderation.CloseReport(context.Background(), model.ReportID(number)); err != nil {
			return fmt.Errorf("report %d: %w", number, err)
		}
		_, err := fmt.Fprintf(std.out, "Report %d is closed, and its maker has been told.\n", number)
		return err
	})
}
