package engine

import (
	"slices"

	"terraform-provider-intersight/provider/tables"
)

// The partners of members that have none.
const (
	unpaired  = -1
	undecided = -2 // it is not known yet which object the member is
)

// pair finds each member's partner among the candidates, by identity, or by
// position where members have none. Each candidate is taken once.
func (f *field) pair(members, candidates []any) []int {
	if f.Kind == tables.Reference {
		return pairBy(members, candidates, moidOf, moidOf)
	}
	var identity []*field
	if f.Is(tables.Array) {
		identity = f.members().identity()
	}
	partners := make([]int, len(members))
	free := make([]int, len(candidates))
	for j := range free {
		free[j] = j
	}
	open := false
	for i, member := range members {
		matches := func(j int) bool { return sameIdentity(identity, object(member), object(candidates[j])) }
		switch k := slices.IndexFunc(free, matches); {
		case slices.ContainsFunc(identity, func(key *field) bool { return !Known(object(member)[key.Attribute]) }),
			open && k >= 0 && slices.ContainsFunc(free[k+1:], matches): // the undecided one may take the first
			partners[i], open = undecided, true
		case k < 0:
			partners[i] = unpaired
		default:
			partners[i] = free[k]
			copy(free[1:], free[:k]) // nothing to move when both lists are in one order
			free = free[1:]
		}
	}
	return partners
}

func sameIdentity(identity []*field, a, b Values) bool {
	return !slices.ContainsFunc(identity, func(key *field) bool { return !key.same(key.orInitial(a), key.orInitial(b)) })
}

func (f *field) orInitial(values Values) any {
	if f.unset(values[f.Attribute]) {
		return f.initial()
	}
	return values[f.Attribute]
}

// pairBy pairs references in linear time, since a policy may have thousands.
// A member whose key is "" is undecided.
func pairBy(members, candidates []any, memberKey, candidateKey func(Values) string) []int {
	positions := make(map[string]int, len(candidates))
	for j, candidate := range slices.Backward(candidates) {
		positions[candidateKey(object(candidate))] = j
	}
	partners := make([]int, len(members))
	for i, member := range members {
		key := memberKey(object(member))
		j, found := positions[key]
		switch {
		case key == "":
			j = undecided
		case !found:
			j = unpaired
		}
		delete(positions, key)
		partners[i] = j
	}
	return partners
}

func moidOf(reference Values) string { return text(reference[moid]) }

// leftOver returns the candidates that are nobody's partner.
func leftOver(candidates []any, partners []int) []any {
	taken := make([]bool, len(candidates))
	for _, j := range partners {
		if j >= 0 {
			taken[j] = true
		}
	}
	var rest []any
	for j, candidate := range candidates {
		if !taken[j] {
			rest = append(rest, candidate)
		}
	}
	return rest
}
