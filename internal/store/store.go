// Package store keeps the calculator's records in the browser's storage, which
// other tabs share, and notices when one of them has written.
package store

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
)

// Store is the browser's storage.
type Store interface {
	Load(key string) string // "" if there is nothing
	Save(key, value string) (ok bool)
	Remove(key string)
	Keys() []string
}

// A record is lines of a link's pairs. The first line starts with the format's version.
// Format 3 only adds keys to format 2. Its number stops a tab of that release from writing, which would drop them.
const (
	Format     = 3
	FormatPair = "v=3"
)

// FormatOneKey held everything in one line. It is read once, and never written.
const FormatOneKey = "tingpai"

// FirstLine returns a record's.
func FirstLine(record string) string {
	first, _, _ := strings.Cut(record, "\n")
	return first
}

// LaterLines returns the others.
func LaterLines(record string) []string {
	return slices.DeleteFunc(strings.Split(record, "\n")[1:], func(line string) bool { return line == "" })
}

// VersionOf returns a record's format, or 0 if it has none.
func VersionOf(record string) int {
	version, _ := strconv.Atoi(game.ParseQuery(FirstLine(record))["v"])
	return version
}

// Part is one of the records. They are stored apart, so that a tab writes only what it changed.
type Part uint8

// The parts.
const (
	Settings Part = iota
	Tables
	Game
	RuleSets

	parts
)

// Records has the text of each part.
type Records [parts]string

// Keys says where each is stored.
var Keys = Records{Settings: "tingpai.settings", Tables: "tingpai.tables", Game: "tingpai.game", RuleSets: "tingpai.rule-sets"}

// Trouble is why the records are not being saved.
type Trouble uint8

// The troubles.
const (
	Saving      Trouble = iota // there is none
	Refused                    // the browser refuses writes
	NewerFormat                // a later release wrote the records
)

// Keeper is one tab's view of the records. With no Store it keeps nothing.
type Keeper struct {
	Store   Store
	Trouble Trouble

	stored Records // as they were last read or written
	saved  Records // this tab's state at that time
}

// load reads the records, and notes whether a newer release wrote any.
func (k *Keeper) load() (stored Records) {
	for part, key := range Keys {
		stored[part] = k.Store.Load(key)
		if VersionOf(stored[part]) > Format {
			k.Trouble = NewerFormat
		}
	}
	return stored
}

// Empty reports whether no record was there at the last look.
func (k *Keeper) Empty() bool { return k.stored == Records{} }

// Follow returns this tab's records with those that another has written since, and reports whether there were any.
// The caller takes them up, and then calls [Keeper.Agree].
func (k *Keeper) Follow(own Records) (latest Records, changed bool) {
	before := k.stored
	k.stored = k.load()
	if k.Trouble == NewerFormat {
		return own, false
	}
	for part, record := range k.stored {
		if record == "" && before[part] != "" {
			k.saved[part] = "" // it has vanished, so this tab writes it again
		} else if record != before[part] {
			own[part], changed = record, true
		}
	}
	return own, changed
}

// Agree notes that this tab's state needs no saving.
func (k *Keeper) Agree(own Records) { k.saved = own }

// Save writes the records that have changed.
func (k *Keeper) Save(own Records) {
	if k.Store == nil || k.Trouble == NewerFormat || own == k.saved {
		return
	}
	k.load() // a newer release may have been at work in another tab
	if k.Trouble == NewerFormat {
		return
	}
	k.Trouble = Saving
	for part, record := range own {
		switch {
		case record == k.saved[part]:
		case k.Store.Save(Keys[part], record):
			k.stored[part], k.saved[part] = record, record
		default:
			k.Trouble = Refused
		}
	}
}
