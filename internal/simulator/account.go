package simulator

import (
	"sync"
	"time"
)

const (
	accountMoid     = "5f0000007564612d30acc001"
	domainGroupMoid = "5f0000007564612d30d06001"
)

// An account is all that the service stores, and the work that it has under way.
// Everything in it is reached between enter and leave.
type account struct {
	Switches
	url                 string
	lacks               []string
	requireOrganization bool

	mu sync.Mutex
	// now stands still during a turn, which is one request or one piece of work.
	now  time.Time
	turn int
	step time.Duration
	work []work // in the order in which it began, so also in which it ends

	classes map[string]*class
	// An inventory summary has the Moid of what it sums up, so summaries are kept apart.
	objects, summaries map[string]*object
	named              map[string]objectSet
	identities         map[string]*object
	referrers          map[string]map[link]objectSet // by the target's Moid
	lagging            map[mirrored]bool
	serial             int
	moidPrefix         string

	defaultOrganization *object
	runs                map[string]int
	workflowFailure     string
}

type work struct {
	began  time.Time
	finish func()
}

func newAccount(url string, options Options) *account {
	a := &account{
		Switches: options.Switches, url: url, lacks: options.Lacks, requireOrganization: options.RequireOrganization,
		now: time.Now(), step: options.Step, moidPrefix: "6" + randomHex(8)[1:],
		classes:    map[string]*class{},
		objects:    map[string]*object{},
		summaries:  map[string]*object{},
		named:      map[string]objectSet{},
		identities: map[string]*object{},
		referrers:  map[string]map[link]objectSet{},
		lagging:    map[mirrored]bool{},
		runs:       map[string]int{},
	}
	a.defaultOrganization = a.addOrganization("default")
	if !options.NoInventory {
		a.addInventory()
	}
	return a
}

// enter locks the account and finishes the work that has fallen due. Nobody can
// look in between, so no timers are needed.
func (a *account) enter() (leave func()) {
	a.mu.Lock()
	now := time.Now()
	for len(a.work) > 0 && now.Sub(a.work[0].began) >= a.step {
		next := a.work[0]
		a.work = a.work[1:]
		if due := next.began.Add(a.step); due.After(a.now) {
			a.now = due
		}
		a.turn++
		next.finish()
	}
	a.now = now
	a.turn++
	return a.mu.Unlock
}

// later runs finish one step from now.
func (a *account) later(finish func()) { a.work = append(a.work, work{a.now, finish}) }

// timestamp returns the time as it is stored.
func (a *account) timestamp() string { return formatTime(a.now) }

func formatTime(t time.Time) string {
	return t.UTC().Truncate(time.Millisecond).Format(time.RFC3339Nano)
}
