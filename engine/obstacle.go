package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// Restriction is a house rule that can keep a hand from being complete.
type Restriction uint8

// The restrictions, each named for the field of [Rules] that imposes it.
const (
	ByPair258 Restriction = iota
	ByTwoSuits
	ByVoid
	ByFifthCopy
	ByDistinctPairs
	ByBarred

	restrictionCount
)

// String returns the restriction's id, such as "pair-258".
func (r Restriction) String() string {
	return nameIn(r, "pair-258", "two-suits", "void", "fifth-copy", "distinct-pairs", "barred")
}

// MarshalText returns the restriction's id.
func (r Restriction) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// Obstacle says that a hand would be complete or ready, or have more waits,
// but for some rules. It names several only where none of them is enough alone.
type Obstacle struct {
	Restrictions Set[Restriction]
	FormsOff     Set[Form]
	Shanten      Shanten // without those rules: Complete or Ready
	Waits        TileSet // the waits that a 3n+1 hand would gain
}

// relax returns the rules without the obstacle's.
func (o Obstacle) relax(r Rules) Rules {
	r.Forms |= o.FormsOff
	r.Pair258 = r.Pair258 && !o.Restrictions.Has(ByPair258)
	r.TwoSuits = r.TwoSuits && !o.Restrictions.Has(ByTwoSuits)
	r.FifthCopy = r.FifthCopy || o.Restrictions.Has(ByFifthCopy)
	r.DistinctPairs = r.DistinctPairs && !o.Restrictions.Has(ByDistinctPairs)
	if o.Restrictions.Has(ByVoid) {
		r.Void = NoSuit
	}
	if o.Restrictions.Has(ByBarred) {
		r.Barred = 0
	}
	return r
}

// obstacles finds the rules that stand in the way of a hand with the given
// shanten and improving tiles.
func (p *Position) obstacles(rules Rules, shanten Shanten, improving TileSet, memo *solver.Memo) []Obstacle {
	if shanten > Ready {
		improving = 0
	}
	blocks := func(o *Obstacle) bool {
		freed, relaxed := *p.inner(), o.relax(rules)
		relaxed.copyTo(freed.Rules())
		freed.Derive()
		near, waits := freed.NearWin(memo)
		o.Shanten, o.Waits = Shanten(near), TileSet(waits)&^improving
		return o.Shanten <= Ready && (o.Shanten < shanten || o.Waits != 0)
	}

	singles := make([]Obstacle, 0, int(restrictionCount)+int(formCount))
	var all Obstacle
	for restriction := range restrictionCount {
		if o := (Obstacle{Restrictions: SetOf(restriction)}); o.relax(rules) != rules {
			singles = append(singles, o)
			all.Restrictions |= o.Restrictions
		}
	}
	all.FormsOff = rules.PossibleForms() &^ rules.Forms
	for form := range all.FormsOff.All() {
		singles = append(singles, Obstacle{FormsOff: SetOf(form)})
	}
	if !blocks(&all) {
		return nil
	}

	var found []Obstacle
	for _, o := range singles {
		if blocks(&o) {
			found = append(found, o)
		}
	}
	if found != nil {
		return found
	}
	for _, o := range singles {
		fewer := Obstacle{Restrictions: all.Restrictions &^ o.Restrictions, FormsOff: all.FormsOff &^ o.FormsOff}
		if blocks(&fewer) {
			all = fewer
		}
	}
	return []Obstacle{all}
}
