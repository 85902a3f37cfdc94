package session

import (
	"slices"
	"strconv"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// Backup is the file with every evening, the saved rule sets and the progress in practice.
func (s *Session) Backup() string {
	var backup ledger.Backup
	if s.book != nil {
		backup.Evenings, _ = s.book.Evenings()
		backup.Practice = s.storage.store.Load(progressKey)
	}
	// Each is written afresh, since one damaged line would have the whole file refused.
	for _, table := range s.RuleSets() {
		if table.Name != "" {
			backup.RuleSets = append(backup.RuleSets, rulesOf(table))
		}
	}
	return backup.String()
}

// Import adds what a backup has and this browser lacks. It replaces nothing.
type Import struct {
	File     string
	TooLarge bool // and so it was not read
}

func (a Import) apply(s *Session) {
	if s.book == nil {
		return
	}
	Sync{}.apply(s)
	v, known := s.Voice(), len(s.ruleSets)
	backup, err := ledger.ParseBackup(a.File)
	if a.TooLarge {
		err = ledger.ErrTooLarge
	}
	var evenings int
	if err == nil {
		evenings, err = s.storeBackup(backup)
	}
	if err != nil {
		s.Outcome = v.Say(text.NotChanged, v.Error(err))
		return
	}
	if store := s.storage.store; backup.Practice != "" && store.Load(progressKey) == "" {
		store.Save(progressKey, backup.Practice)
		s.followProgress()
	}
	s.Outcome = v.Count(text.Imported, evenings, strconv.Itoa(len(s.ruleSets)-known))
}

// storeBackup stores its rule sets and its evenings, or neither.
func (s *Session) storeBackup(backup ledger.Backup) (evenings int, err error) {
	merged := slices.Clone(s.ruleSets)
	for _, rules := range slices.Backward(backup.RuleSets) {
		merged.adopt(decode(rules))
	}
	store, key := s.storage.store, recordKeys[ruleSetsRecord]
	before, grown := store.Load(key), len(merged) > len(s.ruleSets)
	switch {
	case grown && s.storage.trouble == NewerFormat:
		return 0, ledger.ErrNewer
	case grown && !store.Save(key, merged.record()):
		return 0, ledger.ErrUnsaved
	}
	switch evenings, err = s.book.Import(backup.Evenings); {
	case err == nil:
		s.ruleSets = merged
	case before == "":
		store.Remove(key)
	case grown:
		store.Save(key, before) // it is the shorter, so there is room
	}
	return evenings, err
}
