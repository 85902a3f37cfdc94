package ledger

import (
	"hash/fnv"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
)

// MostBackupBytes is the limit on a backup file. Browsers store about five million
// characters for a site, and none of them takes more than nine bytes in the file.
const MostBackupBytes = 50_000_000

// A backup is a head, a line for each saved rule set and each evening, and a last line with a checksum of the rest.
const (
	backupMark = "tingpai-backup&"
	sumPrefix  = "checksum="

	keyPractice game.Key = "practice" // in the head
	keyRuleSet  game.Key = "rule-set"
	keyEvening  game.Key = "evening"
	keyRecord   game.Key = "record"
)

// Backup is everything that a player would miss.
type Backup struct {
	RuleSets []string // tables' records
	Evenings []Stored
	Practice string // the record of progress, or ""
}

// Stored is an evening as the browser has it. It travels as it is, even if this release cannot read it.
type Stored struct {
	ID     EveningID
	Record string
}

// checksum is that of the lines without their endings.
func checksum(lines []string) string {
	sum := fnv.New32a()
	for _, line := range lines {
		sum.Write([]byte(line))
	}
	return sumPrefix + strconv.FormatUint(uint64(sum.Sum32()), 16)
}

func (b Backup) String() string {
	pair := func(key game.Key, value string) string { return string(key) + "=" + url.QueryEscape(value) }
	lines := []string{backupMark + formatPair + "&" + pair(keyPractice, b.Practice)}
	for _, rules := range b.RuleSets {
		lines = append(lines, pair(keyRuleSet, rules))
	}
	for _, e := range b.Evenings {
		lines = append(lines, pair(keyEvening, e.ID.String())+"&"+pair(keyRecord, e.Record))
	}
	return strings.Join(append(lines, checksum(lines), ""), "\n")
}

// ParseBackup reads a backup, also after an editor or a chat program has changed its line endings.
func ParseBackup(file string) (backup Backup, err error) {
	if len(file) > MostBackupBytes {
		return Backup{}, ErrTooLarge
	}
	lines := strings.Fields(strings.TrimPrefix(file, "\ufeff")) // a line has no space in it
	if len(lines) == 0 || !strings.HasPrefix(lines[0], backupMark) {
		return Backup{}, ErrNotABackup
	}
	head := game.ParseQuery(lines[0])
	version, err := versionOf(head)
	if err != nil {
		return Backup{}, err
	}
	last := len(lines) - 1
	if lines[last] != checksum(lines[:last]) {
		return Backup{}, ErrDamaged
	}
	backup.Practice = head[keyPractice]
	for _, line := range lines[1:last] {
		if version == 1 {
			backup.readOldLine(line)
			continue
		}
		pairs := game.ParseQuery(line)
		if pairs.Has(keyRuleSet) {
			backup.RuleSets = append(backup.RuleSets, pairs[keyRuleSet])
		} else {
			backup.Evenings = append(backup.Evenings, Stored{eveningID(pairs), pairs[keyRecord]})
		}
	}
	if slices.ContainsFunc(backup.Evenings, func(e Stored) bool { return e.Record == "" }) {
		return Backup{}, ErrDamaged
	}
	return backup, nil
}

func eveningID(pairs game.Query) EveningID {
	id, _ := strconv.ParseInt(pairs[keyEvening], 10, 54)
	return EveningID(id)
}

// readOldLine reads format 1, which had the rule sets and then the evenings' lines as they were stored.
func (b *Backup) readOldLine(line string) {
	switch {
	case strings.HasPrefix(line, "v="):
		b.Evenings = append(b.Evenings, Stored{eveningID(game.ParseQuery(line)), line})
	case b.Evenings == nil:
		b.RuleSets = append(b.RuleSets, line)
	default:
		b.Evenings[len(b.Evenings)-1].Record += "\n" + line
	}
}

// Export returns every evening. The open one is given as if it ended now.
func (b *Book) Export() (evenings []Stored) {
	for _, id := range b.Evenings() {
		record := b.store.Load(id.key())
		if b.Open != nil && b.Open.ID == id {
			record = b.Open.ended().String()
		}
		if record != "" {
			evenings = append(evenings, Stored{id, record})
		}
	}
	return evenings
}

// Import stores the evenings that are not here already, all of them or none. One
// that differs from its stored self is kept beside it. It returns how many were new.
func (b *Book) Import(evenings []Stored) (added int, err error) {
	var written []EveningID
	for _, imported := range evenings {
		e, isNew := b.placeFor(imported)
		if !isNew {
			continue
		}
		if !b.store.Save(e.ID.key(), e.Record) {
			for _, id := range written {
				b.store.Remove(id.key())
			}
			return 0, ErrUnsaved
		}
		written = append(written, e.ID)
	}
	b.Sync()
	return len(written), nil
}

// placeFor returns an evening under the first free ID from its own on, unless it meets itself on the way.
func (b *Book) placeFor(imported Stored) (placed Stored, isNew bool) {
	for placed = imported; ; placed.ID++ {
		there := b.store.Load(placed.ID.key())
		if there == "" {
			break
		}
		if there == imported.Record || sameEvening(there, imported.Record) {
			return placed, false
		}
	}
	if placed.ID == imported.ID {
		return placed, true
	}
	if e, err := Parse(imported.Record); err == nil {
		e.ID, e.Copy = placed.ID, e.Copy+int(placed.ID-imported.ID)
		placed.Record = e.ended().String()
	}
	return placed, true
}

// sameEvening reports whether two records tell the same story, in whatever format.
func sameEvening(one, other string) bool {
	a, errA := Parse(one)
	b, errB := Parse(other)
	if errA != nil || errB != nil {
		return false
	}
	b.ID, b.Copy = a.ID, a.Copy
	return a.reopened().ended().String() == b.reopened().ended().String()
}
