package ledger

// Difference is what a change did to an evening.
type Difference struct {
	Added, Removed []*Line
	Changed        []*Line // as they were before
	// Moved are the rows that nobody touched, and that now pay differently.
	Moved []*Line
}

// Compare finds the difference between two states of one evening.
func Compare(before, after *Replay) (d Difference) {
	old := map[RowID]*Line{}
	for _, line := range before.Lines() {
		old[line.ID] = line
	}
	oldRows := map[RowID]*Row{}
	for i := range before.Rows {
		oldRows[before.Rows[i].ID] = &before.Rows[i]
	}
	for i, line := range after.Lines() {
		was, known := old[line.ID]
		delete(old, line.ID)
		switch {
		case !known:
			d.Added = append(d.Added, line)
		case was == line:
		case oldRows[line.ID].differs(after.Rows[i]):
			d.Changed = append(d.Changed, was)
		case was.Change != line.Change:
			d.Moved = append(d.Moved, line)
		}
	}
	for _, line := range before.Lines() {
		if old[line.ID] != nil {
			d.Removed = append(d.Removed, line)
		}
	}
	return d
}

func (r *Row) differs(other Row) bool {
	if r.Kind.SetsUp() {
		other.Deal = r.Deal // it goes along when a deal is removed or put in
	}
	return r.String() != other.String()
}
