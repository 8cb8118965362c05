// Package overlay holds what the API description does not tell: one quirk of
// Intersight a file, attached to the engine by class or by property.
package overlay

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

// All returns every overlay. Hooks nest in this order, the first outermost.
func All() engine.Overlays {
	return engine.Overlays{
		Classes: []engine.ClassOverlay{
			jobs, unstoredJobs, bulkResults, jobWorkflows, workflowRuns, plainActions,
			sharedProfiles, switchProfileTakeover, profileActions, waitingProfiles, profileTeardown,
			derivedProfiles, templateSync,
			blockSizes, inUse, defaultVLAN, busyProfiles,
		},
		Properties: append([]engine.PropertyOverlay{
			organizations, sources, workflowInputs, commands, inheritedSide,
			systemTags, tagValues, mirroredProfiles, memberIdentities, poolBlocks,
			addressSpellings, unsetDNS, vlanLists, nativeVLAN, cdnValue, disabledRoCE, defaultZoning, inbandVLAN, etherType,
		}, templateTargets()...),
	}
}

// chosenWhen gives a Chosen test the typed models.
func chosenWhen[T any](test func(written, held T) bool) func(written, held client.Document) bool {
	return func(writtenDoc, heldDoc client.Document) bool {
		written, writtenErr := client.Decode[T](writtenDoc)
		held, heldErr := client.Decode[T](heldDoc)
		return writtenErr == nil && heldErr == nil && test(written, held)
	}
}

// sameWhen returns a DiffSuppressFunc for values that have one canonical form.
func sameWhen(canonical func(string) (string, bool)) schema.SchemaDiffSuppressFunc {
	return func(_, a, b string, _ *schema.ResourceData) bool {
		x, okX := canonical(a)
		y, okY := canonical(b)
		return okX && okY && x == y
	}
}
