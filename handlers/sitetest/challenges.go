package sitetest

// Seek looks for a rated game of so many days a turn, and returns where that leads.
func (u User) Seek(days string) string {
	u.Site.T.Helper()
	return u.Post("/lobby/seek", "days", days, "rated", "on").Location()
}

// SeekLive looks for a live game, and returns where that leads.
func (u User) SeekLive(clock string, more ...string) string {
	u.Site.T.Helper()
	return u.Post("/lobby/seek", append(more, "clock", clock)...).Location()
}
