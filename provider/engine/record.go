package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A record is what a resource remembers of its last apply. It lives in private
// state, so that the schema stays upstream's. Released versions have written
// these fields: add to them, and never change what one means.
type record struct {
	// Wrote is the configuration. It is nil for a state from upstream or an import.
	Wrote Values `json:"wrote,omitzero"`
	// Answered holds the attributes that the server left different from Wrote.
	Answered Values `json:"answered,omitempty"`
	// Served holds, by path, the server's JSON where state keeps the user's.
	Served map[string]string `json:"served,omitempty"`
	// Resolved holds the Moid that each selector and name stood for.
	Resolved map[string]string `json:"resolved,omitempty"`
	// Sources holds the name of each object that this one was made from, by Moid.
	Sources map[string]string `json:"sources,omitempty"`
	// Notes belong to the overlays.
	Notes map[string]string `json:"notes,omitempty"`

	TakenOver bool `json:"taken_over,omitempty"`
	Imported  bool `json:"imported,omitempty"`
}

func (r *record) exists() bool { return r.Wrote != nil }

// privateState holds the record and nothing else. The SDK would keep timeouts
// there, which the engine does not use, and Terraform rewrites every resource's
// private state after each one that it applies.
type privateState struct {
	Record record `json:"intersight,omitzero"`
}

func openRecord(private []byte) (*record, error) {
	var state privateState
	if len(private) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(private))
		decoder.UseNumber()
		if err := decoder.Decode(&state); err != nil {
			return nil, fmt.Errorf("reading private state: %w", err)
		}
	}
	return &state.Record, nil
}

func (r *record) private() ([]byte, error) { return json.Marshal(privateState{*r}) }

// put sets a key in a map that may not be made yet.
func put[V any](entries *map[string]V, key string, value V) {
	if *entries == nil {
		*entries = map[string]V{}
	}
	(*entries)[key] = value
}
