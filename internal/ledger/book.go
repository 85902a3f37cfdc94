package ledger

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/store"
)

// Each evening has a key of its own, so that recording costs the same however
// many are kept. The bare key says which one is open.
const (
	openKey       = "tingpai.ledger"
	eveningPrefix = openKey + "."
	asideKey      = openKey + "-damaged."
)

func (id EveningID) key() string { return eveningPrefix + id.String() }

// Book is the stored evenings, as one tab sees them.
type Book struct {
	// Open is the evening being kept, or nil.
	Open *Replay
	// Trouble is ErrUnsaved, ErrDamaged, ErrNewer or nil.
	Trouble error
	// Restored is set when the browser had lost the open evening, and this tab has written it back.
	Restored bool

	store           store.Store
	pointer, stored string // the two records as they were last read or written
	undo            []string
}

// NewBook opens the evening that was last open.
func NewBook(s store.Store) *Book {
	b := &Book{store: s}
	b.Sync()
	return b
}

// Unsaved reports whether the open evening has changes that the browser refused to store.
func (b *Book) Unsaved() bool { return errors.Is(b.Trouble, ErrUnsaved) }

// Sync takes up what another tab has stored. Changes that could not be stored stay.
func (b *Book) Sync() {
	if b.Unsaved() {
		return
	}
	pointer := b.store.Load(openKey)
	head, record := game.ParseQuery(pointer), ""
	if id := head["open"]; id != "" {
		record = b.store.Load(eveningPrefix + id)
	}
	switch {
	case pointer == b.pointer && record == b.stored:
		return
	case b.Open != nil && (pointer == "" || pointer == b.pointer && record == ""):
		// No tab leaves storage so: the site's data was cleared.
		b.write()
		b.Restored = !b.Unsaved()
		return
	}
	b.pointer, b.stored, b.undo, b.Open, b.Trouble = pointer, record, undoSteps(record), nil, nil
	if pointer != "" {
		_, b.Trouble = versionOf(head)
	}
	if record != "" && b.Trouble == nil {
		b.Open, b.Trouble = parseAs(record, head["open"])
	}
	if b.Open != nil {
		b.Open = b.Open.reopened()
	}
}

// parseAs reads an evening, which must be the one that its key names.
func parseAs(record, id string) (*Replay, error) {
	r, err := Parse(record)
	if err == nil && r.ID.String() != id {
		return nil, ErrDamaged
	}
	return r, err
}

func (b *Book) write() {
	b.Trouble = nil
	if !b.writeEvening() || !b.writePointer() {
		b.Trouble = ErrUnsaved
	}
}

// writeEvening stores the open evening. If another tab changed it while this
// one could not write, both are kept.
func (b *Book) writeEvening() bool {
	if b.Open == nil {
		return true
	}
	e := *b.Open
	if theirs := b.store.Load(e.ID.key()); theirs != "" && theirs != b.stored {
		b.setBeside(&e.Evening)
	}
	record := strings.Join(slices.Concat(e.lines(), b.undo, []string{lastLine}), "\n")
	if !b.store.Save(e.ID.key(), record) {
		return false
	}
	b.Open, b.stored = &e, record
	return true
}

// setBeside gives an evening the next free ID, as a further copy.
func (b *Book) setBeside(e *Evening) {
	for b.store.Load(e.ID.key()) != "" {
		e.ID, e.Copy = e.ID+1, e.Copy+1
	}
}

// writePointer stores which evening is open. A pointer that cannot be read is set aside first.
func (b *Book) writePointer() bool {
	old, pointer := b.store.Load(openKey), formatPair
	if b.Open != nil {
		pointer += "&open=" + b.Open.ID.String()
	}
	if old != pointer {
		_, unreadable := versionOf(game.ParseQuery(old))
		if old != "" && unreadable != nil && !b.setAside(old) || !b.store.Save(openKey, pointer) {
			return false
		}
	}
	b.pointer = pointer
	return true
}

func (b *Book) setAside(record string) bool {
	for n := 1; ; n++ {
		key := asideKey + strconv.Itoa(n)
		if there := b.store.Load(key); there == "" || there == record {
			return b.store.Save(key, record)
		}
	}
}

// Change alters the open evening, as it is stored now, and stores it. A change that fails changes nothing.
func (b *Book) Change(change func(*Replay) (*Replay, error)) (Difference, error) {
	shown := b.Open
	if b.Sync(); b.Open == nil || shown == nil || b.Open.ID != shown.ID {
		return Difference{}, ErrNoEvening
	}
	before := b.Open
	next, err := change(before)
	if err != nil {
		return Difference{}, err
	}
	if step := undoStep(before.lines(), next.lines()); step != "" {
		b.undo = append(b.undo[max(0, len(b.undo)+1-undoDepth):], step)
	}
	b.Open = next
	b.write()
	return Compare(before, next), nil
}

// CanUndo reports whether the open evening has a change to take back.
func (b *Book) CanUndo() bool { return b.Open != nil && len(b.undo) > 0 }

// Undo takes the last one back, and returns the evening as it was just now.
func (b *Book) Undo() (undone *Replay, err error) {
	shown := b.Open
	if b.Sync(); !b.CanUndo() || shown == nil || b.Open.ID != shown.ID {
		return nil, ErrNoEvening
	}
	last := len(b.undo) - 1
	before, err := b.Open.undone(b.undo[last])
	if err != nil {
		b.undo = nil
		return nil, err
	}
	undone, b.Open, b.undo = b.Open, before, b.undo[:last]
	b.write()
	return undone, nil
}
