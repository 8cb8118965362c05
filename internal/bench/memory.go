package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

type kibibytes int

func (k kibibytes) String() string {
	if k == 0 {
		return missing
	}
	return fmt.Sprintf("%d MiB", k/1024)
}

// providerStatus matches /proc/<pid>/status only after the exec. Until then a child has Terraform's name and memory.
var providerStatus = regexp.MustCompile(`(?s)^Name:\s+terraform-prov.*\nVmHWM:\s+(\d+) kB`)

// watchProviders follows the providers that a Terraform process starts. The
// result stops that, and returns the peak resident size of the largest. Linux
// keeps each peak, so polling misses only what a process gains in its last moments.
func watchProviders(pid int) (stop func() kibibytes) {
	result := make(chan kibibytes)
	stopped := make(chan struct{})
	go func() {
		var peak kibibytes
		for ticks := time.Tick(25 * time.Millisecond); ; {
			select {
			case <-ticks:
				for _, child := range children(pid) {
					peak = max(peak, providerPeak(child))
				}
			case <-stopped:
				result <- peak
				return
			}
		}
	}()
	return func() kibibytes {
		close(stopped)
		return <-result
	}
}

// children and providerPeak ignore errors, since processes end at any time and only Linux has these files.
func children(pid int) (pids []string) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, path := range lists {
		list, _ := os.ReadFile(path)
		pids = append(pids, strings.Fields(string(list))...)
	}
	return pids
}

func providerPeak(pid string) kibibytes {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	match := providerStatus.FindSubmatch(status)
	if match == nil {
		return 0
	}
	peak, _ := strconv.Atoi(string(match[1]))
	return kibibytes(peak)
}
