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

// usage is what the providers of one command took.
type usage struct {
	peak kibibytes // the resident size of the largest
	cpu  time.Duration
}

// watchProviders follows the providers that a Terraform process starts, until the
// result is called. Linux keeps both figures, so polling misses only each process's last moments.
func watchProviders(pid int) (stop func() usage) {
	result := make(chan usage)
	stopped := make(chan struct{})
	go func() {
		var all usage
		spent := map[string]time.Duration{}
		for ticks := time.Tick(25 * time.Millisecond); ; {
			select {
			case <-ticks:
				for _, child := range children(pid) {
					cpu := max(spent[child], processorTime(child))
					all = usage{max(all.peak, providerPeak(child)), all.cpu + cpu - spent[child]}
					spent[child] = cpu
				}
			case <-stopped:
				result <- all
				return
			}
		}
	}()
	return func() usage {
		close(stopped)
		return <-result
	}
}

// These ignore errors, since processes end at any time and only Linux has these files.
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

func processorTime(pid string) time.Duration {
	const userField, systemField, tick = 13, 14, 10 * time.Millisecond
	stat, _ := os.ReadFile("/proc/" + pid + "/stat")
	fields := strings.Fields(string(stat))
	if len(fields) <= systemField {
		return 0
	}
	user, _ := strconv.Atoi(fields[userField])
	system, _ := strconv.Atoi(fields[systemField])
	return time.Duration(user+system) * tick
}
