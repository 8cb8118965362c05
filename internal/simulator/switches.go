package simulator

import "reflect"

// Switches choose between behaviours where the service's own is not known, or
// varies. A sound client works with each of them on and off.
type Switches struct {
	// UnknownPathIs404 answers a path that is not offered with 404 NotFound, not 403 InvalidUrl.
	UnknownPathIs404 bool
	// RefuseLargeTop makes a $top above 1,000 an error. Otherwise it means 1,000.
	RefuseLargeTop bool
	// NullResults answers a query that matches nothing with null Results, not [].
	NullResults bool
	// UnstableOrder changes the order after the first page, unless $orderby is given.
	UnstableOrder bool
	// OmitEmpty leaves null, "", [] and {} out of the objects in a response.
	OmitEmpty bool

	// MergeNested merges a partial nested object into the stored one. Otherwise it replaces it.
	MergeNested bool
	// IgnoreNulls ignores null for anything but a single reference. Otherwise null restores the default.
	IgnoreNulls bool
	// KeepSecrets keeps a secret that is sent as "", or left out of its nested object.
	KeepSecrets bool
	// RefuseUnchanged refuses a read-only or create-only property even with its present value.
	RefuseUnchanged bool
	// IgnorePreconditions ignores If-Match and If-None-Match.
	IgnorePreconditions bool
	// IgnoreOrganizationSelector treats an organization given by selector as missing.
	IgnoreOrganizationSelector bool
	// UpsertChildren lets a repeated VLAN, vNIC, port mode or switch profile update the first.
	UpsertChildren bool
	// LaggingWrites answers an update with the values from before it.
	LaggingWrites bool
	// LaggingMirror lists a profile in its policy's Profiles one step after it took the policy.
	LaggingMirror bool
	// HideFirmwarePolicy leaves firmware policies out of a template's PolicyBucket when it is read.
	HideFirmwarePolicy bool
	// FoldCase stores MAC addresses, WWNs and UUIDs in upper case, and IPv6 addresses in canonical form.
	FoldCase bool
	// TagEverything puts a system tag on all that an organization holds, not only on profiles.
	TagEverything bool
	// DropSystemTags lets a write of Tags remove the system tags that it leaves out.
	DropSystemTags bool

	// MergeCopiesTags makes a merger or cloner copy the source's tags.
	MergeCopiesTags bool
	// MergeDropsPolicies makes MergeAction "Merge" drop the policies that the source lacks, as "Replace" does.
	MergeDropsPolicies bool
	// MergeAttaches makes a merge from a template set SrcTemplate.
	MergeAttaches bool
	// TrackSyncStatus maintains TemplateSyncStatus on profiles, not only on vNICs and vHBAs.
	TrackSyncStatus bool
	// BulkFailureIs200 reports a failed bulk operation in the sub-results alone, with the error in BodyString.
	BulkFailureIs200 bool
	// TransientMoids gives a Moid to answers that are not stored, such as a merger's.
	TransientMoids bool

	// BusyIs403 refuses an action or an edit that comes at the wrong time with 403, not 400.
	BusyIs403 bool
	// ValidationLocksPolicies refuses a policy edit while a profile that uses it validates, not only while it deploys.
	ValidationLocksPolicies bool
	// LateWorkflows starts a profile's workflow one step after the action.
	LateWorkflows bool
	// DeployAwaitsActivation leaves a deployed server profile Not-activated until it is activated.
	DeployAwaitsActivation bool
	// ForgetJobs removes an install, an upgrade or a workflow run one step after it ends.
	ForgetJobs bool
	// WorkflowsHideOrganization reads back a workflow's Organization as null.
	WorkflowsHideOrganization bool
}

// AllSwitches returns every switch turned on.
func AllSwitches() Switches {
	var all Switches
	for _, on := range all.ByName() {
		*on = true
	}
	return all
}

// ByName returns each switch under the name of its field.
func (s *Switches) ByName() map[string]*bool {
	named := map[string]*bool{}
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		named[field.Name] = value.Addr().Interface().(*bool)
	}
	return named
}
