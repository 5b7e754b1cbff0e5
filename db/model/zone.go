package model

import (
	"strconv"
	"time"
	_ "time/tzdata" // the one binary needs no files of the system's
)

// Zone is a time zone as a form gives it: a name such as Europe/Berlin, or a count of minutes ahead of UTC. The empty
// one is UTC.
type Zone string

// Location looks the zone up.
func (z Zone) Location() (*time.Location, error) {
	if minutes, err := strconv.Atoi(string(z)); err == nil {
		return time.FixedZone(string(z), minutes*60), nil
	}
	return time.LoadLocation(string(z))
}
