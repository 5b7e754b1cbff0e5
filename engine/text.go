package engine

// MarshalText is String.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText is ParsePosition.
func (p *Position) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePosition(string(text))
	return err
}

// MarshalText is String, and nothing for the zero Turn.
func (t Turn) MarshalText() ([]byte, error) {
	if t == (Turn{}) {
		return nil, nil
	}
	return []byte(t.String()), nil
}

// UnmarshalText undoes MarshalText. It does not ask whether the turn is legal.
func (t *Turn) UnmarshalText(text []byte) (err error) {
	if *t = (Turn{}); len(text) > 0 {
		*t, err = RestoreTurn(string(text))
	}
	return err
}
