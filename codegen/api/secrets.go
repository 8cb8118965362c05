package api

import (
	"path/filepath"
	"regexp"
	"slices"
)

// classification is secrets.yaml, which lists qualified property names.
type classification struct {
	Secret []string `yaml:"secret"`
	Public []string `yaml:"public"`
}

func readClassification(dir string) (classification, error) {
	var c classification
	err := readYAML(filepath.Join(dir, "secrets.yaml"), &c)
	return c, err
}

// markSecrets applies secrets.yaml in dir. A property that looks like a secret
// and is not in that file counts as one, and its name is returned.
func (d Description) markSecrets(dir string) (unclassified []string, err error) {
	known, err := readClassification(dir)
	if err != nil {
		return nil, err
	}
	for name, p := range d.All() {
		switch {
		case slices.Contains(known.Secret, name):
			p.Secret = true
		case looksSecret(name, p) && !slices.Contains(known.Public, name):
			p.Secret = true
			unclassified = append(unclassified, name)
		}
	}
	return unclassified, nil
}

var secretName = regexp.MustCompile(`(?i)passw|passphrase|passcode|pwd|psk|secret|token|credential|community|communities|cookie|kubeconfig|authcode|key(s|value|string|data)?$`)

func looksSecret(qualified string, p *Property) bool {
	if p.Type != String && p.Type != JSON || len(p.Enum) > 0 {
		return false
	}
	_, name := Split(qualified)
	return p.WriteOnly || secretName.MatchString(name)
}
