package session

import (
	"math"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session/scoresheet"
	"github.com/tingpai/tingpai/internal/text"
)

// sitAtTable follows every action, so that the calculator and the ledger never disagree.
func (s *Session) sitAtTable() {
	if s.book == nil {
		return
	}
	if e := s.Evening(); e != nil && e.Rules == "" { // format 1 had no rules before the first row
		_ = s.changeRules(0, s.own.Game.RulesRecord())
	}
	s.seat(&s.own.Game)
	if s.draft.preview != nil && s.guest == nil && s.draft.preview.Seated {
		s.seat(s.draft.preview)
	}
	if !s.Sheet.OfLedger() {
		s.Scoresheet.Leave()
	}
	if s.Sheet == SheetPastEvening && s.Scoresheet.Looking == nil {
		s.Sheet = SheetEvenings
	}
	if s.Scoresheet.HandWaits && s.TableQuestion() == NoQuestion {
		s.takeHand()
	}
	if s.book.Restored {
		s.book.Restored, s.Problem = false, Problem{Message: s.Voice().Say(text.WrittenBack)}
	}
}

func (s *Session) seat(g *game.Game) { s.Scoresheet.Seat(g) }

// dealAgain starts the calculator's next deal.
func (s *Session) dealAgain(g *game.Game) {
	if s.guest != nil {
		g.NextDeal()
	} else {
		s.Scoresheet.NextDeal(g)
	}
}

// AtTable reports whether the ledger seats the game on the screen. A link's game keeps its own seat.
func (s *Session) AtTable() bool { return s.Scoresheet.Seats(s.Game()) && s.guest == nil }

// Place is where the game on the screen belongs in the evening. There must be one.
func (s *Session) Place() scoresheet.Place { return s.Scoresheet.Locate(s.handToRecord()) }

// handToRecord is the game on the screen. Links carry no hand's ID, so they get one that tells them from the player's own.
func (s *Session) handToRecord() *game.Game {
	if s.guest == nil {
		return s.Game()
	}
	g := *s.Game()
	g.HandID = math.MaxInt32 - game.HandID(g.Seat)
	return &g
}

// TableQuestion is something that the calculator and the ledger have yet to agree on.
type TableQuestion uint8

// The questions.
const (
	NoQuestion  TableQuestion = iota
	HowDidItEnd               // the calculator has gone on to the next deal
	WhichRules                // it has other rules than the evening
)

// TableQuestion returns the one to ask now.
func (s *Session) TableQuestion() TableQuestion {
	switch e := s.Evening(); {
	case e == nil:
		return NoQuestion
	case s.Scoresheet.Behind(&s.own.Game):
		return HowDidItEnd
	case !e.Now().Fit(s.Calculator()):
		return WhichRules
	}
	return NoQuestion
}

// Calculator is the game that the ledger's screen speaks of: the player's own, unless a link's hand is being recorded.
func (s *Session) Calculator() *game.Game {
	if s.Scoresheet.HandWaits {
		return s.Game()
	}
	return &s.own.Game
}

// SameDeal answers that the ledger's deal is still going on.
type SameDeal struct{}

func (SameDeal) apply(s *Session) { s.own.Game.Left = 0 }

// AdoptRules plays the evening under the calculator's rules, from a deal on. Deal 0 is the one being played.
type AdoptRules struct{ From game.DealID }

func (a AdoptRules) apply(s *Session) {
	s.succeeds(s.changeRules(a.From, s.Calculator().RulesRecord()))
}

func (s *Session) changeRules(deal game.DealID, rules string) error {
	return s.Scoresheet.Change(func(e *ledger.Replay) (*ledger.Replay, error) { return e.ChangeRules(deal, rules) })
}

// KeepRules puts the calculator under the evening's rules.
type KeepRules struct{}

func (KeepRules) apply(s *Session) {
	e, d := s.Evening(), &s.own
	if e == nil {
		return
	}
	if s.Scoresheet.HandWaits {
		d = s.desk()
	}
	g := d.Under(e.Now().Game.Preset)
	if !e.Now().Fit(&g) {
		g = g.Under(e.Now().Game)
	}
	_, _ = g.Reconcile("") // some facts may not hold under these rules
	d.Advance(g)
	s.resetView()
}

// AmendRules changes the house rule that refuses the row in hand, from its deal on.
type AmendRules struct{ ledger.Amendment }

func (a AmendRules) apply(s *Session) {
	option, known := game.Lookup(a.Key)
	if s.Evening() == nil || !known {
		return
	}
	id := s.Scoresheet.Draft().Deal
	rules, follows := s.Evening().Deal(id).Game, s.Evening().Now().Fit(&s.own.Game)
	if s.succeeds(option.Set(&rules, a.Value)) && s.succeeds(s.changeRules(id, rules.RulesRecord())) && follows {
		own := s.own.Game
		own.Scoring = s.Evening().Now().Game.Scoring
		s.own.Advance(own)
	}
}

// WhoWon says whose tiles are on the calculator.
type WhoWon struct{ Player ledger.Player }

func (a WhoWon) apply(s *Session) {
	if e := s.Evening(); s.AtTable() && a.Player < e.Count {
		s.edit(func(g *game.Game) {
			g.Holder = int((a.Player + e.Count - e.Me) % e.Count)
			s.seat(g)
		})
	}
}

// AnotherWinner clears the calculator for a second hand of the same deal.
type AnotherWinner struct{}

func (AnotherWinner) apply(s *Session) {
	if s.AtTable() {
		s.edit(s.Scoresheet.AnotherWinner)
		s.Sheet, s.Mode, s.Panel = NoSheet, ModeHand, Panel{}
	}
}

// RecordWin takes the calculator's scored hand to the ledger.
type RecordWin struct{}

func (RecordWin) apply(s *Session) {
	if s.Evening() != nil && s.holdsAWin() {
		s.Scoresheet.Sync()
		s.Scoresheet.Drop()
		s.Scoresheet.HandWaits, s.Sheet = s.Evening() != nil, SheetLedger
	}
}

// holdsAWin seldom has to score the hand: Record it is offered beside the score.
func (s *Session) holdsAWin() bool {
	r := s.Report()
	return r.Kind == report.Complete && r.Scores() && r.Finish().Score.Wins()
}

func (s *Session) takeHand() {
	if !s.holdsAWin() {
		s.Scoresheet.Drop()
		s.Toast = s.Voice().Say(text.NoWinHere)
		return
	}
	g, place := s.handToRecord(), s.Place()
	if count := s.Evening().Count; s.guest != nil && g.Seated && ledger.Player(g.Seat) < count {
		place.Holder = place.Deal.Player(g.Seat) // a link's hand is that of whoever has its seat
	}
	s.Scoresheet.TakeHand(g, place.Holder)
}

// OffersNextDeal reports whether the ledger's deal has ended, and the calculator has yet to follow.
func (s *Session) OffersNextDeal() bool {
	e := s.Evening()
	return e.Previous() != nil && !e.Now().Begun() && s.own.Game.Left != e.Previous().ID && s.guest == nil
}
