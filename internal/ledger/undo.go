package ledger

import (
	"slices"
	"strings"
)

// The steps of Undo are stored with their evening, so that they outlast a reload
// and hold in every tab. A step says which lines to put back in place of which.
const (
	undoDepth  = 50
	undoPrefix = "undo=1"
)

func isUndoStep(line string) bool { return strings.HasPrefix(line, undoPrefix) }

func undoSteps(record string) []string {
	return slices.DeleteFunc(strings.Split(record, "\n"), func(line string) bool { return !isUndoStep(line) })
}

// undoStep returns the step that leads from after to before, or "" if they are the same.
func undoStep(before, after []string) string {
	start := 0
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after, start = before[1:], after[1:], start+1
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	if len(before)+len(after) == 0 {
		return ""
	}
	var p pairs
	p.WriteString(undoPrefix)
	p.numbers("from", start)
	p.numbers("to", start+len(after))
	p.text("lines", strings.Join(before, "\n"))
	return p.String()
}

// undone returns the evening as it was before a step.
func (r *Replay) undone(step string) (*Replay, error) {
	lines, s := r.lines(), read(step)
	from := s.number("from", 0, len(lines))
	to := s.number("to", from, len(lines))
	if s.damaged {
		return nil, ErrDamaged
	}
	before, err := Parse(strings.Join(append(slices.Replace(lines, from, to, strings.Fields(s.query["lines"])...), lastLine), "\n"))
	if err == nil {
		before.ID, before.Copy = r.ID, r.Copy // it may have moved beside another tab's since
	}
	return before, err
}
