package main

import (
	"fmt"
	"io"
	"log/slog"
	"regexp"
)

const addressPattern = `(\d+\.\d+\.\d+\.\d+|\[[[:xdigit:]:.]+(%[^\]]+)?\]):\d+`

var (
	// anyAddress finds the visitor in a message of net/http's, as in "TLS handshake error from 192.0.2.1:4000".
	anyAddress = regexp.MustCompile(addressPattern)
	// farAddress finds the visitor in a connection's error, as in "write tcp 10.0.0.2:443->192.0.2.1:4000".
	farAddress = regexp.MustCompile(`->` + addressPattern)
)

// newSiteLog writes JSON lines with no visitor's address in them, as /about promises.
func newSiteLog(w io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level, ReplaceAttr: hideAddresses}))
}

func hideAddresses(_ []string, a slog.Attr) slog.Attr {
	switch a.Key {
	case slog.MessageKey:
		return slog.String(a.Key, anyAddress.ReplaceAllLiteralString(a.Value.String(), "ADDRESS"))
	case "error":
		return slog.String(a.Key, farAddress.ReplaceAllLiteralString(fmt.Sprint(a.Value), "->ADDRESS"))
	}
	return a
}
