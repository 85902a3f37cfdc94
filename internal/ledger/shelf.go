package ledger

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
)

// ended returns the evening with each row settled at what it pays now.
func (r *Replay) ended() *Evening {
	e := r.Evening
	e.Rows = nil
	for _, line := range r.Lines() {
		row := line.Row
		if !row.Kind.SetsUp() {
			row.Settled = &line.paid
		}
		e.Rows = append(e.Rows, row)
	}
	return &e
}

// reopened lets the rows follow changes again, but for those that were settled at other amounts than the rules now give.
func (r *Replay) reopened() *Replay {
	e, lines := r.Evening, r.Lines()
	if !slices.ContainsFunc(lines, func(l *Line) bool { return l.agrees }) {
		return r
	}
	e.Rows = slices.Clone(e.Rows)
	for i, line := range lines {
		if line.agrees {
			e.Rows[i].Settled = nil
		}
	}
	return e.Replay()
}

// turnTo ends the open evening, and opens another or none. It fails if that would lose anything.
func (b *Book) turnTo(next *Replay) error {
	if _, err := versionOf(game.ParseQuery(b.store.Load(openKey))); errors.Is(err, ErrNewer) {
		return ErrNewer
	}
	if b.Unsaved() {
		b.write()
	}
	if e := b.Open; e != nil && len(e.Rows) == 0 && !b.Unsaved() {
		defer b.store.Remove(e.ID.key()) // once nothing points to it
	} else if e != nil && len(e.Rows) > 0 && (b.Unsaved() || !b.store.Save(e.ID.key(), e.ended().String())) {
		return ErrUnsaved
	}
	b.Open, b.undo, b.stored = next, nil, ""
	if next != nil {
		b.stored = b.store.Load(next.ID.key())
	}
	b.write()
	return nil
}

// Start opens a new evening.
func (b *Book) Start(table Table, rules string, now EveningID) error {
	b.Sync()
	e := Evening{ID: now, Table: table.Seated(&readRules(rules).Game), Rules: rules}
	b.setBeside(&e)
	e.Copy = 0
	return b.turnTo(e.Replay())
}

// End settles the open evening, and puts it away. One with no rows is not kept.
func (b *Book) End() error {
	shown := b.Open
	if b.Sync(); b.Open != nil && (shown == nil || b.Open.ID != shown.ID) {
		return ErrNoEvening
	}
	return b.turnTo(nil)
}

// Reopen makes a stored evening the open one.
func (b *Book) Reopen(id EveningID) error {
	if b.Sync(); b.Open != nil && b.Open.ID == id {
		return nil
	}
	e, err := b.Look(id)
	if err != nil {
		return err
	}
	return b.turnTo(e.reopened())
}

// Delete forgets an evening.
func (b *Book) Delete(id EveningID) {
	if b.Sync(); b.Open != nil && b.Open.ID == id {
		b.Open, b.undo, b.stored = nil, nil, ""
		b.write()
	}
	b.store.Remove(id.key())
}

// Look reads an evening, and changes nothing.
func (b *Book) Look(id EveningID) (*Replay, error) {
	if b.Open != nil && b.Open.ID == id {
		return b.Open, nil
	}
	record := b.store.Load(id.key())
	if record == "" {
		return nil, ErrNoEvening
	}
	return parseAs(record, id.String())
}

// Evenings lists the stored ones and the open one, the latest first, whether or not they can be read.
func (b *Book) Evenings() (ids []EveningID) {
	for _, key := range b.store.Keys() {
		digits, isEvening := strings.CutPrefix(key, eveningPrefix)
		if id, err := strconv.ParseInt(digits, 10, 64); isEvening && err == nil {
			ids = append(ids, EveningID(id))
		}
	}
	if b.Open != nil && !slices.Contains(ids, b.Open.ID) {
		ids = append(ids, b.Open.ID)
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids
}
