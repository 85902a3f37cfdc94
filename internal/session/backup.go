package session

import (
	"slices"
	"strconv"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// Backup is the file with every evening and the saved rule sets.
func (s *Session) Backup() string {
	evenings, _ := s.book.Evenings()
	return ledger.Backup{RuleSets: s.ruleSets, Evenings: evenings}.String()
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
	v := s.Voice()
	backup, err := ledger.ParseBackup(a.File)
	if a.TooLarge {
		err = ledger.ErrTooLarge
	}
	var evenings int
	if err == nil {
		evenings, err = s.book.Import(backup.Evenings)
	}
	if err != nil {
		s.Outcome = v.Say(text.NotChanged, v.Error(err))
		return
	}
	known := len(s.ruleSets)
	for _, rules := range slices.Backward(backup.RuleSets) {
		s.ruleSets.adopt(decode(rules))
	}
	s.Outcome = v.Count(text.Imported, evenings, strconv.Itoa(len(s.ruleSets)-known))
}
