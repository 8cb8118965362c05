package main

import (
	"fmt"
	"strconv"
	"strings"
)

const missing = "-"

// A table is the results in Markdown. A ratio is upstream's figure over ours.
type table struct {
	withPeer bool
	rows     []string
}

var figures = []struct {
	heading string
	value   func(sample) float64
	text    func(sample) string
}{
	{"time", func(s sample) float64 { return s.wall.Seconds() }, func(s sample) string { return fmt.Sprintf("%.2f s", s.wall.Seconds()) }},
	{"requests", func(s sample) float64 { return float64(s.requests) }, func(s sample) string { return strconv.Itoa(s.requests) }},
	{"memory", func(s sample) float64 { return float64(s.memory) }, func(s sample) string { return s.memory.String() }},
}

// add takes no samples of the peer where it was left out.
func (t *table) add(title string, ours, peer []sample) {
	cells := []string{title}
	for _, figure := range figures {
		our := medians(ours)
		cells = append(cells, figure.text(our))
		switch {
		case len(peer) > 0:
			their := medians(peer)
			cells = append(cells, figure.text(their), ratio(figure.value(their), figure.value(our)))
		case t.withPeer:
			cells = append(cells, missing, missing)
		}
	}
	t.rows = append(t.rows, row(append(cells, fmt.Sprintf("%d%%", medians(ours).share))...))
}

func (t table) String() string {
	headings := []string{"work"}
	for _, figure := range figures {
		headings = append(headings, figure.heading)
		if t.withPeer {
			headings = append(headings, "upstream", "ratio")
		}
	}
	headings = append(headings, "our share of CPU")
	return row(headings...) + "| --- |" + strings.Repeat(" ---: |", len(headings)-1) + "\n" + strings.Join(t.rows, "")
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func ratio(theirs, ours float64) string {
	if ours == 0 {
		return missing
	}
	return fmt.Sprintf("%.1fx", theirs/ours)
}
