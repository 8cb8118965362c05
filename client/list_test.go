package client_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"

	"terraform-provider-intersight/client"
)

// A pager serves a list whose own order is the reverse of Moid order.
type pager struct {
	moids       []string // sorted
	maxTop      int
	noCount     bool
	ignoresSkip bool
	churn       func() // runs after each request

	mutex  sync.Mutex
	orders []string // of each request
}

func moids(n int) []string {
	list := make([]string, n)
	for i := range list {
		list[i] = fmt.Sprintf("%06d", i)
	}
	return list
}

func reversed(list []string) []string {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}

func (p *pager) serve(w http.ResponseWriter, r *http.Request) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	query := r.URL.Query()
	p.orders = append(p.orders, query.Get("$orderby"))
	list := p.moids
	if query.Get("$orderby") == "" {
		list = reversed(list)
	}
	if !p.ignoresSkip {
		list = list[min(len(list), must(strconv.Atoi(cmp.Or(query.Get("$skip"), "0")))):]
	}
	var results []client.Document // null when empty
	for _, moid := range list[:min(len(list), must(strconv.Atoi(query.Get("$top"))), cmp.Or(p.maxTop, 1000))] {
		results = append(results, client.Document{"Moid": moid})
	}
	answer := client.Document{"Results": results}
	if !p.noCount && query.Get("$inlinecount") == "allpages" {
		answer["Count"] = len(p.moids)
	}
	_, _ = w.Write(must(json.Marshal(answer)))
	if p.churn != nil {
		p.churn()
	}
}

func (p *pager) list(t *testing.T, q client.Query) []string {
	t.Helper()
	objects, err := inMemory(t, keyConfig(), p.serve).List(t.Context(), ntp, q)
	wantSuccess(t, err)
	found := []string{}
	for _, object := range objects {
		found = append(found, object["Moid"].(string))
	}
	return found
}

func TestOnePageKeepsTheServersOrder(t *testing.T) {
	for _, n := range []int{0, 1, 999, 1000} {
		server := &pager{moids: moids(n)}
		wantEqual(t, server.list(t, client.Query{}), reversed(moids(n)))
		wantEqual(t, server.orders, []string{""})

		server.noCount = true
		wantEqual(t, server.list(t, client.Query{}), reversed(moids(n)))
	}
}

func TestLongListsAreComplete(t *testing.T) {
	for n, requests := range map[int]int{1001: 3, 1989: 4, 2500: 4, 10000: 12} {
		server := &pager{moids: moids(n)}
		wantEqual(t, slices.Equal(server.list(t, client.Query{}), moids(n)), true)
		wantEqual(t, len(server.orders), requests)
	}
}

func TestServerThatClampsPages(t *testing.T) {
	for _, noCount := range []bool{false, true} {
		for _, maxTop := range []int{1, 2, 3, 10} {
			for n := maxTop + 1; n < 25; n++ {
				server := &pager{moids: moids(n), maxTop: maxTop, noCount: noCount}
				wantEqual(t, server.list(t, client.Query{}), moids(n))
			}
		}
	}
}

func TestLimit(t *testing.T) {
	server := &pager{moids: moids(9000)}
	wantEqual(t, server.list(t, client.Query{Limit: 2}), []string{"008999", "008998"})
	wantEqual(t, server.list(t, client.Query{Limit: 1500}), moids(1500))
	wantEqual(t, len(server.orders), 4)
}

func TestMoidBreaksTies(t *testing.T) {
	for orderBy, want := range map[string]string{"Name desc": "Name desc,Moid", "Parent.Moid": "Parent.Moid,Moid", "Name,-Moid": "Name,-Moid"} {
		server := &pager{moids: moids(3), maxTop: 2}
		server.list(t, client.Query{OrderBy: orderBy})
		wantEqual(t, slices.Compact(server.orders[1:]), []string{want})
	}
}

func TestListWhileObjectsComeAndGo(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		server := &pager{moids: moids(600), maxTop: 50, noCount: seed%2 == 0}
		server.churn = func() {
			for range random.IntN(12) {
				i := random.IntN(len(server.moids))
				server.moids = slices.Delete(server.moids, i, i+1)
			}
			for range random.IntN(12) {
				server.moids = append(server.moids, fmt.Sprintf("%06d+%d", random.IntN(600), random.Int()))
			}
			slices.Sort(server.moids)
		}
		times := map[string]int{}
		for _, moid := range server.list(t, client.Query{}) {
			if times[moid]++; times[moid] > 1 {
				t.Errorf("seed %d: %s is listed twice", seed, moid)
			}
		}
		for _, moid := range moids(600) {
			if times[moid] == 0 && slices.Contains(server.moids, moid) {
				t.Errorf("seed %d: %s is missed", seed, moid)
			}
		}
	}
}

func TestListsThatCannotBeTrusted(t *testing.T) {
	for want, server := range map[string]http.HandlerFunc{
		"do not follow on": (&pager{moids: moids(30), maxTop: 10, ignoresSkip: true}).serve,
		"have no Moid":     reply(200, `{"Results":[{},{}],"Count":3}`),
		"not a list":       reply(200, `{"Results":{}}`),
		"not an object":    reply(200, `{"Results":[1]}`),
	} {
		_, err := inMemory(t, keyConfig(), server).List(t.Context(), ntp, client.Query{})
		wantError(t, err, want)
	}
}

func TestPage(t *testing.T) {
	server := &pager{moids: moids(5)}
	page := must(inMemory(t, keyConfig(), server.serve).Page(t.Context(), ntp, client.Query{OrderBy: "Moid", Limit: 1}, 3))
	wantEqual(t, page, client.Page{Results: []client.Document{{"Moid": "000003"}}, Count: 5})
}
