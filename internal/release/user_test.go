package release_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"terraform-provider-intersight/internal/simulator"
	"terraform-provider-intersight/internal/terraform"
)

const (
	checkout = "../.."
	lockFile = ".terraform.lock.hcl"
	// policyMoid is the object in upstream's state.
	policyMoid = "6c9b3f2f0b545ff80000006e"
)

// A user has an empty home, no CLI configuration and no network.
type user struct {
	home string
	env  map[string]string
}

func newUser(t *testing.T) user {
	t.Helper()
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("the CLI asked for %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	home := t.TempDir()
	return user{home, map[string]string{
		"HOME": home, "APPDATA": home, "XDG_CONFIG_HOME": "", "XDG_DATA_HOME": "", "XDG_DATA_DIRS": home,
		"HTTPS_PROXY": proxy.URL, "NO_PROXY": "", "no_proxy": "",
	}}
}

// make runs a target with the user's home, but with this machine's Go settings and caches.
func (u user) make(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var kept map[string]string
	must(t, json.Unmarshal([]byte(execute(t, nil, "go", "env", "-json", "GOCACHE", "GOENV", "GOMODCACHE", "GOPATH")), &kept))
	config, err := os.UserConfigDir()
	must(t, err)
	env := []string{"HOME=" + u.home, "APPDATA=" + u.home, "XDG_CONFIG_HOME=" + config, "MAKEFLAGS=", "VERSION="}
	for name, value := range kept {
		env = append(env, name+"="+value)
	}
	return execute(t, env, "make", append([]string{"-C", dir}, args...)...)
}

// execute skips the test if the program is absent.
func execute(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(err)
	}
	var problems strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &problems
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, &problems)
	}
	return string(output)
}

// A project is a directory that upstream has applied, and its account.
type project struct {
	terraform.Workspace
	t *testing.T
}

// withEachCLI runs a test with Terraform and with OpenTofu, on a project of its own.
func (u user) withEachCLI(t *testing.T, name string, test func(*testing.T, *project)) {
	t.Helper()
	for cli, host := range map[string]string{"terraform": "registry.terraform.io", "tofu": "registry.opentofu.org"} {
		t.Run(name+" with "+cli, func(t *testing.T) {
			program, err := exec.LookPath(cli)
			if err != nil {
				t.Skip(err)
			}
			sim, err := simulator.Start(simulator.Options{NoInventory: true})
			must(t, err)
			t.Cleanup(sim.Close)
			sim.Seed("ntp.Policy", simulator.Object{"Moid": policyMoid, "Name": "time", "NtpServers": []any{"ntp.example.com"}})

			p := &project{terraform.Workspace{Dir: t.TempDir(), Program: program, Env: sim.Env()}, t}
			maps.Copy(p.Env, u.env)
			for from, to := range map[string]string{"main.tf": "main.tf", "state.json": "terraform.tfstate", "lock.hcl": lockFile} {
				must(t, p.Save(to, strings.ReplaceAll(read(t, "testdata", "upstream", from), "registry.terraform.io", host)))
			}
			test(t, p)
		})
	}
}

// upgradesTo checks the version that init locks.
func (p *project) upgradesTo(want string) {
	p.t.Helper()
	_, err := p.Do(p.t.Context(), "init", "-upgrade")
	must(p.t, err)
	if lock := read(p.t, p.Dir, lockFile); !regexp.MustCompile(`version += "` + regexp.QuoteMeta(want) + `"`).MatchString(lock) {
		p.t.Fatalf("the lock file lacks version %s:\n%s", want, lock)
	}
}

func (p *project) plansNothing() {
	p.t.Helper()
	_, err := p.Do(p.t.Context(), "plan", "-detailed-exitcode")
	must(p.t, err)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(content)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
