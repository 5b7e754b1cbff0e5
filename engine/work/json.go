package work

import (
	"encoding/json"

	"zarsiztavla/engine"
)

// requestFields is a Request without its methods.
type requestFields Request

// sentRequest is a Request as JSON has it. A position's text has no odds, so those of the first are sent beside it.
type sentRequest struct {
	requestFields
	Gives engine.Odds `json:",omitzero"`
	Takes engine.Odds `json:",omitzero"`
}

// MarshalJSON writes the request with its odds.
func (r Request) MarshalJSON() ([]byte, error) {
	sent := sentRequest{requestFields: requestFields(r)}
	if len(r.Game) > 0 {
		sent.Gives, sent.Takes = r.Game[0].Odds()
	}
	return json.Marshal(sent)
}

// UnmarshalJSON undoes MarshalJSON.
func (r *Request) UnmarshalJSON(text []byte) error {
	var sent sentRequest
	if err := json.Unmarshal(text, &sent); err != nil {
		return err
	}
	gives, takes := sent.Gives, sent.Takes
	if max(gives, takes) > engine.MaxOdds || min(gives, takes) != 0 {
		return errRequest
	}
	for i, p := range sent.Game {
		sent.Game[i] = p.AtOdds(gives, takes)
		gives, takes = takes, gives
	}
	*r = Request(sent.requestFields)
	return nil
}
