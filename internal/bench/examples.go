package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"terraform-provider-intersight/internal/terraform"
)

var (
	secretVariable = regexp.MustCompile(`variable "(\w+)" \{[^}]*sensitive`)
	// Upstream needs a Moid where this provider also takes a name.
	organizationByName = regexp.MustCompile(`(organization \{\s*moid\s*= )"default"`)
	// It needs the class of a target that could have several.
	templateByMoid = regexp.MustCompile(`(src_template \{\s*moid = intersight_server_profile_template\.\S+)\s*\}`)
	// It has no triggers, and a first apply needs none.
	triggers = regexp.MustCompile(`(?m)^  triggers += \{[^}]*\}$`)
)

// findExamples returns the chosen directories that hold a configuration, relative to root.
func findExamples(root string, chosen *regexp.Regexp) ([]string, error) {
	var dirs []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if dir := path.Dir(name); path.Ext(name) == ".tf" && chosen.MatchString(dir) && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", root, err)
	}
	return dirs, nil
}

// copyExample makes an example the configuration, in a form that upstream may accept.
func (p *project) copyExample(dir string) error {
	files, err := filepath.Glob(filepath.Join(dir, "*.tf"))
	if err != nil {
		return err
	}
	config := p.providerBlock()
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		config += string(content) + "\n"
	}
	if !strings.Contains(config, "required_providers") {
		config += terraform.RequiredProviders
	}
	for _, variable := range secretVariable.FindAllStringSubmatch(config, -1) {
		p.Env["TF_VAR_"+variable[1]] = "Examp1e-secret"
	}
	config = organizationByName.ReplaceAllString(config, fmt.Sprintf("${1}%q", p.organization()["Moid"]))
	config = templateByMoid.ReplaceAllString(config, fmt.Sprintf("${1}\nobject_type = %q\n}", templateClass))
	return p.Save("main.tf", triggers.ReplaceAllString(config, ""))
}
