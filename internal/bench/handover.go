package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"terraform-provider-intersight/provider/tables"
)

// firstError matches the server's message in one of upstream's errors, or else Terraform's summary.
var firstError = regexp.MustCompile(`Error: (?:.*?"message":"([^"]*)|(.*))`)

func reason(err error) string {
	if match := firstError.FindStringSubmatch(err.Error()); match != nil {
		return match[1] + match[2]
	}
	return strings.Join(strings.Fields(err.Error()), " ")
}

// handOver has upstream apply an example, then swaps the provider twice, as a
// user would. An error is a fault of this provider; upstream's are in the outcome.
func (l *lab) handOver(ctx context.Context, example string) (outcome string, err error) {
	p, err := l.newProject(0)
	if err != nil {
		return "", err
	}
	defer p.close()
	if err := p.copyExample(example); err != nil {
		return "", err
	}
	if err := p.use(ctx, l.peer); err != nil {
		return "", err
	}
	if _, err := p.Do(ctx, "apply"); err != nil {
		return "upstream cannot apply it: " + reason(err), nil
	}
	plan, err := p.Do(ctx, "plan")
	if err != nil {
		return "upstream cannot plan its own state: " + reason(err), nil
	}
	noise := parsePlan(plan)

	unfinished, err := l.adopt(ctx, p, noise)
	if err != nil {
		return "", fmt.Errorf("taking over: %w", err)
	}
	updated, err := p.updateAll(ctx)
	if err != nil {
		return "", fmt.Errorf("updating: %w", err)
	}
	if plan, err = l.handBack(ctx, p, noise); err != nil {
		return "", fmt.Errorf("handing back: %w", err)
	}
	outcome = fmt.Sprintf("no change; %d updated; handed back", updated)
	if len(unfinished) > 0 {
		outcome = fmt.Sprintf("finishes %s, then %s", unfinished, outcome)
	}
	if strings.Contains(plan, marksOnly) {
		outcome += ", which clears sensitive marks in the state"
	}
	if len(noise) > 0 {
		outcome += ". Upstream never settles: " + noise.String()
	}
	return outcome, nil
}

// adopt swaps to this provider, which must plan nothing but the actions that
// upstream left unfinished and plans too. After those it must plan nothing.
func (l *lab) adopt(ctx context.Context, p *project, noise changes) (unfinished changes, err error) {
	if err := p.use(ctx, l.ours); err != nil {
		return nil, err
	}
	plan, err := p.Do(ctx, "plan", "-detailed-exitcode")
	if planned := parsePlan(plan); len(planned) > 0 && len(planned.without(noise.actions())) == 0 {
		if _, err := p.Do(ctx, "apply"); err != nil {
			return nil, err
		}
		unfinished = planned
		plan, err = p.Do(ctx, "plan", "-detailed-exitcode")
	}
	if err != nil {
		return nil, fmt.Errorf("planned [%s]: %w", parsePlan(plan), err)
	}
	return unfinished, nil
}

// updateAll updates what it can, so that upstream gets back a state of our writing.
func (p *project) updateAll(ctx context.Context) (updated int, err error) {
	override, updated, err := p.redescribe()
	if err != nil {
		return 0, err
	}
	if err := p.Save("override.tf", override); err != nil {
		return 0, err
	}
	output, err := p.Do(ctx, "apply")
	if err == nil && !strings.Contains(output, fmt.Sprintf(" 0 added, %d changed, 0 destroyed", updated)) {
		err = fmt.Errorf("the apply did not just update %d descriptions:\n%s", updated, output)
	}
	return updated, err
}

// handBack swaps to upstream, which must plan no more than it did on its own state.
func (l *lab) handBack(ctx context.Context, p *project, noise changes) (plan string, err error) {
	if err := p.use(ctx, l.peer); err != nil {
		return "", err
	}
	plan, err = p.Do(ctx, "plan")
	if more := parsePlan(plan).without(noise); err == nil && len(more) > 0 {
		err = fmt.Errorf("upstream now also plans %s:\n%s", more, plan)
	}
	return plan, err
}

// redescribe returns an override file that changes every description that can be changed, and how many those are.
func (p *project) redescribe() (override string, count int, err error) {
	content, err := os.ReadFile(filepath.Join(p.Dir, "terraform.tfstate"))
	if err != nil {
		return "", 0, err
	}
	var state struct {
		Resources []struct {
			Mode, Type, Name string
			Instances        []struct{}
		}
	}
	if err := json.Unmarshal(content, &state); err != nil {
		return "", 0, err
	}
	for _, resource := range state.Resources {
		if resource.Mode == "managed" && hasEditableDescription(resource.Type) {
			override += fmt.Sprintf("resource %q %q {\n  description = \"Updated after the swap\"\n}\n", resource.Type, resource.Name)
			count += len(resource.Instances)
		}
	}
	return override, count, nil
}

func hasEditableDescription(typeName string) bool {
	return slices.ContainsFunc(tables.All(), func(class *tables.Class) bool {
		if class.TypeName != typeName || !class.Can(tables.Update) {
			return false
		}
		description := class.Property("Description")
		return description != nil && !description.Is(tables.ReadOnly|tables.CreateOnly|tables.Hidden)
	})
}
