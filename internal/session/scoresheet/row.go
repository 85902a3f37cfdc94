package scoresheet

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
)

// Draft returns a copy of the row in hand.
func (s *Sheet) Draft() ledger.Draft {
	return ledger.Draft{Row: s.draft.Clone(), Before: s.draft.Before}
}

// Form returns the questions about the row in hand, to be read. There must be an evening.
func (s *Sheet) Form() *ledger.Form { return s.Evening().Form(new(s.Draft())) }

// form is Form for an answer, which goes into the row in hand.
func (s *Sheet) form() *ledger.Form { return s.Evening().Form(&s.draft) }

// InHand reports whether a row has been begun, or taken to be changed.
func (s *Sheet) InHand() bool { return s.draft.ID != 0 || s.draft.Answered != 0 || s.draft.Deal != 0 }

// Changing reports whether the row in hand is a recorded one.
func (s *Sheet) Changing() bool { return s.draft.ID != 0 }

// Drop forgets the row in hand.
func (s *Sheet) Drop() { s.draft, s.taken, s.HandWaits = ledger.Draft{}, "", false }

// Take puts a recorded row in hand.
func (s *Sheet) Take(id ledger.RowID) {
	s.Drop()
	e := s.Evening()
	if at := e.Find(id); at >= 0 {
		s.draft.Row, s.taken = e.Line(id).Clone(), e.Rows[at].String()
	}
}

func (s *Sheet) isUnchangedIn(e *ledger.Replay) bool {
	at := e.Find(s.draft.ID)
	return at >= 0 && e.Rows[at].String() == s.taken
}

// SetKind chooses what the row in hand records. What is counted after a win goes with that win's deal.
func (s *Sheet) SetKind(kind ledger.Kind) {
	d, e := &s.draft, s.Evening()
	if d.Kind == kind || d.Kind.SetsUp() || !slices.Contains(s.form().In.Kinds(), kind) {
		return
	}
	last := e.Previous()
	afterTheWin := func(kind ledger.Kind) bool {
		if last == nil || e.Now().Begun() {
			return false
		}
		// A payment alone must not begin a match, which would pay its uma.
		return kind == ledger.Held && last.First(kind) == nil || kind == ledger.Free && (s.recorded || e.Now().Opens)
	}
	switch {
	case d.ID != 0:
	case afterTheWin(kind) && d.Deal == 0:
		d.Deal = last.ID
	case (afterTheWin(d.Kind) || s.KongMayBeLate()) && !afterTheWin(kind) && d.Deal == last.ID:
		d.Deal = 0
	}
	d.Row = ledger.Row{ID: d.ID, Deal: d.Deal, Kind: kind, Note: d.Note}
}

// KongMayBeLate reports whether the row in hand is a kong that may belong to the win just recorded, which would pay it.
func (s *Sheet) KongMayBeLate() bool {
	e := s.Evening()
	last := e.Previous()
	return s.draft.Kind == ledger.Kong && !s.Changing() && !e.Now().Begun() && last != nil && last.KongsWait() && last.First(ledger.Win) != nil
}

// Place moves the row in hand to a deal, and within it to before a win.
func (s *Sheet) Place(deal game.DealID, before ledger.RowID) {
	if deal == s.Evening().Now().ID && !s.Changing() {
		deal = 0
	}
	if !s.draft.Kind.SetsUp() {
		s.draft.Deal, s.draft.Before = deal, before
	}
}

// Answer takes a tapped or typed answer. If it does not fit, it returns the question's limit.
func (s *Sheet) Answer(part ledger.Part, field ledger.Field, p ledger.Player, typed string) (most int, fits bool) {
	f := s.form()
	questions := f.Questions(part)
	at := slices.IndexFunc(questions, func(q ledger.Question) bool { return q.Field == field })
	if at < 0 || p >= ledger.MostPlayers {
		return 0, true
	}
	answer, err := game.ParseNumber(typed, ledger.MostValue)
	if err == nil && f.Answer(part, field, p, answer) || questions[at].Most == 0 {
		return 0, true
	}
	f.Clear(part, field, p) // or Done would record the digits that came before the slip
	return questions[at].Most, strings.TrimSpace(typed) == ""
}

// AddWinner asks about one more winner on the same discard.
func (s *Sheet) AddWinner() {
	if s.form().TakesAnotherWinner() {
		s.draft.Also = append(s.draft.Also, ledger.Entry{})
	}
}

// DropWinner takes a further winner off the row.
func (s *Sheet) DropWinner(part ledger.Part) {
	if part > 0 && int(part) <= len(s.draft.Also) {
		s.draft.Also = slices.Delete(s.draft.Also, int(part)-1, int(part))
	}
}

// SetNote gives the row in hand a few words.
func (s *Sheet) SetNote(typed string) error {
	note, err := game.CleanName(typed)
	if err == nil {
		s.draft.Note = note
	}
	return err
}

// Save records the row in hand.
func (s *Sheet) Save() error {
	draft := s.Draft()
	err := s.Change(func(e *ledger.Replay) (*ledger.Replay, error) {
		if draft.ID != 0 && !s.isUnchangedIn(e) {
			return nil, ledger.ErrRowGone
		}
		if draft.ID == 0 && draft.Hand != "" && e.LineOf(new(draft.Game())) != nil {
			return nil, ledger.ErrRecorded
		}
		trial, err := e.Put(draft)
		return trial.Replay, err
	})
	if err == nil {
		waits := s.HandWaits
		s.Drop()
		s.recorded, s.HandWaits = draft.ID == 0, waits
	}
	return err
}

// Remove takes the row in hand out of the ledger.
func (s *Sheet) Remove() error {
	err := s.Change(func(e *ledger.Replay) (*ledger.Replay, error) {
		if !s.isUnchangedIn(e) {
			return nil, ledger.ErrRowGone
		}
		return e.Remove(s.draft.ID)
	})
	s.Drop()
	return err
}

// The keys of the sheet in a tab's state.
const (
	keyEvening game.Key = "evening"
	keyDraft   game.Key = "draft"
	keyBefore  game.Key = "before"
	keyTaken   game.Key = "taken"
	keyLooking game.Key = "looking"
	keyWaits   game.Key = "hand-waits"
)

// Pairs writes what is in hand, for [Sheet.Resume] after a reload. Each pair follows an ampersand.
func (s *Sheet) Pairs() (pairs string) {
	add := func(key game.Key, value string) { pairs += "&" + string(key) + "=" + url.QueryEscape(value) }
	add(keyEvening, s.evening.String())
	add(keyDraft, s.draft.String())
	add(keyBefore, strconv.Itoa(int(s.draft.Before)))
	add(keyTaken, s.taken)
	add(keyWaits, game.SwitchText(s.HandWaits))
	if s.Looking != nil {
		add(keyLooking, s.Looking.ID.String())
	}
	return pairs
}

// Resume returns to what Pairs wrote.
func (s *Sheet) Resume(pairs game.Query) {
	if s.book == nil {
		return
	}
	looking, _ := strconv.ParseInt(pairs[keyLooking], 10, 64)
	s.Looking, _ = s.book.Look(ledger.EveningID(looking))
	e := s.Evening()
	if e == nil || e.ID.String() != pairs[keyEvening] {
		return
	}
	if row, err := ledger.ParseRow(pairs[keyDraft], e.Count); err == nil {
		before, _ := strconv.Atoi(pairs[keyBefore])
		s.draft, s.taken, s.HandWaits = ledger.Draft{Row: row, Before: ledger.RowID(before)}, pairs[keyTaken], pairs[keyWaits] == game.On
	}
}
