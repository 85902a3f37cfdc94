package ledger

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/internal/game"
)

// fromTheHand are the fields that a scored hand answers.
const fromTheHand engine.Set[Field] = 1<<FieldValue | 1<<FieldHan | 1<<FieldFu | 1<<FieldExtras | 1<<FieldBig | 1<<FieldFlat | 1<<FieldRobGold |
	1<<FieldRobbedKong | 1<<FieldRefund | 1<<FieldKongDiscard | 1<<FieldAsDrawn

func (e *Entry) followsHand() bool { return e.Hand != "" && !e.Overruled }

func (e *Entry) overrule() {
	e.Overruled, e.Items = e.Hand != "", "" // they no longer add up to the value
}

// Game returns the calculator as it was when the hand was recorded.
func (e *Entry) Game() game.Game {
	g, _ := game.ParseQuery(e.Hand).Game() // what cannot be read does not win
	return g
}

// TakeHand fills one winner's answers in from the calculator's hand.
func (f *Form) TakeHand(part Part, g game.Game, winner Player) {
	e := f.Entries()[part]
	if e.Hand != "" {
		f.Unset(FieldRiichi, e.Player(FieldWinner))
		for p := range f.In.count { // the calculator has had them from the row; see [HandLine.Tell]
			if g.Uses(score.FactLiable) {
				e.Unset(FieldLiable, p)
			}
			if g.Uses(score.FactDeclared) {
				f.Unset(FieldDeclared, p)
			}
		}
	}
	e.Set(FieldWinner, 0, int(winner))
	if g.SelfDraw {
		f.Set(FieldFrom, 0, SelfDraw)
	} else if f.Number(FieldFrom) == SelfDraw {
		f.Unset(FieldFrom, 0)
	}
	for from := range f.In.players(g.From).All() {
		f.Set(FieldFrom, 0, int(from))
	}
	for p := range f.In.players(g.Liable).All() {
		e.Set(FieldLiable, p, 1)
	}
	declared := g.Play
	declared.MoveTo(f.In.Seat(winner))
	for p := range f.In.players(declared.Declared).With(winner).All() {
		f.mark(FieldDeclared, p, declared.Declared.Has(f.In.Seat(p)))
	}
	// The row knows the rest.
	g.Liable = 0
	g.From, g.Repeats, g.Sticks, g.Sitting = 0, 0, 0, game.Sitting{HandID: g.HandID}
	e.setHand(&g)
	_ = f.tidy() // pricing gives the refusal
}

// setHand leaves the value to be worked out again.
func (e *Entry) setHand(g *game.Game) {
	e.Hand, e.Overruled = g.Record(game.OfTable|game.OfDeal), false
	e.Unset(FieldValue, 0)
	e.Unset(FieldHan, 0)
}

// moveHand gives a scored hand's declaration to another winner.
func (f *Form) moveHand(e *Entry, to Player) {
	f.Unset(FieldRiichi, e.Player(FieldWinner))
	if f.Marked(FieldDeclared) == 0 {
		return
	}
	g := e.Game()
	g.Seat, g.Declared = f.In.Seat(e.Player(FieldWinner)), f.In.seats(f.Marked(FieldDeclared))
	g.MoveTo(f.In.Seat(to))
	for p := range f.In.count {
		f.mark(FieldDeclared, p, g.Declared.Has(f.In.Seat(p)))
	}
	e.setHand(&g)
}

// rescore values a hand again if its seat, its round, its way of winning or the house rules are not those it was scored with.
func (f *Form) rescore(e *Entry) error {
	if !e.followsHand() || !e.Answered.Has(FieldWinner) || f.Kind != Win {
		return nil
	}
	scored, winner := e.Game(), e.Player(FieldWinner)
	g := scored
	g.MoveTo(f.In.Seat(winner))
	g.Scoring, g.Round, g.Seated = f.In.Game.Scoring, f.In.Round, true
	if f.In.terms.Has(regional.TermDeclaredDrawn) { // then the value, and whether it wins, depend on the row's answers
		g.Declared, g.From = f.In.seats(f.Marked(FieldDeclared)), f.discarder().Without(g.Seat)
	}
	if f.Answered.Has(FieldFrom) {
		g.SelfDraw = f.Number(FieldFrom) == SelfDraw
	}
	if g.Preset != f.In.Game.Preset || g.Table() == nil {
		return nil
	}
	_, _ = g.Reconcile(score.FactSelfDraw) // a conflict that remains is the scorer's to name
	facts := g.ScoringFacts()
	f.mark(FieldRiichi, winner, g.InRiichi())
	if g == scored && e.Answered&(1<<FieldValue|1<<FieldHan) != 0 {
		return nil
	}
	s, err := score.Best(g.Table(), g.Hand, g.Rules(), facts)
	if err != nil || !s.Wins() {
		return &Refusal{Fault: ErrNoWin, Why: s.Why}
	}
	e.Hand = g.Record(game.OfTable | game.OfDeal)
	f.takeScore(e, &s, &facts)
	return nil
}

func (f *Form) takeScore(e *Entry, s *score.Score, facts *score.Facts) {
	e.Set(FieldValue, 0, s.Total)
	e.Set(FieldHan, 0, s.Han)
	e.Unset(FieldFu, 0)
	if s.Fu > 0 {
		e.Set(FieldHan, 0, min(s.Han, YakumanHan)) // counted han make one yakuman at most
		e.Set(FieldFu, 0, s.Fu)
	}
	if f.In.regional != nil {
		w := f.In.regional.WinOf(s, facts)
		e.Set(FieldExtras, 0, w.Extras)
		e.mark(FieldBig, 0, w.Big)
		e.mark(FieldFlat, 0, w.Flat)
		e.mark(FieldRobGold, 0, w.RobGold)
		e.mark(FieldRobbedKong, 0, w.RobbedKong)
		e.mark(FieldAsDrawn, 0, w.AsDrawn)
		e.mark(FieldRefund, 0, facts.AfterKong && !facts.SelfDraw)
		e.mark(FieldKongDiscard, 0, facts.AfterKong && !facts.SelfDraw)
	}
	var items []string
	for _, item := range s.Items {
		items = append(items, string(item.ID)+":"+strconv.Itoa(item.Count))
	}
	e.Items = strings.Join(items, ",")
}

// Earned lists the items that came with a scored hand.
func (e *Entry) Earned() (items []score.Earned) {
	for item := range strings.SplitSeq(e.Items, ",") {
		id, times, _ := strings.Cut(item, ":")
		if count, err := strconv.Atoi(times); err == nil {
			items = append(items, score.Earned{ID: score.ItemID(id), Count: count})
		}
	}
	return items
}

// heldHand is what tells a recorded hand from others.
type heldHand struct {
	id    game.HandID
	tiles engine.Hand
}

func (r *Row) hands() (hands []heldHand) {
	for _, e := range r.Entries() {
		var hand heldHand
		if e.Hand != "" {
			g := e.Game()
			hand = heldHand{g.HandID, g.Hand}
		}
		hands = append(hands, hand)
	}
	return hands
}

// HandLine is one winner of a line.
type HandLine struct {
	*Line
	Part Part
}

// Entry returns that winner's answers.
func (l *HandLine) Entry() *Entry { return l.Entries()[l.Part] }

// LineOf finds the win that has the calculator's hand, perhaps corrected by a tile or two since. It is nil if there is none.
func (r *Replay) LineOf(g *game.Game) *HandLine {
	for _, line := range r.Lines() {
		for part, hand := range line.hands[:min(len(line.hands), len(line.Also)+1)] {
			if hand.id == g.HandID && hand.tiles.Len() > 0 && game.Alike(hand.tiles, g.Hand) {
				return &HandLine{line, Part(part)}
			}
		}
	}
	return nil
}

// HasHandOf reports whether any hand was recorded since the calculator's was begun.
func (r *Replay) HasHandOf(id game.HandID) bool {
	return slices.ContainsFunc(r.Lines(), func(l *Line) bool {
		return slices.ContainsFunc(l.hands, func(hand heldHand) bool { return hand.id == id && hand.tiles.Len() > 0 })
	})
}

// Tell gives the calculator what the row says of the other players.
func (l *HandLine) Tell(g *game.Game) {
	f := l.form()
	for _, q := range slices.Concat(f.Questions(0), f.Questions(l.Part)) {
		switch {
		case q.Field == FieldLiable && g.Uses(score.FactLiable):
			g.Liable = l.In.seats(l.Entry().Marked(FieldLiable))
		case q.Field == FieldDeclared && g.Uses(score.FactDeclared):
			g.Declared = l.In.seats(l.Marked(FieldDeclared)).Without(g.Seat) | g.Declared&engine.SetOf(g.Seat)
		}
	}
}

// Has reports whether the line has the hand as the calculator now shows it.
func (l *HandLine) Has(g *game.Game) bool {
	recorded, told := l.Entry().Game(), *g
	if l.Tell(&told); told != *g {
		return false
	}
	sameDeclaration := recorded.Declared.Has(recorded.Seat) == g.Declared.Has(g.Seat)
	// The row has the say on the rest of the table.
	recorded.Seat, recorded.Round, recorded.From, recorded.Repeats, recorded.Sticks = g.Seat, g.Round, g.From, g.Repeats, g.Sticks
	recorded.Declared, recorded.Liable = g.Declared, g.Liable
	return recorded.Hand == g.Hand && sameDeclaration && recorded.ScoringFacts() == g.ScoringFacts()
}
