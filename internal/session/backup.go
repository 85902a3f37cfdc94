package session

import (
	"strconv"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/session/rulesets"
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
	var evenings, leftOut int
	if err == nil {
		var merged rulesets.List
		merged, leftOut = s.ruleSets.Merge(backup.RuleSets)
		evenings, err = s.storeBackup(backup.Evenings, merged)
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
	if leftOut > 0 {
		s.Outcome = v.Sentences(s.Outcome, v.Count(text.NoRoomForRules, leftOut, strconv.Itoa(rulesets.Most)))
	}
}

// storeBackup stores the evenings and the rule sets, or neither.
func (s *Session) storeBackup(imported []*ledger.Evening, merged rulesets.List) (evenings int, err error) {
	store, key := s.storage.store, recordKeys[ruleSetsRecord]
	before, grown := store.Load(key), len(merged) > len(s.ruleSets)
	switch {
	case grown && s.storage.trouble == NewerFormat:
		return 0, ledger.ErrNewer
	case grown && !store.Save(key, recordOfRuleSets(merged)):
		return 0, ledger.ErrUnsaved
	}
	switch evenings, err = s.book.Import(imported); {
	case err == nil:
		s.ruleSets = merged
	case before == "":
		store.Remove(key)
	case grown:
		store.Save(key, before) // it is the shorter, so there is room
	}
	return evenings, err
}
