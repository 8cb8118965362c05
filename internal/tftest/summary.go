package tftest

import (
	"reflect"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"
)

func summarise(change *tfjson.Change) string {
	switch actions := change.Actions; {
	case actions.Replace():
		return "replace"
	case actions.Create() || actions.Delete():
		return string(actions[0])
	case !actions.Update():
		return ""
	}
	before, _ := change.Before.(map[string]any)
	after, _ := change.After.(map[string]any)
	var changed []string
	for name, value := range before {
		if next, known := after[name]; !known || !reflect.DeepEqual(value, next) {
			changed = append(changed, name)
		}
	}
	slices.Sort(changed)
	return strings.Join(changed, " ")
}
