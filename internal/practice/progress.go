package practice

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

const (
	// StepsPerLevel is how many right answers lead to the next level.
	StepsPerLevel = 3
	// A miss undoes two of them, so the level settles where two answers in three are right.
	stepsPerMiss = 2
	mostSteps    = int(TopLevel+1) * StepsPerLevel

	// repeats is how often a missed shape must be got right before it is let go.
	repeats = 2

	mostPlayed = 1<<31 - 1
)

// Track is the player's progress in one drill.
type Track struct {
	Steps, Played, Right int
	// Owed says how many more times each named shape is to come back.
	Owed [score.OpenWait + 1]int
}

// Level is that of the next puzzle.
func (t *Track) Level() Level { return min(Level(t.Steps/StepsPerLevel), TopLevel) }

// SetLevel goes to the start of a level.
func (t *Track) SetLevel(level Level) { t.Steps = int(min(level, TopLevel)) * StepsPerLevel }

// Count takes note of an answer.
func (t *Track) Count(r *Round) {
	t.Played++
	right, waits := r.Right(), anyTile
	if right {
		t.Right++
		t.Steps = min(t.Steps+1, mostSteps)
	} else {
		t.Steps, waits = max(t.Steps-stepsPerMiss, 0), r.overlooked()
	}
	shapes := r.shapes(waits)
	for shape, owed := range t.Owed {
		switch {
		case shapes>>shape&1 == 0:
		case right:
			t.Owed[shape] = max(owed-1, 0)
		default:
			t.Owed[shape] = repeats
		}
	}
}

// Due returns the shapes of which the next puzzle should have one. Every other
// puzzle is left free, so that a miss does not narrow the drill.
func (t *Track) Due() (due Shapes) {
	for shape, owed := range t.Owed {
		if owed > 0 && t.Played%2 == 1 {
			due |= 1 << shape
		}
	}
	return due
}

// Progress has a track for each drill.
type Progress [Drills]Track

// Format is the latest version of the record, which added the drill of plans.
const Format = 2

var drillKeys = [Drills]game.Key{Waits: "waits", Discard: "discard", Plan: "plan"}

// field is one number of a track's record.
type field struct {
	value *int
	most  int
}

func (t *Track) fields() []field {
	fields := []field{{&t.Steps, mostSteps}, {&t.Played, mostPlayed}, {&t.Right, mostPlayed}}
	for shape := score.PairWait; shape <= score.OpenWait; shape++ {
		fields = append(fields, field{&t.Owed[shape], repeats})
	}
	return fields
}

// String writes the record: a link's pairs, with each track's numbers a dot apart.
// It stays at version 1 until that would lose something, since an older tab leaves a later version alone.
func (p *Progress) String() string {
	record, keys := "v="+strconv.Itoa(Format), drillKeys[:]
	if p[Plan] == (Track{}) {
		record, keys = "v=1", drillKeys[:Plan]
	}
	for drill, key := range keys {
		var numbers []string
		for _, f := range p[drill].fields() {
			numbers = append(numbers, strconv.Itoa(*f.value))
		}
		record += "&" + string(key) + "=" + strings.Join(numbers, ".")
	}
	return record
}

// ReadProgress reads a record. A number that is damaged starts again from nought.
func ReadProgress(record string) (p Progress) {
	query := game.ParseQuery(record)
	for drill, key := range drillKeys {
		t, rest := &p[drill], query[key]
		for _, f := range t.fields() {
			var number string
			number, rest, _ = strings.Cut(rest, ".")
			*f.value, _ = game.ParseNumber(number, f.most)
		}
		t.Right = min(t.Right, t.Played)
	}
	return p
}
