package session

import (
	"strconv"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// SetTurn corrects the dealer, the round or the repeats of the deal that the row in hand is in.
type SetTurn struct {
	Field ledger.Field
	Value int
}

func (a SetTurn) apply(s *Session) {
	s.correct(func(e *ledger.Replay, deal game.DealID) *ledger.Replay { return e.Correct(deal, a.Field, a.Value) })
}

// OpenMatch begins a match with that deal, or takes that back.
type OpenMatch struct{ On bool }

func (a OpenMatch) apply(s *Session) {
	s.correct(func(e *ledger.Replay, deal game.DealID) *ledger.Replay { return e.OpenMatch(deal, a.On) })
}

// Reseat gives a player a wind for the match that that deal begins.
type Reseat struct {
	Player ledger.Player
	Wind   score.Seat
}

func (a Reseat) apply(s *Session) {
	s.correct(func(e *ledger.Replay, deal game.DealID) *ledger.Replay { return e.Reseat(deal, a.Player, a.Wind) })
}

func (s *Session) correct(change func(*ledger.Replay, game.DealID) *ledger.Replay) {
	if s.Evening() == nil {
		return
	}
	draft := s.Scoresheet.Draft()
	s.succeeds(s.Scoresheet.Change(func(e *ledger.Replay) (*ledger.Replay, error) { return change(e, draft.Deal), nil }))
	if draft.Kind.SetsUp() {
		s.Scoresheet.Drop() // it has just been changed
		s.Scoresheet.Place(draft.Deal, 0)
	}
}

// SetKind chooses what the row in hand records.
type SetKind struct{ Kind ledger.Kind }

func (a SetKind) apply(s *Session) {
	if s.Evening() != nil {
		s.Scoresheet.SetKind(a.Kind)
	}
}

// PlaceRow puts the row in hand into a deal; see [ledger.Draft].
type PlaceRow struct {
	Deal   game.DealID
	Before ledger.RowID
}

func (a PlaceRow) apply(s *Session) {
	if s.Evening() != nil {
		s.Scoresheet.Place(a.Deal, a.Before)
	}
}

// Answer answers a question about the row in hand.
type Answer struct {
	Part   ledger.Part
	Field  ledger.Field
	Player ledger.Player
	Text   string
}

// Fill makes it an [Input].
func (a Answer) Fill(typed string) Action { return Answer{a.Part, a.Field, a.Player, typed} }

func (a Answer) apply(s *Session) {
	if s.Evening() == nil {
		return
	}
	most, fits := s.Scoresheet.Answer(a.Part, a.Field, a.Player, a.Text)
	if !fits {
		s.Toast = s.Voice().Say(text.BadValue, text.Printable(a.Text), strconv.Itoa(most))
	}
}

// AddWinner asks about one more winner on the same discard.
type AddWinner struct{}

func (AddWinner) apply(s *Session) {
	if s.Evening() != nil {
		s.Scoresheet.AddWinner()
	}
}

// DropWinner takes a further winner off the row in hand.
type DropWinner struct{ Part ledger.Part }

func (a DropWinner) apply(s *Session) { s.Scoresheet.DropWinner(a.Part) }

// SetNote gives the row in hand a few words.
type SetNote struct{ Text string }

// Fill makes it an [Input].
func (SetNote) Fill(typed string) Action { return SetNote{typed} }

func (a SetNote) apply(s *Session) { s.succeeds(s.Scoresheet.SetNote(a.Text)) }

// SaveRow records the row in hand.
type SaveRow struct{}

func (SaveRow) apply(s *Session) {
	if s.Evening() != nil && s.succeeds(s.Scoresheet.Save()) {
		s.Rare = false
		if line := s.Evening().LineOf(&s.own.Game); line != nil {
			s.seat(&s.own.Game)
			line.Tell(&s.own.Game)
		}
	}
}

// EditRow takes a recorded row in hand, or with 0 drops the one in hand.
type EditRow struct{ ID ledger.RowID }

func (a EditRow) apply(s *Session) {
	if s.Evening() != nil {
		s.Scoresheet.Take(a.ID)
	}
}

func (s *Session) changingRow() bool { return s.Scoresheet.Changing() }

// RemoveRow removes the row in hand from the ledger.
type RemoveRow struct{}

func (RemoveRow) apply(s *Session) {
	if s.changingRow() {
		s.succeeds(s.Scoresheet.Remove())
	}
}
