package main

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
)

func reportsCommand(std streams) *ffcli.Command {
	flags, database := databaseFlags()
	return &ffcli.Command{
		Name:       "reports",
		ShortUsage: "tavla reports [--db FILE]",
		ShortHelp:  "Print the reports that no moderator can rule on.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			if err := noArguments(args); err != nil {
				return err
			}
			return onDatabase(ctx, *database, func(store *db.DB) error { return listReports(ctx, store, std) })
		},
	}
}

func listReports(ctx context.Context, store *db.DB, std streams) error {
	reports, err := store.Moderation.HostReports(ctx)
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
}

// reportText formats a report for the terminal. It quotes whatever a player typed, so that the text cannot hold control
// codes or look like another report.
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

func closeReportCommand(std streams) *ffcli.Command {
	flags, database := databaseFlags()
	return &ffcli.Command{
		Name:       "close-report",
		ShortUsage: "tavla close-report [--db FILE] NUMBER",
		ShortHelp:  "Close a report, and tell its maker that it was dealt with.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			if len(args) != 1 {
				return usageErrorf("give a report's number")
			}
			number, err := strconv.ParseInt(args[0], 10, 64)
			if err != nil {
				return usageErrorf("%q is not a report's number", args[0])
			}
			return onDatabase(ctx, *database, func(store *db.DB) error {
				if err := store.Moderation.CloseReport(ctx, model.ReportID(number)); err != nil {
					return fmt.Errorf("report %d: %w", number, err)
				}
				_, err := fmt.Fprintf(std.out, "Report %d is closed, and its maker has been told.\n", number)
				return err
			})
		},
	}
}
