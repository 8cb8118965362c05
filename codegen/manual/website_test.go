package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"

	"terraform-provider-intersight/codegen/api"
	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/tftest"
	"terraform-provider-intersight/provider"
)

var (
	codeBlock      = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
	codeSpan       = regexp.MustCompile("`[^`\n]*`")
	localLink      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^):]+))?\)`)
	heading        = regexp.MustCompile(`(?m)^#+ (.*)$`)
	explicitAnchor = regexp.MustCompile(`<a id="([^"]+)">`)
	debugLine      = regexp.MustCompile(`.*\[DEBUG\].*\n`)
	notInAnchors   = regexp.MustCompile(`[^\w -]`)
)

func anchorsOf(text string) []string {
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	for _, match := range explicitAnchor.FindAllStringSubmatch(text, -1) {
		anchors = append(anchors, match[1])
	}
	return anchors
}

func TestLinksResolve(t *testing.T) {
	pages, anchors := saved(t, root), map[string][]string{}
	for name, text := range pages {
		pages[name] = codeBlock.ReplaceAllString(text, "")
		anchors[name] = anchorsOf(pages[name])
	}
	for name, text := range api.Sorted(pages) {
		for _, match := range localLink.FindAllStringSubmatch(codeSpan.ReplaceAllString(text, ""), -1) {
			target, fragment := name, match[2]
			if match[1] != "" {
				target = path.Join(path.Dir(name), match[1])
			}
			if known, isPage := anchors[target]; !isPage {
				if _, err := os.Stat(filepath.Join(root, docsDir, target)); err != nil {
					t.Errorf("%s links to %s, which does not exist", name, target)
				}
			} else if fragment != "" && !slices.Contains(known, fragment) {
				t.Errorf("%s links to #%s, which %s lacks", name, fragment, target)
			}
		}
	}
}

func TestFrontPage(t *testing.T) {
	index := saved(t, root)["index.md"]
	sdk, _ := provider.New("test")
	for setting := range sdk.Schema {
		tftest.Says(t, index, code(setting))
	}
	project := tftest.New(t, simulator.Options{})
	for name, value := range project.Sim.Env() {
		t.Setenv(name, value)
	}
	project.WriteFile("main.tf", codeBlock.FindStringSubmatch(index)[2])
	project.Settle()
}

func TestPagesPassTfplugindocs(t *testing.T) {
	if testing.Short() {
		t.Skip("builds tfplugindocs")
	}
	// It reads only the names of the types from the schema.
	names := func(k *kind) map[string]*tfjson.Schema {
		schemas := map[string]*tfjson.Schema{}
		for _, class := range k.classes() {
			schemas[class.TypeName] = &tfjson.Schema{}
		}
		return schemas
	}
	schemas, err := json.Marshal(tfjson.ProviderSchemas{FormatVersion: "1.0", Schemas: map[string]*tfjson.ProviderSchema{
		"intersight": {ResourceSchemas: names(resources), DataSourceSchemas: names(dataSources)},
	}})
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "schemas.json")
	if err := os.WriteFile(file, schemas, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "go", "tool", "tfplugindocs", "validate",
		"-provider-dir", "../..", "-provider-name", "intersight", "-providers-schema", file)
	var problems strings.Builder
	cmd.Dir, cmd.Stderr = "../tools", &problems
	if err := cmd.Run(); err != nil {
		t.Errorf("tfplugindocs validate: %v\n%s", err, debugLine.ReplaceAllString(problems.String(), ""))
	}
}
