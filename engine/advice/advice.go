// Package advice says what hand to go for, which tile to throw and which discards
// to call, and how likely a hand is to win. Only wins that the table allows count.
package advice

import (
	"errors"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/coach"
	"github.com/tingpai/tingpai/engine/score"
)

const (
	// MaxShanten is the furthest from ready that a hand is given odds.
	MaxShanten engine.Shanten = 3
	// MaxDraws is the most draws that can be left.
	MaxDraws = 40
)

const (
	// handBudget is the most hands visited for the odds of one hand. Trying a draw or
	// scoring a win uses a little of it too, and scoring many wildcards much more.
	handBudget = 30_000
	// callBudget is the same for all of a hand's calls together.
	callBudget = 2 * handBudget
)

// ErrDraws says that the draws left are not from 0 to [MaxDraws].
var ErrDraws = errors.New("the draws left are out of range")

// Situation is what a player knows, and what they ask.
type Situation struct {
	Hand  engine.Hand
	Rules engine.Rules
	Seen  []engine.Tile // as [engine.NewPosition] takes them
	// Table says which complete hands may win. If it is nil, or the hand is too
	// short to score, every one does and none has a value.
	Table score.Table
	// Facts that hold for one moment only are ignored. In riichi, Win is the
	// tile just drawn, if the hand holds it.
	Facts score.Facts
	Draws int // the player's own draws left

	// Aim pins a plan: only hands that earn this item are steered toward.
	Aim score.ItemID
	// Following is the plan that the player was last shown, if any. It stays the first unless another is clearly better.
	Following *Goal

	Values   bool // also give expected values
	Backward bool // also give odds to the discards that raise the shanten
	Calls    bool // also weigh the calls of a 3n+1 hand
	Chows    bool // the table lets runs be called
}

// Odds is what a hand can expect from the draws left.
type Odds struct {
	// Known is false where the odds were not worked out, and the rest is then zero.
	Known  bool
	Chance float64 // of a win, from 0 to 1
	Value  float64 // the expected total, in the table's unit
	// Further says that no shortest way can win, so these odds are of ways one step longer.
	Further bool
	// Why is the table's reason against the shortest ways, if none of them can
	// win. It is empty if they only lack tiles to draw.
	Why score.Why
}

// Discard is a tile to throw away, with the odds of the hand that it leaves.
type Discard struct {
	engine.Discard
	Odds
	Prospect float64 // see [Advice.Prospect]
}

// Advice is the answer to a [Situation]. A hand of 3n tiles gets none.
type Advice struct {
	// Exact is false past [MaxShanten], or if the search grew too large. Then there
	// are no odds.
	Exact bool
	// Coached says that ranks and verdicts follow the plans. Otherwise they follow
	// the odds, or without those tile counts, and only plans have a Prospect.
	Coached bool
	// Prospect estimates the chance of a legal win, with calls and wins on others'
	// discards: for a 3n+1 hand as it stands, or after the first discard.
	Prospect float64
	// Plans has up to three, the best first. For a 3n+2 hand they follow [Advice.Best].
	Plans []Plan
	// Secured is the total that the hand has however it is finished.
	Secured int
	// Odds are those of a 3n+1 hand as it stands, or of the first discard.
	Odds
	// Discards has every different discard of a 3n+2 hand: the tiles that must
	// go first, then as the coach ranks them, then by chance, by value, and as [engine.Position.Discards] has them.
	Discards []Discard
	// Calls has every chow, pung and kong that a 3n+1 hand can call, best first.
	Calls []Call
}

// Advise works out the advice. The error is [ErrDraws], an [*engine.Error] or a [*score.FactError].
func Advise(s Situation) (Advice, error) {
	w, err := Begin(s)
	if err != nil {
		return Advice{}, err
	}
	w.Step()
	return w.Advice(), nil
}

// Work is a situation that has been checked, for a caller that wants its advice later.
type Work struct {
	situation Situation
	position  engine.Position
	locked    bool

	// Only tests set these, to compare players and to spare work that decides nothing.
	uncoached, withoutOdds bool
	onlyCalls              engine.TileSet

	coach   *coach.Coach
	done    bool
	advice  Advice
	passing engine.Discard // a 3n+1 hand as it stands, in tile counts
}

// Begin checks a situation and does none of the work. The errors are those of [Advise].
func Begin(s Situation) (*Work, error) {
	if s.Draws < 0 || s.Draws > MaxDraws {
		return nil, ErrDraws
	}
	position, err := engine.NewPosition(s.Hand, s.Rules, s.Seen...)
	if err != nil {
		return nil, err
	}
	w := &Work{situation: s, position: position, locked: s.Facts.Locked(s.Table)}
	w.situation.Seen = slices.Clone(s.Seen)
	if err := w.situation.settle(&w.position); err != nil {
		return nil, err
	}
	return w, nil
}

// Step does all of the work, if it is not done yet, and reports that it is done.
func (w *Work) Step() (done bool) {
	if !w.done && w.position.Stage() != engine.Entering {
		w.advise()
	}
	w.done = true
	return true
}

// Advice returns the advice once the work is done, and before that the zero Advice.
func (w *Work) Advice() Advice { return w.advice }

func (w *Work) advise() {
	w.coach = w.consult()
	coached, budget := w.coach != nil && w.coach.Decides() && !w.locked, handBudget*visitCost
	if coached && w.withoutOdds {
		budget = 0
	}
	hand := newAppraisal(&w.situation, &w.position, 0, budget)
	if w.locked {
		hand.holdToRiichi(w.situation.Facts.Win)
	}
	hand.run()
	w.advice = Advice{Exact: hand.exact, Coached: coached, Odds: hand.choices[0].Odds}
	switch drawn := w.position.Stage() == engine.Drawn; {
	case drawn && coached:
		w.advice.Discards = hand.choices
		w.rankByMerit(hand.mustGo)
		w.advice.Odds, w.advice.Prospect = hand.choices[0].Odds, hand.choices[0].Prospect
	case drawn:
		w.advice.Discards = hand.choices
	case coached:
		w.advice.Prospect = w.coach.Chance(w.coach.Standing())
	}
	if w.coach != nil {
		w.listPlans()
	}
	if w.position.Stage() == engine.Waiting && w.situation.Calls && !w.locked {
		w.passing = hand.choices[0].Discard
		spare := callBudget * visitCost
		if coached { // the verdicts do not wait on the odds then
			spare /= 8
		}
		w.advice.Calls = w.weighCalls(spare)
	}
}
