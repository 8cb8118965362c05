// Release builds, installs and packages the provider. It runs at the root of the repository.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"terraform-provider-intersight/internal/release"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

var errUsage = errors.New("usage: release build|install|uninstall|dist [-help]")

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	d := release.Dist{Version: release.DefaultVersion, Platforms: release.Platforms}
	pinned := false
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	flags.Func("version", "the `version` to give the provider", func(text string) (err error) {
		pinned = true
		d.Version, err = release.ParseVersion(text)
		return err
	})
	flags.Func("platforms", "for dist, a `list` such as linux_amd64,darwin_arm64", func(list string) (err error) {
		d.Platforms, err = release.ParsePlatforms(list)
		return err
	})
	out := flags.String("out", "dist", "for dist, the mirror's `directory`")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	switch args[0] {
	case "build":
		return release.Build(ctx, release.Host, d.Version, filepath.Join("bin", release.Host.Executable(release.Name)))
	case "install":
		return install(ctx, d.Version, pinned)
	case "uninstall":
		return uninstall()
	case "dist":
		return dist(ctx, d, release.Mirror(*out))
	}
	return errUsage
}

func install(ctx context.Context, version release.Version, pinned bool) error {
	mirror, err := release.UserMirror()
	if err != nil {
		return err
	}
	if pinned {
		err = mirror.InstallAs(ctx, version)
	} else {
		version, err = mirror.Install(ctx)
	}
	if err != nil {
		return err
	}
	fmt.Printf("Installed version %s in %s.\nRun `terraform init -upgrade` in each configuration.\n", version, mirror)
	if pinned {
		fmt.Printf("Where .terraform.lock.hcl already names %s, first delete its ciscodevnet/intersight block:\n"+
			"otherwise Terraform keeps the build that it has, or refuses this one's checksum.\n", version)
	}
	return nil
}

func uninstall() error {
	mirror, err := release.UserMirror()
	if err != nil {
		return err
	}
	versions, err := mirror.Uninstall()
	if err != nil {
		return err
	}
	if len(versions) == 0 {
		fmt.Printf("This provider is not installed in %s.\n", mirror)
		return nil
	}
	for _, version := range versions {
		fmt.Printf("Removed version %s from %s.\n", version, mirror)
	}
	fmt.Println("To go back to upstream, delete the ciscodevnet/intersight block of .terraform.lock.hcl and run `terraform init`.")
	return nil
}

func dist(ctx context.Context, d release.Dist, mirror release.Mirror) (err error) {
	if d.Manifest, err = os.ReadFile("terraform-registry-manifest.json"); err != nil {
		return err
	}
	if d.Licence, err = os.ReadFile("LICENSE"); err != nil {
		return err
	}
	fmt.Printf("Building version %s for %v.\n", d.Version, d.Platforms)
	if err := mirror.Pack(ctx, d); err != nil {
		return err
	}
	fmt.Printf("Wrote the mirror %s.\n", mirror)
	return nil
}
