package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A kind of work can be done at any size.
type kind struct {
	name  string
	title string // with a %d for the size
	sizes []int  // those that run by default
	// huge is the size from which upstream takes many minutes, if there is one.
	huge     int
	oursOnly bool
	prepare  func(ctx context.Context, p *project, size int) (job, error)
}

// A job is a command that is ready to be timed.
type job struct {
	command []string
	// check returns an error unless the command did its work.
	check func(output string) error
	// repeatable is set if the command changes nothing, so that one project serves all runs.
	repeatable bool
}

var kinds = []kind{
	{name: "plan", title: "plan, %d policy", sizes: []int{1}, prepare: planPolicies},
	{name: "plan-vlans", title: "plan, %d existing VLANs", sizes: []int{1000}, prepare: planVLANs},
	{name: "create-vlans", title: "create %d VLANs", sizes: []int{500}, prepare: createVLANs},
	{name: "refresh", title: "refresh, %d objects of " + strconv.Itoa(len(mixedTypes)) + " types", sizes: []int{365}, prepare: refreshMixed},
	{name: "servers", title: "data source of %d servers", sizes: []int{1000, 10000}, huge: 2000, prepare: listServers},
	{name: "validate", title: "validate %d resources", sizes: []int{100, 1000}, prepare: validateMixed},
	{name: "import", title: "import %d policies", sizes: []int{100, 1000}, prepare: importPolicies},
	{name: "destroy", title: "destroy %d VLANs", sizes: []int{100, 1000}, prepare: destroyVLANs},
	{name: "create-bios", title: "create %d BIOS policies, every token set", sizes: []int{10, 100}, prepare: createBIOS},
	{name: "plan-bios", title: "plan, %d BIOS policies, every token set", sizes: []int{10, 100}, prepare: planBIOS},
	{name: "attach", title: "create a policy that lists %d profiles", sizes: []int{250, 2500}, huge: 5000, prepare: attachPolicy},
	{name: "attached", title: "change a policy that %d profiles use", sizes: []int{250, 2500}, huge: 5000, prepare: changeAttachedPolicy},
	{name: "sync", title: "sync a template to %d profiles", sizes: []int{100, 1000}, oursOnly: true, prepare: syncTemplate},
	{name: "crowd", title: "plan, 20 policies in an account of %d", sizes: []int{100000}, prepare: planInCrowd},
}

// A workload is a kind of work at one size.
type workload struct {
	*kind
	size int
}

func (w workload) String() string { return fmt.Sprintf("%s:%d", w.name, w.size) }

func kindNames() []string {
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.name
	}
	return names
}

// parseWorkloads reads a list such as "plan,servers:200". A name alone stands for its default sizes.
func parseWorkloads(list string) ([]workload, error) {
	var chosen []workload
	for item := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		name, given, sized := strings.Cut(item, ":")
		i := slices.Index(kindNames(), name)
		if i < 0 {
			return nil, fmt.Errorf("no workload is called %q; there are %s", name, strings.Join(kindNames(), ", "))
		}
		sizes := kinds[i].sizes
		if sized {
			size, err := strconv.Atoi(given)
			if err != nil || size < 1 {
				return nil, fmt.Errorf("the size in %q is not a positive number", item)
			}
			sizes = []int{size}
		}
		for _, size := range sizes {
			chosen = append(chosen, workload{&kinds[i], size})
		}
	}
	return chosen, nil
}

// says returns a check that the output has all of the phrases.
func says(phrases ...string) func(string) error {
	return func(output string) error {
		for _, phrase := range phrases {
			if !strings.Contains(output, phrase) {
				return fmt.Errorf("the output lacks %q", phrase)
			}
		}
		return nil
	}
}

func occurs(output, phrase string, want int) error {
	if got := strings.Count(output, phrase); got != want {
		return fmt.Errorf("the output has %q %d times, not %d", phrase, got, want)
	}
	return nil
}
