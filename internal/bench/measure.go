package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"terraform-provider-intersight/internal/terraform"
)

// A sample is what one command cost.
type sample struct {
	wall     time.Duration
	requests int
	memory   kibibytes // 0 where the system does not tell
	// share is the percentage of the processor time that is the provider's. The rest is Terraform's.
	share int
}

func (s sample) String() string {
	return fmt.Sprintf("%.2f s, %d requests, %s", s.wall.Seconds(), s.requests, s.memory)
}

// measure runs a job, and checks that it did its work.
func measure(ctx context.Context, p *project, j job) (sample, error) {
	cmd, err := p.Command(ctx, terraform.Unattended(j.command[0], j.command[1:]...)...)
	if err != nil {
		return sample{}, err
	}
	var output strings.Builder
	cmd.Stdout, cmd.Stderr = &output, &output
	p.sim.ResetRequests()
	runtime.GC() // so that the simulator does not collect the set-up's garbage on the clock

	started := time.Now()
	if err := cmd.Start(); err != nil {
		return sample{}, err
	}
	stopWatching := watchProviders(cmd.Process.Pid)
	err = cmd.Wait()
	wall, used := time.Since(started), stopWatching()
	withProviders := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	s := sample{wall: wall, requests: len(p.sim.Requests()), memory: used.peak, share: int(100 * used.cpu / max(withProviders, 1))}
	if err == nil {
		err = j.check(output.String())
	}
	if err != nil {
		return sample{}, fmt.Errorf("terraform %s: %w\n%s", j.command[0], err, tail(output.String()))
	}
	return s, nil
}

// tail returns the end of a long output, where Terraform has its errors and its summary.
func tail(output string) string {
	lines := strings.SplitAfter(output, "\n")
	return strings.Join(lines[max(len(lines)-40, 0):], "")
}

// medians returns the median of each figure on its own.
func medians(samples []sample) sample {
	return sample{
		wall:     median(samples, func(s sample) time.Duration { return s.wall }),
		requests: median(samples, func(s sample) int { return s.requests }),
		memory:   median(samples, func(s sample) kibibytes { return s.memory }),
		share:    median(samples, func(s sample) int { return s.share }),
	}
}

func median[N ~int | ~int64](samples []sample, figure func(sample) N) N {
	figures := make([]N, len(samples))
	for i, s := range samples {
		figures[i] = figure(s)
	}
	slices.Sort(figures)
	return (figures[(len(figures)-1)/2] + figures[len(figures)/2]) / 2
}
