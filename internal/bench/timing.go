package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"
)

// A timing is one run of the benchmark.
type timing struct {
	*lab
	runs     int
	latency  time.Duration
	huge     bool
	progress io.Writer
}

func timeWorkloads(ctx context.Context, args []string, out, progress io.Writer) error {
	t := timing{progress: progress}
	flags := flag.NewFlagSet("time", flag.ExitOnError)
	peer := flags.String("peer", "", "`path` of upstream's binary")
	list := flags.String("workloads", strings.Join(kindNames(), ","), "`list` of name or name:size")
	flags.IntVar(&t.runs, "runs", 5, "runs of each provider on each workload")
	flags.DurationVar(&t.latency, "latency", 50*time.Millisecond, "delay of every response")
	flags.BoolVar(&t.huge, "huge", false, "run upstream even where it takes many minutes")
	if err := flags.Parse(args); err != nil {
		return err
	}
	workloads, err := parseWorkloads(*list)
	if err != nil {
		return err
	}
	if t.runs < 1 {
		return errors.New("there must be at least one run")
	}
	if t.lab, err = openLab(ctx, *peer); err != nil {
		return err
	}
	defer t.close()

	results := table{withPeer: t.peer != nil}
	var failures error
	for _, w := range workloads {
		samples, err := t.sample(ctx, w)
		if err != nil {
			// The other workloads are still worth their figures.
			if failures = errors.Join(failures, err); ctx.Err() != nil {
				break
			}
			continue
		}
		results.add(fmt.Sprintf(w.title, w.size), samples[t.ours], samples[t.peer])
	}
	fmt.Fprintf(out, "Runs of each: %d. Latency: %v a request. The figures are medians.\n\n%s", t.runs, t.latency, results)
	return failures
}

// sample runs the providers in turn, so that a change in the machine's load falls on both.
func (t timing) sample(ctx context.Context, w workload) (map[*provider][]sample, error) {
	contenders := []*contender{{provider: t.ours}}
	if t.peer != nil && !w.oursOnly && (t.huge || w.huge == 0 || w.size < w.huge) {
		contenders = append(contenders, &contender{provider: t.peer})
	}
	for _, c := range contenders {
		defer c.discard()
	}
	samples := map[*provider][]sample{}
	for range t.runs {
		for _, c := range contenders {
			s, err := t.runOnce(ctx, c, w)
			if err != nil {
				fmt.Fprintf(t.progress, "%s, %s: failed\n", w, c.name)
				return nil, fmt.Errorf("%s, %s: %w", w, c.name, err)
			}
			fmt.Fprintf(t.progress, "%s, %s: %s\n", w, c.name, s)
			samples[c.provider] = append(samples[c.provider], s)
		}
	}
	return samples, nil
}

// A contender is a provider with a project whose state it wrote itself.
type contender struct {
	*provider
	project *project
	job     job
}

func (c *contender) discard() {
	if c.project != nil {
		c.project.close()
	}
}

func (t timing) runOnce(ctx context.Context, c *contender, w workload) (sample, error) {
	if !c.job.repeatable {
		if err := t.setUp(ctx, c, w); err != nil {
			return sample{}, fmt.Errorf("setting up: %w", err)
		}
	}
	return measure(ctx, c.project, c.job)
}

func (t timing) setUp(ctx context.Context, c *contender, w workload) (err error) {
	c.discard()
	if c.project, err = t.start(ctx, c.provider, t.latency); err != nil {
		return err
	}
	c.job, err = w.prepare(ctx, c.project, w.size)
	return err
}
