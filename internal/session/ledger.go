package session

import (
	"time"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session/scoresheet"
	"github.com/tingpai/tingpai/internal/text"
)

// Book returns the ledger. An embedded page has none.
func (s *Session) Book() *ledger.Book { return s.book }

// Evening returns the one being kept, or nil.
func (s *Session) Evening() *ledger.Replay { return s.Scoresheet.Evening() }

// ShownEvening returns the one that the screen is about, or nil.
func (s *Session) ShownEvening() *ledger.Replay {
	if s.Sheet == SheetPastEvening {
		return s.Scoresheet.Looking
	}
	return s.Evening()
}

// succeeds tells the player of an error, and reports whether there was none.
func (s *Session) succeeds(err error) bool {
	if err != nil {
		s.Toast = s.Voice().Error(err)
	}
	return err == nil
}

// SetTable changes who plays, before the start or after it.
type SetTable struct {
	Part   TablePart
	Player ledger.Player
	Text   string
}

// TablePart is what a [SetTable] changes.
type TablePart uint8

// The parts.
const (
	PlayerCount TablePart = iota // to Player; only before the start
	PlayerName
	PlayerIsMe
	TableStake
)

// Fill makes it an [Input].
func (a SetTable) Fill(typed string) Action { return SetTable{a.Part, a.Player, typed} }

func (a SetTable) changed(t ledger.Table) (_ ledger.Table, err error) {
	switch a.Part {
	case PlayerCount:
		t.Count, t.Me = min(max(a.Player, ledger.FewestPlayers), ledger.MostPlayers), 0
	case PlayerName:
		t.Names[a.Player], err = game.CleanName(a.Text)
	case PlayerIsMe:
		t.Me = a.Player % t.Count
	case TableStake:
		t.Stake, err = ledger.ParseStake(a.Text)
	}
	return t, err
}

func (a SetTable) apply(s *Session) {
	switch {
	case s.book == nil:
	case s.Evening() == nil:
		setup, err := a.changed(s.Scoresheet.Setup)
		if s.succeeds(err) {
			s.Scoresheet.Setup = setup
		}
	case a.Part != PlayerCount:
		s.succeeds(s.Scoresheet.Change(func(e *ledger.Replay) (*ledger.Replay, error) {
			table, err := a.changed(e.Table)
			return e.WithTable(table), err
		}))
	}
}

// StartEvening opens a ledger for the table that was set up, under the player's own rules.
type StartEvening struct{}

func (StartEvening) apply(s *Session) {
	if s.book != nil {
		s.switched(s.Scoresheet.Start(s.own.Game.RulesRecord(), ledger.EveningID(time.Now().UnixMilli())))
	}
}

// switched follows a change of the open evening.
func (s *Session) switched(err error) {
	if s.succeeds(err) {
		scoresheet.Unseat(&s.own.Game)
		s.Sheet = SheetLedger
	}
}

// EndEvening settles the ledger, and shows it among the past ones.
type EndEvening struct{}

func (EndEvening) apply(s *Session) {
	if s.Evening() == nil {
		return
	}
	s.switched(s.Scoresheet.End())
	if s.Evening() == nil && s.Scoresheet.Looking != nil {
		s.Sheet = SheetPastEvening
	}
}

// LookAtEvening shows a past one. It changes nothing.
type LookAtEvening struct{ ID ledger.EveningID }

func (a LookAtEvening) apply(s *Session) {
	if s.book == nil {
		return
	}
	e, err := s.book.Look(a.ID)
	switch {
	case !s.succeeds(err):
	case e == s.Evening():
		s.Sheet = SheetLedger
	default:
		s.Scoresheet.Looking, s.Scoresheet.ShowsAll, s.Sheet = e, false, SheetPastEvening
	}
}

// ReopenEvening brings a past one back, and ends the open one.
type ReopenEvening struct{ ID ledger.EveningID }

func (a ReopenEvening) apply(s *Session) {
	if s.book != nil {
		s.switched(s.Scoresheet.Reopen(a.ID))
	}
}

// DeleteEvening forgets one, if it is asked twice.
type DeleteEvening struct{ ID ledger.EveningID }

func (a DeleteEvening) apply(s *Session) {
	if s.book != nil && s.confirmed(a) {
		s.Scoresheet.Delete(a.ID)
	}
}

// ShowAll unfolds a long list of rows or of evenings.
type ShowAll struct{}

func (ShowAll) apply(s *Session) { s.Scoresheet.ShowsAll = true }

// UndoRow takes back the last change to the ledger.
type UndoRow struct{}

func (UndoRow) apply(s *Session) {
	if s.book == nil || !s.book.CanUndo() {
		return
	}
	before, after, err := s.Scoresheet.Undo()
	if s.succeeds(err) {
		s.Toast = s.Voice().Say(text.Undone, report.Evening{Replay: after, Voice: s.Voice()}.Change(before))
	}
}
