package ledger

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
)

// Store is the browser's storage, which other tabs share.
type Store interface {
	Load(key string) string // "" if there is nothing
	Save(key, value string) (ok bool)
	Remove(key string)
	Keys() []string
}

// Each evening has a key of its own, so that recording costs the same however
// many are kept. The bare key says which one is open.
const (
	openKey       = "tingpai.ledger"
	eveningPrefix = openKey + "."
	asideKey      = openKey + "-damaged."
)

func (id EveningID) key() string { return eveningPrefix + id.String() }

const undoDepth = 50

// Book is the stored evenings, as one tab sees them.
type Book struct {
	// Open is the evening being kept, or nil. Change it only through [Book.Change].
	Open *Evening
	// Trouble is ErrUnsaved, ErrDamaged, ErrNewer or nil.
	Trouble error

	store           Store
	pointer, stored string // the two records as they were last read or written
	unsaved         bool
	past            []Evening
	evenings        []*Evening // all of them, once they are asked for
}

// NewBook opens the evening that was last open.
func NewBook(store Store) *Book {
	b := &Book{store: store}
	b.Sync()
	return b
}

// Sync takes up what another tab has stored. Changes that could not be stored stay.
func (b *Book) Sync() {
	b.evenings = nil
	if b.unsaved {
		return
	}
	pointer := b.store.Load(openKey)
	head, record := game.ParseQuery(pointer), ""
	if id := head["open"]; id != "" {
		record = b.store.Load(eveningPrefix + id)
	}
	if pointer == b.pointer && record == b.stored {
		return
	}
	// This tab's Undo would take the other's change back with its own.
	b.pointer, b.stored, b.past, b.Open, b.Trouble = pointer, record, nil, nil, nil
	if pointer != "" {
		b.Trouble = checkVersion(head)
	}
	if record != "" && b.Trouble == nil {
		if b.Open, b.Trouble = Parse(record); b.Open != nil && b.Open.ID.String() != head["open"] {
			b.Open, b.Trouble = nil, ErrDamaged
		}
	}
}

// point makes an evening the open one, or with nil none.
func (b *Book) point(e *Evening) error {
	if checkVersion(game.ParseQuery(b.store.Load(openKey))) == ErrNewer { //nolint:errorlint // it is returned bare
		return ErrNewer
	}
	if b.Open, b.past, b.stored = e, nil, ""; e != nil {
		b.stored = b.store.Load(e.ID.key())
	}
	b.write()
	return nil
}

func (b *Book) write() {
	b.evenings, b.Trouble = nil, nil
	if b.unsaved = !b.writeEvening() || !b.writePointer(); b.unsaved {
		b.Trouble = ErrUnsaved
	}
}

// writeEvening stores the open evening. If another tab changed it while this
// one could not write, both are kept.
func (b *Book) writeEvening() bool {
	if b.Open == nil {
		return true
	}
	e := b.Open
	if theirs := b.store.Load(e.ID.key()); theirs != "" && theirs != b.stored {
		e = new(*e)
		e.ID = b.freeID(e.ID)
	}
	record := e.String()
	if !b.store.Save(e.ID.key(), record) {
		return false
	}
	b.Open, b.stored = e, record
	return true
}

// writePointer stores which evening is open. A pointer that cannot be read is set aside first.
func (b *Book) writePointer() bool {
	old, pointer := b.store.Load(openKey), formatPair
	if b.Open != nil {
		pointer += "&open=" + b.Open.ID.String()
	}
	if old != pointer {
		if old != "" && checkVersion(game.ParseQuery(old)) != nil && !b.setAside(old) || !b.store.Save(openKey, pointer) {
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

// leave gets ready to put the open evening away. It fails while that would lose it.
func (b *Book) leave() error {
	if b.Sync(); b.unsaved && b.Open != nil {
		if b.write(); b.unsaved && len(b.Open.Rows) > 0 {
			return ErrUnsaved
		}
	}
	return nil
}

func (b *Book) freeID(id EveningID) EveningID {
	for b.store.Load(id.key()) != "" {
		id++
	}
	return id
}

// Start opens a new evening.
func (b *Book) Start(table Table, now EveningID) error {
	if err := b.leave(); err != nil {
		return err
	}
	return b.point(&Evening{ID: b.freeID(now), Table: table})
}

// Close puts the open evening away.
func (b *Book) Close() error {
	if err := b.leave(); err != nil {
		return err
	}
	return b.point(nil)
}

// Reopen makes a stored evening the open one.
func (b *Book) Reopen(id EveningID) error {
	if err := b.leave(); err != nil {
		return err
	}
	e, err := Parse(b.store.Load(id.key()))
	if err != nil {
		return err
	}
	return b.point(e)
}

// Delete forgets an evening.
func (b *Book) Delete(id EveningID) error {
	if b.Sync(); b.Open != nil && b.Open.ID == id {
		if err := b.point(nil); err != nil {
			return err
		}
	}
	b.store.Remove(id.key())
	return nil
}

// Change alters the open evening, as it is stored now, and stores it. A change that fails changes nothing.
func (b *Book) Change(change func(*Evening) error) error {
	shown := b.Open
	if b.Sync(); b.Open == nil || shown == nil || b.Open.ID != shown.ID {
		return ErrNoEvening
	}
	next := *b.Open
	next.Rows = slices.Clone(next.Rows)
	if err := change(&next); err != nil {
		return err
	}
	b.past = append(b.past[max(0, len(b.past)+1-undoDepth):], *b.Open)
	b.Open = &next
	b.write()
	return nil
}

// CanUndo reports whether this tab's last change can be taken back.
func (b *Book) CanUndo() bool { return len(b.past) > 0 }

// Undo takes it back.
func (b *Book) Undo() {
	if b.Sync(); b.CanUndo() {
		last := len(b.past) - 1
		before := b.past[last]
		before.ID = b.Open.ID // it may have moved beside another tab's since
		b.Open, b.past = &before, b.past[:last]
		b.write()
	}
}

// Evenings lists those that can be read, the latest first, and counts the rest. Those are left as they are.
func (b *Book) Evenings() (evenings []*Evening, unreadable int) {
	keys := slices.DeleteFunc(b.store.Keys(), func(key string) bool { return !strings.HasPrefix(key, eveningPrefix) })
	if b.evenings == nil {
		slices.Sort(keys)
		for _, key := range slices.Backward(keys) {
			if e, err := Parse(b.store.Load(key)); err == nil && e.ID.key() == key && (b.Open == nil || e.ID != b.Open.ID) {
				b.evenings = append(b.evenings, e)
			}
		}
	}
	if b.Open == nil {
		return b.evenings, len(keys) - len(b.evenings)
	}
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == b.Open.ID.key() })
	return append([]*Evening{b.Open}, b.evenings...), len(keys) - len(b.evenings)
}
