package session

import (
	"strconv"
	"strings"
	"time"

	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// Scoresheet is what the ledger's screen has in hand.
type Scoresheet struct {
	// Row is being filled in. If it has an ID it is a change, and brings its own rules and turn.
	Row ledger.Row
	// Setup is the table of an evening that has not started.
	Setup ledger.Table
	// DealOver says that the last row recorded ended its deal, and the calculator has yet to follow.
	DealOver bool
	AllRows  bool

	// The calculator's hand that the row in hand came from, and the last that was recorded.
	carried, recorded game.Game
	// taken is the fingerprint that the row being changed had when it was taken in hand.
	taken string
}

// fingerprint tells a row from a later one that got the same ID. It leaves out
// the payments, which follow changes to earlier rows.
func fingerprint(row ledger.Row) string {
	row.Paid = ledger.Points{}
	return row.Rules + " " + row.String()
}

// isUnchangedIn reports whether the evening still has the row being changed, as it was.
func (s *Scoresheet) isUnchangedIn(e *ledger.Evening) bool {
	at := e.Find(s.Row.ID)
	return at >= 0 && fingerprint(e.Rows[at]) == s.taken
}

// Book returns the ledger. An embedded page has none.
func (s *Session) Book() *ledger.Book { return s.book }

// Evening returns the one being kept, or nil.
func (s *Session) Evening() *ledger.Evening {
	if s.book == nil {
		return nil
	}
	return s.book.Open
}

// Form returns that of the row in hand, to be read. There must be an evening.
func (s *Session) Form() *ledger.Form { return s.Evening().Form(new(s.currentRow())) }

// currentRow is the row in hand. A new one follows the rules and the turn as they are now.
func (s *Session) currentRow() ledger.Row {
	row := s.Scoresheet.Row
	if row.ID != 0 {
		return row
	}
	// A friend's link changes nothing here, unless its hand is the one being recorded.
	table := &s.own.Game
	if s.Scoresheet.carried == *s.Game() && row.Answered != 0 {
		table = s.Game()
	}
	rules := rulesOf(*table)
	if row.Rules != "" && row.Rules != rules {
		row.Entry = ledger.Entry{} // the answers were to other questions
	}
	row.Rules, row.Turn = rules, s.Evening().Turn()
	return row
}

// dealAgain starts the calculator's next deal.
func (s *Session) dealAgain(g *game.Game) {
	g.NextDeal()
	s.seat(g)
	s.Scoresheet.DealOver, s.Scoresheet.recorded = false, game.Game{}
}

// changingRow reports whether a recorded row is in hand.
func (s *Session) changingRow() bool { return s.Scoresheet.Row.ID != 0 }

// sitAtTable keeps the row in hand the same as the one on the screen.
func (s *Session) sitAtTable() {
	if s.Sheet.OfLedger() && s.Evening() != nil {
		s.Scoresheet.Row = s.currentRow()
	}
}

// formToFill is Form for an action: its answers go into the row in hand.
func (s *Session) formToFill() *ledger.Form {
	s.Scoresheet.Row = s.currentRow()
	return s.Evening().Form(&s.Scoresheet.Row)
}

// inBook does something to the ledger, or says why it cannot be done.
func (s *Session) inBook(do func(*ledger.Book) error) bool {
	if s.book == nil {
		return false
	}
	before := s.Evening()
	err := do(s.book)
	if s.dropRowOf(before); err != nil {
		s.Toast = s.Voice().Error(err)
	}
	return err == nil
}

func (s *Session) changeEvening(change func(*ledger.Evening) error) bool {
	return s.inBook(func(b *ledger.Book) error { return b.Change(change) })
}

// anEvening is how long after its start a ledger goes on seating the calculator.
const anEvening = 24 * time.Hour

// seat gives a game the winds, repeats and sticks of the ledger's deal.
func (s *Session) seat(g *game.Game) {
	e := s.Evening()
	if e == nil || s.Sheet == NoSheet && time.Since(time.UnixMilli(int64(e.ID))) > anEvening {
		return
	}
	turn := e.Turn()
	g.Seat, g.Round, g.Repeats = turn.Seat(e.Me, e.Count), turn.Round, turn.Repeats
	g.Seated = true
	g.Sticks = uint8(min(e.Last().Sticks, ledger.MostRepeats))
}

// reseat follows a change that is not a new deal.
func (s *Session) reseat() {
	if !s.Guest() {
		s.edit(s.seat)
	}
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

func (a SetTable) change(t *ledger.Table) (err error) {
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
	return err
}

func (a SetTable) apply(s *Session) {
	switch setup := s.Scoresheet.Setup; {
	case s.Evening() == nil:
		if s.inBook(func(*ledger.Book) error { return a.change(&setup) }) {
			s.Scoresheet.Setup = setup
		}
	case a.Part != PlayerCount:
		if s.changeEvening(func(e *ledger.Evening) error { return a.change(&e.Table) }) && a.Part == PlayerIsMe {
			s.reseat()
		}
	}
}

// StartEvening opens a ledger for the table that was set up.
type StartEvening struct{}

func (StartEvening) apply(s *Session) {
	s.switchEvening(func(b *ledger.Book) error {
		if b.Sync(); b.Open != nil {
			return nil // another tab has started it
		}
		return b.Start(s.Scoresheet.Setup, ledger.EveningID(time.Now().UnixMilli()))
	})
	s.reseat()
}

func (s *Session) switchEvening(do func(*ledger.Book) error) {
	setup := s.Scoresheet.Setup
	if e := s.Evening(); e != nil {
		setup = e.Table // the same people tend to play again
	}
	if s.inBook(do) {
		s.Scoresheet, s.Sheet = Scoresheet{Setup: setup}, SheetLedger
	}
}

// EndEvening puts the ledger away among the past ones.
type EndEvening struct{}

func (EndEvening) apply(s *Session) {
	if s.switchEvening((*ledger.Book).Close); s.Evening() == nil {
		s.Toast = s.Voice().Say(text.EveningKept)
	}
}

// ReopenEvening brings a past one back.
type ReopenEvening struct{ ID ledger.EveningID }

func (a ReopenEvening) apply(s *Session) {
	s.switchEvening(func(b *ledger.Book) error { return b.Reopen(a.ID) })
}

// DeleteEvening forgets one, if it is asked twice.
type DeleteEvening struct{ ID ledger.EveningID }

func (a DeleteEvening) apply(s *Session) {
	if s.confirmed(a) {
		s.inBook(func(b *ledger.Book) error { return b.Delete(a.ID) })
	}
}

// SetTurn corrects the dealer, the round or the repeats: of the row being changed, or else of this deal.
type SetTurn struct{ Turn ledger.Turn }

func (a SetTurn) apply(s *Session) {
	if row := &s.Scoresheet.Row; row.ID != 0 {
		row.Turn = a.Turn
	} else if s.changeEvening(func(e *ledger.Evening) error { e.Correct(a.Turn); return nil }) {
		s.reseat()
	}
}

// SetKind chooses what the row in hand records.
type SetKind struct{ Kind ledger.Kind }

func (a SetKind) apply(s *Session) {
	if row := &s.Scoresheet.Row; row.Kind != a.Kind {
		row.Entry = ledger.Entry{Kind: a.Kind, Note: row.Note}
	}
}

// Answer answers a question about the row in hand.
type Answer struct {
	Field  ledger.Field
	Player ledger.Player
	Text   string
}

// Fill makes it an [Input].
func (a Answer) Fill(typed string) Action { return Answer{a.Field, a.Player, typed} }

func (a Answer) apply(s *Session) {
	if s.Evening() == nil {
		return
	}
	f := s.formToFill()
	if strings.TrimSpace(a.Text) == "" {
		f.Answers[a.Field][a.Player] = 0
		if f.Marked(a.Field) == 0 {
			f.Answered = f.Answered.Without(a.Field)
		}
		return
	}
	if answer, err := game.ParseNumber(a.Text, ledger.MostValue); err == nil && f.Answer(a.Field, a.Player, answer) {
		return
	}
	for _, q := range f.Questions() {
		if q.Field == a.Field && q.Most > 0 {
			s.Toast = s.Voice().Say(text.BadValue, text.Printable(a.Text), strconv.Itoa(q.Most))
		}
	}
}

// SetNote gives the row in hand a few words.
type SetNote struct{ Text string }

// Fill makes it an [Input].
func (SetNote) Fill(typed string) Action { return SetNote{typed} }

func (a SetNote) apply(s *Session) {
	if note, err := game.CleanName(a.Text); err != nil {
		s.Toast = s.Voice().Error(err)
	} else {
		s.Scoresheet.Row.Note = note
	}
}

// SaveRow records the row in hand.
type SaveRow struct{}

func (SaveRow) apply(s *Session) {
	if s.Evening() == nil {
		return
	}
	row := s.currentRow()
	if s.changeEvening(func(e *ledger.Evening) error {
		if row.ID == 0 {
			row.Turn = e.Turn() // another tab may have moved it on
		} else if !s.Scoresheet.isUnchangedIn(e) {
			return ledger.ErrRowGone
		}
		return e.Record(row)
	}) {
		s.Scoresheet.Row, s.Rare = ledger.Row{}, false
		s.Scoresheet.carried, s.Scoresheet.recorded = game.Game{}, s.Scoresheet.carried
		if row.ID == 0 {
			afterTheWin := s.Scoresheet.DealOver && (row.Kind == ledger.Held || row.Kind == ledger.Free)
			s.Scoresheet.DealOver = afterTheWin || s.Evening().Turn().Deal != row.Turn.Deal
		}
	}
}

// EditRow takes a recorded row in hand, or with 0 drops the one in hand.
type EditRow struct{ ID ledger.RowID }

func (a EditRow) apply(s *Session) {
	s.Scoresheet.Row, s.Scoresheet.carried = ledger.Row{}, game.Game{}
	if e := s.Evening(); e != nil && e.Find(a.ID) >= 0 {
		s.Scoresheet.Row = e.Rows[e.Find(a.ID)]
		s.Scoresheet.taken = fingerprint(s.Scoresheet.Row)
	}
}

// RemoveRow removes the row in hand from the ledger.
type RemoveRow struct{}

func (RemoveRow) apply(s *Session) {
	s.changeEvening(func(e *ledger.Evening) error {
		if !s.Scoresheet.isUnchangedIn(e) {
			return ledger.ErrRowGone
		}
		return e.Remove(s.Scoresheet.Row.ID)
	})
	s.stepBack()
}

// stepBack follows a change that may have taken the evening back to an earlier deal.
func (s *Session) stepBack() {
	s.Scoresheet = Scoresheet{Setup: s.Scoresheet.Setup, AllRows: s.Scoresheet.AllRows}
	s.reseat()
}

// UndoRow takes back the last change to the ledger.
type UndoRow struct{}

func (UndoRow) apply(s *Session) {
	if s.followBook(); s.book != nil && s.book.CanUndo() {
		s.book.Undo()
		s.stepBack()
		s.Toast = s.Voice().Say(text.Undone)
	}
}

// ShowAllRows lists the earlier rows too.
type ShowAllRows struct{}

func (ShowAllRows) apply(s *Session) { s.Scoresheet.AllRows = true }

// RecordWin takes the calculator's scored hand to the ledger.
type RecordWin struct{}

func (RecordWin) apply(s *Session) {
	e, scored := s.Evening(), s.Report().Finish().Score
	if e == nil || scored == nil {
		return
	}
	s.Scoresheet.Row, s.Scoresheet.DealOver, s.Sheet = ledger.Row{}, false, SheetLedger
	s.Scoresheet.carried = *s.Game()
	s.Scoresheet.Row.Set(ledger.FieldWinner, 0, int(e.Me))
	f, winner := s.formToFill(), e.Me
	if seat := scored.Facts.Seat; s.Game().Uses(score.FactSeat) && ledger.Player(seat) < e.Count {
		winner = f.Turn.Player(seat, e.Count) // the hand may be someone else's
	}
	f.TakeScore(&scored.Score, &scored.Facts, winner)
}

// WasRecorded reports whether the calculator's hand is in the ledger already.
func (s *Session) WasRecorded() bool { return s.Scoresheet.recorded == *s.Game() }

// followBook takes up what another tab has done to the ledger.
func (s *Session) followBook() {
	s.inBook(func(b *ledger.Book) error { b.Sync(); return nil })
}

// dropRowOf drops a row in hand if the evening that it belongs to is no longer the open one.
func (s *Session) dropRowOf(before *ledger.Evening) {
	if now := s.Evening(); before != nil && (now == nil || now.ID != before.ID) {
		s.Scoresheet = Scoresheet{Setup: before.Table}
	}
}
