package ledger

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
)

// MostBackupBytes is the limit on a backup file, which is about what a browser will store.
const MostBackupBytes = 5_000_000

// A backup is a head, a line for each saved rule set, the evenings as they are
// stored, and a last line with a checksum of the rest.
const (
	backupMark = "tingpai-backup&"
	sumPrefix  = "checksum="

	keyPractice game.Key = "practice" // in the head
)

// Backup is everything that a player would miss.
type Backup struct {
	RuleSets []string // tables' records
	Evenings []*Evening
	Practice string // the record of progress, or ""
}

// checksum is FNV-1a, of the lines without their endings.
func checksum(lines []string) string {
	sum := uint32(2166136261)
	for _, line := range lines {
		for i := range len(line) {
			sum = (sum ^ uint32(line[i])) * 16777619
		}
	}
	return sumPrefix + strconv.FormatUint(uint64(sum), 16)
}

func (b Backup) String() string {
	head := backupMark + formatPair
	if b.Practice != "" {
		head += "&" + string(keyPractice) + "=" + url.QueryEscape(b.Practice)
	}
	lines := append([]string{head}, b.RuleSets...)
	for _, e := range b.Evenings {
		lines = append(lines, strings.Split(e.String(), "\n")...)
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
	if err := checkVersion(head); err != nil {
		return Backup{}, err
	}
	last := len(lines) - 1
	if lines[last] != checksum(lines[:last]) {
		return Backup{}, ErrDamaged
	}
	lines, backup.Practice = lines[1:last], head[keyPractice]
	untilHead := func(from int) (part []string) {
		end := slices.IndexFunc(lines[from:], func(line string) bool { return strings.HasPrefix(line, "v=") })
		if end < 0 {
			end = len(lines) - from
		}
		part, lines = lines[:from+end], lines[from+end:]
		return part
	}
	backup.RuleSets = untilHead(0)
	for _, rules := range backup.RuleSets {
		if g, err := game.ParseQuery(rules).Game(); err != nil || g.Name == "" {
			return Backup{}, ErrDamaged
		}
	}
	for len(lines) > 0 {
		e, err := Parse(strings.Join(untilHead(1), "\n"))
		if err != nil {
			return Backup{}, err
		}
		backup.Evenings = append(backup.Evenings, e)
	}
	return backup, nil
}

// Import stores the evenings that are not here already, all of them or none. One
// that differs from its stored self is kept beside it. It returns how many were new.
func (b *Book) Import(evenings []*Evening) (added int, err error) {
	var written []string
	for _, imported := range evenings {
		e := *imported
		for stored := b.store.Load(e.ID.key()); stored != "" && stored != e.String(); stored = b.store.Load(e.ID.key()) {
			e.ID++
		}
		if b.store.Load(e.ID.key()) != "" {
			continue
		}
		if !b.store.Save(e.ID.key(), e.String()) {
			for _, key := range written {
				b.store.Remove(key)
			}
			return 0, ErrUnsaved
		}
		written = append(written, e.ID.key())
	}
	b.Sync()
	return len(written), nil
}
