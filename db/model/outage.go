package model

import "time"

// A running site keeps noting that it is alive. A pause of more than Outage between two notes is downtime, and one of
// more than LiveOutage is already downtime for live games.
const (
	Outage     = time.Minute
	LiveOutage = 2 * time.Second
)
