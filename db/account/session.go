package account

// SessionPlayer is the one key that a session holds. Its value is the ID of the player who is signed in.
const SessionPlayer = "player"
