// Package scoresheet is what the ledger's screens have in hand: the row that is
// being entered, the evening that is being looked at, and the calculator's place at the table.
package scoresheet

import (
	"github.com/tingpai/tingpai/internal/ledger"
)

// Sheet is the state of one tab. The zero Sheet has no ledger.
type Sheet struct {
	// Setup is the table of an evening that has not started.
	Setup ledger.Table
	// Looking is the evening that was picked among the past ones, or nil.
	Looking *ledger.Replay
	// ShowsAll says that a long list is unfolded.
	ShowsAll bool
	// Moved are the rows that followed the last change.
	Moved []*ledger.Line
	// HandWaits says that the calculator's hand is to be recorded, once a question about the evening is answered.
	HandWaits bool

	book  *ledger.Book
	draft ledger.Draft
	// taken is the row being changed, as it was when it was taken in hand. A later row may get the same ID.
	taken    string
	evening  ledger.EveningID // that the draft belongs to
	recorded bool             // the last change was a new row
}

// New returns the sheet of a book.
func New(book *ledger.Book) Sheet {
	s := Sheet{book: book, Setup: ledger.Table{Count: ledger.MostPlayers}}
	s.follow()
	return s
}

// Evening returns the one being kept, or nil.
func (s *Sheet) Evening() *ledger.Replay {
	if s.book == nil {
		return nil
	}
	return s.book.Open
}

// Sync takes up what another tab has done to the ledger.
func (s *Sheet) Sync() {
	before := s.Evening()
	s.book.Sync()
	if s.Evening() != before {
		s.Moved, s.recorded = nil, false
	}
	s.follow()
}

// follow drops what is in hand once its evening is no longer the open one.
func (s *Sheet) follow() {
	var open ledger.EveningID
	if e := s.Evening(); e != nil {
		open, s.Setup = e.ID, e.Table // the same people tend to play again
	}
	if open != s.evening {
		*s = Sheet{book: s.book, Setup: s.Setup, Looking: s.Looking, evening: open}
	}
}

// Change alters the open evening.
func (s *Sheet) Change(change func(*ledger.Replay) (*ledger.Replay, error)) error {
	if s.book == nil {
		return ledger.ErrNoEvening
	}
	difference, err := s.book.Change(change)
	s.follow()
	if err == nil {
		s.Moved, s.recorded = difference.Moved, false
	}
	return err
}

// Undo takes back the last change to the evening, and returns what that change had done.
func (s *Sheet) Undo() (before, after *ledger.Replay, err error) {
	after, err = s.book.Undo()
	s.follow()
	if err != nil {
		return nil, nil, err
	}
	s.Drop()
	s.Moved, s.recorded = ledger.Compare(after, s.Evening()).Moved, false
	return s.Evening(), after, nil
}

// Start opens an evening for the table that was set up, unless another tab has done so.
func (s *Sheet) Start(rules string, now ledger.EveningID) error {
	s.Sync()
	if s.Evening() != nil {
		return nil
	}
	defer s.follow()
	return s.book.Start(s.Setup, rules, now)
}

// End settles the evening, and looks at it if it is kept.
func (s *Sheet) End() error {
	ended := s.Evening()
	defer s.follow()
	if ended == nil {
		return ledger.ErrNoEvening
	}
	err := s.book.End()
	if err == nil {
		s.Looking, _ = s.book.Look(ended.ID)
	}
	return err
}

// Reopen makes a past evening the open one.
func (s *Sheet) Reopen(id ledger.EveningID) error {
	defer s.follow()
	return s.book.Reopen(id)
}

// Delete forgets an evening.
func (s *Sheet) Delete(id ledger.EveningID) {
	s.book.Delete(id)
	s.Looking = nil
	s.follow()
}

// Leave is for when the ledger's screens are shut. Only the answers to a plain new row outlast that.
func (s *Sheet) Leave() {
	if s.draft.ID != 0 || s.draft.Deal != 0 || s.draft.Hand != "" {
		s.Drop()
	}
	s.Looking, s.ShowsAll, s.Moved, s.recorded, s.HandWaits = nil, false, nil, false, false
}

// Recorded reports whether a new row has just been stored, and nothing else is in hand.
func (s *Sheet) Recorded() bool {
	return s.recorded && !s.book.Unsaved() && !s.InHand() && s.draft.Kind == ledger.Win
}
