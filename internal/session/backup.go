package session

import (
	"slices"
	"strconv"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/session/rulesets"
	"github.com/tingpai/tingpai/internal/store"
	"github.com/tingpai/tingpai/internal/text"
)

// Backup is the file with every evening, the saved rule sets and the progress in practice.
func (s *Session) Backup() string {
	if s.book == nil {
		return ledger.Backup{}.String()
	}
	backup := ledger.Backup{RuleSets: s.ruleSets, Evenings: s.book.Export(), Practice: s.practice.Export()}
	if s.storage.Trouble == store.NewerFormat { // this tab has not read them
		backup.RuleSets = store.LaterLines(s.storage.Store.Load(store.Keys[store.RuleSets]))
	}
	backup.RuleSets = named(backup.RuleSets)
	return backup.String()
}

// named leaves out lines that are no saved rule set.
func named(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(rules string) bool { return game.ParseQuery(rules)[game.KeyName] == "" })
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
		merged, leftOut = s.ruleSets.Merge(named(backup.RuleSets))
		evenings, err = s.storeBackup(backup.Evenings, merged)
	}
	if err != nil {
		s.Outcome = v.Say(text.NotChanged, v.Error(err))
		return
	}
	s.practice.Import(backup.Practice)
	s.Outcome = v.Count(text.Imported, evenings, strconv.Itoa(len(s.ruleSets)-known))
	if leftOut > 0 {
		s.Outcome = v.Sentences(s.Outcome, v.Count(text.NoRoomForRules, leftOut, strconv.Itoa(rulesets.Most)))
	}
}

// storeBackup stores the evenings and the rule sets, or neither.
func (s *Session) storeBackup(imported []ledger.Stored, merged rulesets.List) (evenings int, err error) {
	kept, key := s.storage.Store, store.Keys[store.RuleSets]
	before, grown := kept.Load(key), len(merged) > len(s.ruleSets)
	switch {
	case grown && s.storage.Trouble == store.NewerFormat:
		return 0, ledger.ErrNewer
	case grown && !kept.Save(key, recordOfRuleSets(merged)):
		return 0, ledger.ErrUnsaved
	}
	switch evenings, err = s.book.Import(imported); {
	case err == nil:
		s.ruleSets = merged
	case before == "":
		kept.Remove(key)
	case grown:
		kept.Save(key, before) // it is the shorter, so there is room
	}
	return evenings, err
}
