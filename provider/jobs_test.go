package provider_test

import (
	"strings"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
)

func bulkRuns(sim *simulator.Server) []int {
	return []int{sim.Runs("bulk.MoCloner"), sim.Runs("bulk.MoMerger"), sim.Runs("bulk.Request")}
}

func TestBulkObjectsRunOnce(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		lacks(t, p.Copy("../examples/one-shot").Settle()+p.Must("apply"), "Warning")
		isJSON(t, bulkRuns(p.Sim), `[1, 1, 1]`)
		isJSON(t, pick(p.State()["intersight_bulk_mo_merger.web_1"], "responses.status"), `[200]`)

		p.Plans(changes{"intersight_bulk_mo_merger.web_1": "replace"}, "-var=run=2")
		p.Settle("-var=run=2")
		isJSON(t, bulkRuns(p.Sim), `[1, 2, 1]`)
		lacks(t, p.Must("destroy"), "Warning")
		if p.Sim.Named("server.Profile", "web-1") == nil {
			t.Error("destroying the cloner deleted its clone")
		}
	})
}

func TestBulkObjectsFromUpstreamStay(t *testing.T) {
	p := newProject(t)
	p.Copy("../examples/one-shot").Must("apply")
	editState(t, p, func(typeName string, instance, attributes object) {
		delete(instance, "private")
		if strings.HasPrefix(typeName, "intersight_bulk_") {
			attributes["id"], attributes["moid"], attributes["tags"] = "1726237685", nil, nil
		}
	})
	lacks(t, p.NoChanges()+p.Must("apply"), "Warning")
	isJSON(t, p.State()["intersight_bulk_mo_merger.web_1"]["id"], `"1726237685"`)
	isJSON(t, bulkRuns(p.Sim), `[1, 1, 1]`)
}

func TestAFailedPartOfABulkCallIsAnError(t *testing.T) {
	bothWays(t, func(_ *testing.T, p *tftest.Project) {
		seedNamed(p.Sim, "server.Profile", "web-1")
		p.Copy("../examples/one-shot").Fails("apply", "Error creating bulk.MoCloner", "part 1 of 1 failed", "uniqueness_constraint")
	})
}

func TestFinishedJobsDoNotRunAgain(t *testing.T) {
	bothWays(t, func(t *testing.T, p *tftest.Project) {
		config := func(input, tag string) string {
			return upgrade(`status = "NONE"`, block("tags", `key = "k"`, `value = "`+tag+`"`)) + resource("workflow_workflow_info", home, `action = "Start"`, `workflow_definition { moid = "HelloWorld" }`,
				`input = jsonencode({ Greeting = "`+input+`", Rules = [] })`)
		}
		p.Write(config("hello", "1")).Settle()
		for _, class := range []string{"firmware.Upgrade", "workflow.WorkflowInfo"} {
			for _, job := range p.Sim.All(class) {
				p.Sim.Edit(moidOf(job), object{"Input": object{"Greeting": "other"}, "Status": "SUCCESSFUL", "Server": nil})
			}
		}
		p.NoChanges()
		dropRecords(t, p)
		p.NoChanges()
		for _, job := range p.State() {
			p.Sim.Remove(job["id"].(string))
		}
		p.NoChanges()

		p.Write(config("bye", "2")).Plans(changes{"intersight_firmware_upgrade.a": "tags", "intersight_workflow_workflow_info.a": "replace"})
		p.Settle()
		isJSON(t, []int{p.Sim.Runs("firmware.Upgrade"), p.Sim.Runs("workflow.WorkflowInfo")}, `[1, 2]`)
	})
}

func upgrade(lines ...string) string {
	return `resource "intersight_firmware_upgrade" "a" {
	  server { moid = "ucs-1-1" }
	  distributable { moid = "blade-firmware-5" }
	  ` + strings.Join(lines, "\n") + `
	}
	`
}

func TestAnEmptiedTriggerRunsAgain(t *testing.T) {
	p := newProject(t)
	p.Write(upgrade(`triggers = { run = "1" }`)).Settle()
	p.Write(upgrade(`triggers = { run = "" }`)).Plans(changes{"intersight_firmware_upgrade.a": "replace"})
}
