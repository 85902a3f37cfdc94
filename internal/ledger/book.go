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
	past            []string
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

// point makes an evening the open one, or with nil none. A pointer that cannot be read is set aside first.
func (b *Book) point(e *Evening) error {
	if old := b.store.Load(openKey); old != "" {
		switch checkVersion(game.ParseQuery(old)) { //nolint:errorlint // it is returned bare
		case ErrNewer:
			return ErrNewer
		case ErrDamaged:
			if !b.store.Save(asideKey+strconv.Itoa(len(b.store.Keys())), old) {
				return ErrUnsaved
			}
		}
	}
	b.Open, b.past, b.stored = e, nil, ""
	b.write()
	return nil
}

func (b *Book) write() {
	pointer, record := formatPair, ""
	if b.Open != nil {
		pointer, record = pointer+"&open="+b.Open.ID.String(), b.Open.String()
	}
	saved := (b.Open == nil || b.store.Save(b.Open.ID.key(), record)) && (pointer == b.pointer || b.store.Save(openKey, pointer))
	if b.evenings, b.unsaved, b.Trouble = nil, !saved, ErrUnsaved; saved {
		b.pointer, b.stored, b.Trouble = pointer, record, nil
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
	before := b.stored
	if b.unsaved {
		before = b.Open.String()
	}
	b.past = append(b.past[max(0, len(b.past)+1-undoDepth):], before)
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
		b.Open, _ = Parse(b.past[last]) // this package wrote it
		b.past = b.past[:last]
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
