package release_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/internal/release"
)

func TestInstallFromAClone(t *testing.T) {
	origin, err := filepath.Abs(checkout)
	must(t, err)
	if _, err := os.Stat(filepath.Join(origin, ".git")); err != nil {
		t.Skip("this is not a git checkout")
	}
	u, clone := newUser(t), t.TempDir()
	execute(t, nil, "git", "clone", "--quiet", "--depth=1", "file://"+filepath.ToSlash(origin), clone)

	u.make(t, clone, "install")
	u.withEachCLI(t, "a range of versions", func(_ *testing.T, p *project) {
		p.upgradesTo(release.DefaultVersion.String())
		p.plansNothing()
	})

	advice := u.make(t, clone, "install", "VERSION=1.0.77")
	u.withEachCLI(t, "an exact pin", func(t *testing.T, p *project) {
		must(t, p.Save("main.tf", regexp.MustCompile(`"~> .*"`).ReplaceAllString(read(t, p.Dir, "main.tf"), `"1.0.77"`)))
		if output, err := p.Do(t.Context(), "init", "-upgrade"); err == nil || !strings.Contains(output, "checksums") {
			t.Errorf("upstream's checksum did not stop init:\n%s", output)
		}
		if !strings.Contains(advice, lockFile) {
			t.Errorf("make install gave no advice on the lock file:\n%s", advice)
		}
		must(t, os.Remove(filepath.Join(p.Dir, lockFile)))
		p.upgradesTo("1.0.77")
	})

	u.make(t, clone, "uninstall")
	if left := files(t, u.home); len(left) > 0 {
		t.Errorf("make uninstall left %v", left)
	}
	if changed := execute(t, nil, "git", "-C", clone, "status", "--porcelain", "--ignored"); changed != "" {
		t.Errorf("the clone changed:\n%s", changed)
	}
}

func TestInstallAgain(t *testing.T) {
	mirror := release.Mirror(t.TempDir())
	var got []string
	install := func() {
		version, err := mirror.Install(t.Context())
		must(t, err)
		got = append(got, version.String())
	}
	install()
	install()
	// Now the installed build is an earlier one.
	earlier := read(t, string(mirror), files(t, string(mirror))[0]) + "\x00"
	must(t, mirror.Put(release.DefaultVersion, []byte(earlier)))
	install()
	if diff := cmp.Diff([]string{"1.0.1000", "1.0.1000", "1.0.1001"}, got); diff != "" {
		t.Errorf("versions (-want +got):\n%s", diff)
	}
	if read(t, string(mirror), files(t, string(mirror))[0]) != earlier {
		t.Error("the earlier build was replaced, though lock files may name it")
	}
}

func TestOtherPackagesAreLeftAlone(t *testing.T) {
	mirror := release.Mirror(t.TempDir())
	unpacked, packed := release.Version{1, 0, 77}, release.Version{1, 0, 74}
	self, err := os.Executable()
	must(t, err)
	// A Go program of another module, as upstream's binary is.
	must(t, mirror.Put(unpacked, []byte(strings.ReplaceAll(read(t, self), "mod\t"+release.Name, "mod\t"+strings.ToUpper(release.Name)))))
	archive := filepath.Join(string(mirror), terraformFolder, release.Name+"_1.0.74_"+release.Host.String()+".zip")
	must(t, os.WriteFile(archive, nil, 0o600))
	before := files(t, string(mirror))

	for _, version := range []release.Version{unpacked, packed} {
		if err := mirror.InstallAs(t.Context(), version); err == nil || !strings.Contains(err.Error(), "move it away") {
			t.Errorf("installing over %s: got %v, want a refusal", version, err)
		}
	}
	must(t, mirror.InstallAs(t.Context(), release.DefaultVersion))
	removed, err := mirror.Uninstall()
	must(t, err)
	if diff := cmp.Diff([]release.Version{release.DefaultVersion}, removed); diff != "" {
		t.Errorf("removed (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(before, files(t, string(mirror))); diff != "" {
		t.Errorf("files (-before +after):\n%s", diff)
	}
}

// files lists the regular files below a directory, in order.
func files(t *testing.T, dir string) (names []string) {
	t.Helper()
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			names = append(names, name)
		}
		return err
	}))
	return names
}
