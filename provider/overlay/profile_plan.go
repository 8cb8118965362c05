package overlay

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"terraform-provider-intersight/provider/engine"
)

// clusterStatusNote holds what a refresh found in a cluster's switch profiles, which its own state does not show.
const clusterStatusNote = "cluster_status"

func noteClusterStatus(ctx context.Context, call *engine.Call) error {
	if call.Class.Name != clusterProfile {
		return nil
	}
	switches, err := switchesOf(ctx, call.Client(), call.Moid)
	call.SetNote(clusterStatusNote, strconv.Itoa(int(statusWith(call.Object, switches))))
	return err
}

func (p plan) status() status {
	if noted, err := strconv.ParseUint(p.Note(clusterStatusNote), 10, 8); err == nil {
		return status(noted)
	}
	return statusOf(p.Document(p.Prior))
}

func planAction(_ context.Context, p plan) error {
	reassigns, err := p.reassign()
	action, companions := p.Config["action"], []string{"action_params", "scheduled_actions"}
	var n need
	switch {
	case !engine.Known(action):
		n = undecided
	case action == syncAction && familyOfInstance(p.Class.Name) != nil:
		return errors.Join(err, p.keep(needless, companions...))
	case isEmpty(action):
		n = p.scheduleNeed()
	case action == noAction || !p.proposes("action"):
		// ignore_changes = [action] ends up here, and holds back what goes with the action.
		n = needless
	case action == deploy && reassigns:
		n = needed
	default:
		n = p.actionNeed(text(action))
	}
	return errors.Join(err, p.keep(n, append(companions, "action")...))
}

// reassign plans the configured hardware again once the action is no longer the Unassign that took it away.
func (p plan) reassign() (bool, error) {
	recorded, _ := p.Recorded("action")
	if recorded != unassign || !p.rewritesAction() || p.status().is(assigned) {
		return false, nil
	}
	for _, name := range assignments {
		if property := p.Class.Property(name); property != nil && !isEmpty(p.Config[property.Attribute]) && !p.proposes(property.Attribute) {
			return true, p.diff.SetNewComputed(property.Attribute)
		}
	}
	return false, nil
}

func (p plan) actionNeed(action string) need {
	s := p.status()
	switch {
	case action == deploy:
		return p.deployNeed()
	case action == activate:
		return neededIf(s.is(awaitingActivation))
	case action == unassign && needsHardware(p.Class):
		return max(neededIf(s.is(assigned)), p.changes(isAssignment))
	}
	return neededIf(p.rewritesAction() || s.is(failed))
}

func (p plan) deployNeed() need {
	s := p.status()
	edits := max(p.changes(isSetting), p.mendsDrift())
	switch {
	case !needsHardware(p.Class):
		return max(edits, neededIf(s.is(pending) || !s.is(deployed) && p.rewritesAction()))
	case !s.is(assigned | pending | deployed):
		return min(p.keepsHardware(), p.changes(isAssignment))
	}
	activates := min(neededIf(s.is(awaitingActivation)), p.schedules(activate))
	return min(p.keepsHardware(), max(edits, neededIf(s.is(pending)), activates))
}

// scheduleNeed is for scheduled actions that no action goes with.
func (p plan) scheduleNeed() need {
	// By itself a scheduled Deploy starts nothing, so under upstream it never has.
	_, applied := p.Recorded("scheduled_actions")
	deploys := min(neededIf(applied), p.schedules(deploy), p.deployNeed())
	return max(deploys, min(p.schedules(activate), p.actionNeed(activate)))
}

func (p plan) schedules(action string) need {
	listed := slices.ContainsFunc(objects(p.Config["scheduled_actions"]), func(step engine.Values) bool { return step["action"] == action })
	return max(neededIf(listed), p.doubts("scheduled_actions"))
}

// keepsHardware is needless if the plan leaves the profile with nothing to deploy to.
func (p plan) keepsHardware() need {
	for _, name := range assignments {
		property := p.Class.Property(name)
		if property == nil || !p.proposes(property.Attribute) || !isEmpty(p.Config["server_pool"]) {
			continue
		}
		if len(objects(p.Config[property.Attribute])) == 0 {
			return p.doubts(property.Attribute)
		}
	}
	return needed
}

func isAssignment(attribute string) bool {
	return strings.HasPrefix(attribute, "assigned_") || strings.HasPrefix(attribute, "server_pre_assign_") ||
		attribute == "server_pool" || attribute == "cluster_assignments"
}

var commandAttributes = []string{"action", "action_params", "scheduled_actions", "template_actions"}

// isSetting reports whether changing the attribute changes the object, or asks for its command again.
var isSetting = noneOf(append([]string{waitForCompletion, syncWithTemplate}, commandAttributes...)...)
