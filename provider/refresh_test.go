package provider_test

import (
	"fmt"
	"strings"
	"testing"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
	"terraform-provider-intersight/provider/engine"
)

const userClass = "iam.EndPointUser"

func crowd(t *testing.T, size int) (*simulator.Server, *engine.Session, []string) {
	t.Parallel()
	sim := tftest.Simulator(t, simulator.Options{NoInventory: true})
	moids := make([]string, size)
	for i := range moids {
		moids[i] = sim.Seed(userClass, object{"Name": fmt.Sprint("user", i)})
	}
	return sim, engine.NewSession(newDriver(t, sim, "intersight_iam_end_point_user").api), moids
}

func refreshAll(t *testing.T, session *engine.Session, moids []string) {
	t.Helper()
	for _, moid := range moids {
		if doc, err := session.Refresh(t.Context(), userClass, moid); err != nil || moidOf(doc) != moid {
			t.Fatalf("%s read as %v: %v", moid, doc, err)
		}
	}
}

func TestARefreshReadsAhead(t *testing.T) {
	sim, session, moids := crowd(t, 1000)
	refreshAll(t, session, moids[100:])
	if requests := len(sim.Requests()); requests > 30 {
		t.Errorf("900 objects took %d requests", requests)
	}
}

func TestAFewObjectsAmongManyAreNotListed(t *testing.T) {
	sim, session, moids := crowd(t, 5000)
	refreshAll(t, session, moids[4980:])
	var lists []string
	for _, request := range sim.Requests() {
		if strings.HasSuffix(request.Path, "EndPointUsers") {
			lists = append(lists, request.Query)
		}
	}
	if len(lists) != 1 || !strings.Contains(lists[0], "top=50") {
		t.Errorf("the lists were %q", lists)
	}
}

func TestReadingAheadGivesNoStaleAnswer(t *testing.T) {
	sim, session, moids := crowd(t, 10)
	refreshAll(t, session, moids[:5])
	refreshAll(t, session, []string{sim.Seed(userClass, object{"Name": "not in the list"})})

	if _, err := session.Client.Update(t.Context(), userClass, moids[7], object{"Name": "renamed"}); err != nil {
		t.Fatal(err)
	}
	if doc, _ := session.Refresh(t.Context(), userClass, moids[7]); doc["Name"] != "renamed" {
		t.Errorf("after a write, the object reads as %v", doc)
	}
	if err := session.Client.Delete(t.Context(), userClass, moids[8]); err != nil {
		t.Fatal(err)
	}
	if _, err := session.Refresh(t.Context(), userClass, moids[8]); !client.IsNotFound(err) {
		t.Errorf("after a delete, reading gives %v", err)
	}
}
