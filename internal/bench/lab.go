package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"terraform-provider-intersight/internal/release"
)

// peerVersion is upstream's last release. Its binary does not say which it is.
var peerVersion = release.Version{1, 0, 77}

// A provider is alone in its mirror, so that init cannot choose the other.
type provider struct {
	name   string
	mirror release.Mirror
}

// A lab is a temporary directory with the providers and their projects.
type lab struct {
	dir  string
	ours *provider
	peer *provider // nil without upstream's binary
}

// openLab builds this provider. The path of upstream's binary may be empty.
func openLab(ctx context.Context, peerPath string) (*lab, error) {
	dir, err := os.MkdirTemp("", "intersight-bench-")
	if err != nil {
		return nil, err
	}
	l := &lab{dir: dir}
	if err := l.addProviders(ctx, peerPath); err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return l, nil
}

func (l *lab) addProviders(ctx context.Context, peerPath string) error {
	named := func(name string) *provider { return &provider{name, release.Mirror(filepath.Join(l.dir, name))} }
	if peerPath != "" {
		binary, err := os.ReadFile(peerPath)
		if err != nil {
			return fmt.Errorf("reading upstream's binary: %w", err)
		}
		l.peer = named("upstream")
		if err := l.peer.mirror.Put(peerVersion, binary); err != nil {
			return err
		}
	}
	l.ours = named("ours")
	return l.ours.mirror.InstallAs(ctx, release.DefaultVersion)
}

func (l *lab) close() { _ = os.RemoveAll(l.dir) }
