package engine_test

import (
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

// K is a time over the key table's time for one hand.
type K float64

// noTarget is for a benchmark that only informs.
const noTarget K = 0

// natively is for a target that was set for native code alone.
func natively(target K) K {
	if runtime.GOARCH == "wasm" {
		return noTarget
	}
	return target
}

const (
	// drift is how far a ratio moves between runs, which the rounds of one run
	// do not show: a busy neighbour on the core does not slow all code alike.
	drift = 0.2
	// turnsInRound is enough that another process seldom cuts into all of them.
	turnsInRound = 4
	// fewestRounds is the least from which quartiles tell the noise.
	fewestRounds = 4
)

// turn has the nanoseconds of one operation, and of the key table just before.
type turn struct{ time, unit float64 }

// job does one operation on each of a benchmark's hands.
type job func()

var keyTableJob = sync.OnceValue(func() job {
	table, counts := keyTable(), countsOf(mixedHands(14, 0))
	return func() {
		for i := range counts {
			sink += int(table.Forms(&counts[i]))
		}
	}
})

// timeOfK times the key table now, in nanoseconds a hand.
func timeOfK() float64 {
	run, start := keyTableJob(), time.Now()
	run()
	return float64(time.Since(start)) / benchHands
}

// measure runs a job of so many operations and reports its time in K. It takes
// turns with the key table, so that a busy machine slows both alike. An
// iteration is a turn, and the other figures are for one operation.
func measure(b *testing.B, target K, operations int, run job) {
	b.Helper()
	keyTableJob()
	turns, done := make([]turn, 0, 1024), 0
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		unit, start, inTurn := timeOfK(), time.Now(), 0
		for ; inTurn == 0 || time.Since(start) < 2*time.Millisecond; inTurn += operations {
			run()
		}
		turns, done = append(turns, turn{float64(time.Since(start)) / float64(inTurn), unit}), done+inTurn
	}
	runtime.ReadMemStats(&after)
	b.ReportAllocs()
	b.ReportMetric(float64((after.TotalAlloc-before.TotalAlloc)/uint64(done)), "B/op")
	b.ReportMetric(float64((after.Mallocs-before.Mallocs)/uint64(done)), "allocs/op")
	report(b, target, turns)
}

// rounds takes the least times of each few turns, since noise only ever adds.
func rounds(turns []turn) (times []float64, ratios []K) {
	for round := range slices.Chunk(turns, turnsInRound) {
		least := round[0]
		for _, t := range round {
			least = turn{min(least.time, t.time), min(least.unit, t.unit)}
		}
		times, ratios = append(times, least.time), append(ratios, K(least.time/least.unit))
	}
	return times, ratios
}

// report prints the median of the rounds' ratios, the distance between their
// quartiles, and the target. It fails on a miss beyond the noise.
func report(b *testing.B, target K, turns []turn) {
	b.Helper()
	times, ratios := rounds(turns)
	b.ReportMetric(median(times), "ns/op")
	low, middle, high := quartiles(ratios)
	b.ReportMetric(float64(middle), "K/op")
	b.ReportMetric(float64(high-low), "spread-K")
	if target != noTarget {
		b.ReportMetric(float64(target), "target-K")
	}
	if misses(target, ratios) {
		b.Errorf("%.3g K, with quartiles of %.3g and %.3g, misses the target of %g", middle, low, high, target)
	}
}

// misses reports whether three rounds in four are over the target by more than the drift.
func misses(target K, ratios []K) bool {
	low, _, _ := quartiles(ratios)
	return target != noTarget && len(ratios) >= fewestRounds && low > target*(1+drift)
}

func quartiles[T ~float64](samples []T) (low, middle, high T) {
	sorted, n := slices.Sorted(slices.Values(samples)), len(samples)
	return sorted[n/4], sorted[n/2], sorted[3*n/4]
}

func median[T ~float64](samples []T) T {
	_, middle, _ := quartiles(samples)
	return middle
}

func TestOnlyAMissBeyondTheNoiseFailsABenchmark(t *testing.T) {
	for _, c := range []struct {
		name   string
		target K
		ratios []K
		want   bool
	}{
		{"steadily over", 10, []K{13, 13, 14, 13, 15, 13, 13, 9}, true},
		{"within the drift", 10, []K{11, 11, 11, 11, 11, 11, 11, 11}, false},
		{"disturbed in most rounds", 10, []K{9, 30, 9, 40, 25, 10, 50, 20}, false},
		{"too few rounds", 10, []K{30, 30}, false},
		{"no target", noTarget, []K{13, 13, 14, 13, 15, 13, 13, 13}, false},
	} {
		if got := misses(c.target, c.ratios); got != c.want {
			t.Errorf("%s: misses is %t", c.name, got)
		}
	}
}
