package session

import (
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/session/review"
	"github.com/tingpai/tingpai/internal/session/scoresheet"
	"github.com/tingpai/tingpai/internal/text"
)

// View is what is open on the screen.
type View struct {
	Mode       Mode
	Panel      Panel
	Sheet      Sheet
	Term       text.Term    // what SheetTerm explains
	Item       score.ItemID // what SheetItem explains, or the open row of SheetItems
	Name       string       // typed for a rule set, and not saved yet
	Sought     string       // typed to find a game
	Confirming Action       // it destroys something, and needs a second tap
	Rare       bool         // the rare facts are unfolded
	Scoresheet scoresheet.Sheet
	Review     review.Review // of SheetPhoto
	Outcome    string        // of an import
	Toast      string
	Problem    Problem
}

// Problem is input that could not be read. It stays until the next action.
type Problem struct {
	Message string
	// NoHand says that a hand was asked for and is not the one on the screen,
	// whose answer would then mislead.
	NoHand bool
}

// Sheet is a dialog that slides over the page.
type Sheet uint8

// The sheets.
const (
	NoSheet Sheet = iota
	SheetRules
	SheetSettings
	SheetHelp
	SheetTerm
	SheetLink
	SheetEmbed
	SheetItem
	SheetItems
	SheetHouse
	SheetShareRules
	SheetLedger
	SheetTable
	SheetStandings
	SheetEvenings
	SheetPractice
	SheetPuzzleLink
	SheetPastEvening
	SheetMatch
	SheetLedgerMatch // the same, reached from the ledger
	SheetPhoto

	sheetCount
)

// OfLedger reports whether the sheet is one of the ledger's screens.
func (s Sheet) OfLedger() bool {
	return s >= SheetLedger && s <= SheetEvenings || s == SheetPastEvening || s == SheetLedgerMatch
}

// Parent returns the sheet from which this one is reached, if any.
func (s Sheet) Parent() Sheet {
	return [sheetCount]Sheet{
		SheetHouse: SheetRules, SheetItems: SheetHouse, SheetShareRules: SheetHouse, SheetEmbed: SheetSettings,
		SheetTable: SheetLedger, SheetStandings: SheetLedger, SheetEvenings: SheetLedger,
		SheetPastEvening: SheetEvenings, SheetPuzzleLink: SheetPractice, SheetMatch: SheetHouse, SheetLedgerMatch: SheetLedger,
	}[s]
}

// Showing returns the open sheet, or the nearest that has anything to show.
func (s *Session) Showing() Sheet {
	switch {
	case s.Sheet == NoSheet && s.practice.landed:
		return SheetPractice
	case s.Sheet.OfLedger() && s.book == nil:
		return NoSheet
	case (s.Sheet == SheetTable || s.Sheet == SheetStandings) && s.Evening() == nil:
		return SheetLedger
	}
	return s.Sheet
}

// Asking reports whether the player has opened the field or a prompt. One that a new deal opens does not count.
func (s *Session) Asking() bool {
	unasked := s.Mode == ModeHand || s.Mode == ModeVoid || s.Mode == ModeFlip && s.Game().AwaitsFlip()
	return s.draft.open || !unasked
}

// Open opens a sheet, or with NoSheet closes it.
type Open struct{ Sheet Sheet }

func (a Open) apply(s *Session) {
	if a.Sheet == SheetLink && s.puzzle() != nil {
		a.Sheet = SheetPuzzleLink
	}
	s.Sheet, s.Item, s.Sought, s.practice.landed = a.Sheet, "", "", false
}

// Explain opens the sheet for a term.
type Explain struct{ Term text.Term }

func (a Explain) apply(s *Session) { s.Sheet, s.Term = SheetTerm, a.Term }

// ExplainItem opens the sheet for a scoring item. In the list of items it opens or shuts a row.
type ExplainItem struct{ Item score.ItemID }

func (a ExplainItem) apply(s *Session) {
	if s.Sheet != SheetItems {
		s.Sheet = SheetItem
	} else if s.Item == a.Item {
		a.Item = ""
	}
	s.Item = a.Item
}

// Unfold shows the rare facts, or hides them again.
type Unfold struct{}

func (Unfold) apply(s *Session) { s.Rare = !s.Rare }

// Cancel closes the topmost thing that is open, as Escape and Back do.
type Cancel struct{}

func (Cancel) apply(s *Session) {
	switch {
	case s.Sheet == SheetLedger && s.changingRow():
		EditRow{}.apply(s)
	case s.Sheet == SheetPhoto && s.Review.Choosing():
		s.Review.Shut()
	case s.Sheet.OfLedger(), s.Sheet.Parent() != NoSheet:
		s.Sheet = s.Showing().Parent()
	case s.Showing() != NoSheet:
		Open{}.apply(s)
	case s.draft.open:
		s.draft = draft{}
	case s.Panel.Kind != NoPanel:
		s.Panel = Panel{}
	default:
		s.Mode = ModeHand
	}
	s.Toast, s.Problem = "", Problem{}
}

// confirmed reports whether an action has now been asked for twice in a row.
func (s *Session) confirmed(a Action) bool {
	if s.asked != a {
		s.Confirming = a
	}
	return s.asked == a
}

// Tell shows a toast. With no phrase it only clears what was said before.
type Tell struct{ Phrase text.Phrase }

func (a Tell) apply(s *Session) { s.Toast = s.Voice().Say(a.Phrase) }

// Learn takes a language's words, which are empty if they could not be fetched.
type Learn struct {
	Language text.Language
	Words    string
}

func (a Learn) apply(s *Session) {
	if a.Words != "" {
		a.Language.Learn(a.Words)
	} else if a.Language == s.WantedLanguage() {
		s.Toast = s.Voice().Say(text.WordsFailed, a.Language.OwnName())
	}
}

// Hush ends a toast that has been shown for long enough, and nothing else.
type Hush struct{}

func (Hush) apply(s *Session) { s.Toast = "" }
