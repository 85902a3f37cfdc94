package engine

import (
	"slices"

	"github.com/tingpai/tingpai/engine/internal/solver"
)

// Stage is what a hand's number of concealed tiles calls for next.
type Stage uint8

// The stages.
const (
	Entering = Stage(solver.Entering) // 3n tiles: one more is needed before there is an answer
	Waiting  = Stage(solver.Waiting)  // 3n+1 tiles
	Drawn    = Stage(solver.Drawn)    // 3n+2 tiles: complete, or about to discard
)

// Shanten is the number of tiles that a hand must change to be ready.
type Shanten int8

// The two values with names. Larger ones are further from a win.
const (
	Complete = Shanten(solver.Complete)
	Ready    = Shanten(solver.Ready)
)

// Position is a hand that is known to fit its rules, with the tiles seen on
// the table. Making one only checks and sorts out the tiles; its methods do
// the solving. The zero Position is an empty hand.
type Position solver.Position

func (p *Position) inner() *solver.Position { return (*solver.Position)(p) }

// NewPosition checks a hand against its rules. The tiles seen, among which an
// indicator belongs, lower the counts of tiles left.
func NewPosition(hand Hand, rules Rules, seen ...Tile) (p Position, err error) {
	// Small enough to be inlined, which spares copies of the hand and the result.
	err = p.take(&hand, &rules, seen)
	return p, err
}

// take checks a hand and makes it that of a zero position, which stays zero if there is an error.
func (p *Position) take(hand *Hand, rules *Rules, seen []Tile) error {
	if err := rules.fault(); err != nil {
		return err
	}
	s := p.inner()
	rules.copyTo(s.Rules())
	s.Take(hand.inner())
	for _, m := range s.Declared() {
		switch barred := TileSet(s.Played(m).Faces()) & rules.Barred; {
		case !rules.hasSet(meldOf(m)):
			return p.refuse(&Error{Reason: NotASet, Text: meldOf(m).String()})
		case barred != 0:
			return p.refuse(&Error{Reason: BarredSet, Text: meldOf(m).String(), Tile: barred.first()})
		}
	}
	if hand.inner().Len() > rules.Size.Max() {
		return p.refuse(&Error{Reason: TooManyTiles, Limit: rules.Size.Max()})
	}
	for _, t := range seen {
		if t < Kinds && !s.See(solver.Tile(t)) { // flowers and jokers have no count to lower
			return p.refuse(tooManyCopies(t))
		}
	}
	switch {
	case s.Foreign() != 0:
		return p.refuse(&Error{Reason: TileNotInDeck, Tile: TileSet(s.Foreign()).first()})
	case TileSet(hand.inner().Aside())&animals != 0 && !rules.Animals:
		return p.refuse(&Error{Reason: TileNotInDeck, Tile: (hand.Bonus() & animals).first()})
	case !s.SuitsFit():
		return p.refuse(&Error{Reason: DeclaredSuits})
	case !s.HasTarget():
		return p.refuse(&Error{Reason: NoTarget})
	default:
		return nil
	}
}

func (p *Position) refuse(err *Error) error {
	*p = Position{}
	return err
}

// Stage tells whether the hand has 3n, 3n+1 or 3n+2 concealed tiles.
func (p *Position) Stage() Stage { return Stage(p.inner().Stage()) }

// Left counts the copies of the given kinds that are neither held nor seen.
func (p *Position) Left(kinds TileSet) int { return p.inner().Left(solver.TileSet(kinds)) }

// Wildcards counts the concealed jokers and tiles of a wild kind.
func (p *Position) Wildcards() int { return p.inner().Wildcards() }

// Open reports whether the hand has a called set.
func (p *Position) Open() bool {
	return slices.ContainsFunc(p.inner().Declared(), func(m solver.Meld) bool { return MeldKind(m.Kind).Called() })
}

// Whole reports whether the hand is of the rules' size, with no set missing.
func (p *Position) Whole() bool { return p.inner().MissingSets() == 0 }

// Complete reports whether the hand is complete in some form that is on.
func (p *Position) Complete() bool { return p.inner().Complete() }

// Shanten returns the distance from ready over all the forms that are on. At
// the stage [Entering] it is that of the hand with useless tiles added.
func (p *Position) Shanten() Shanten { return Shanten(p.inner().Shanten()) }

// Improving returns the shanten of a 3n+1 hand and the tiles that lower it
// when drawn. At [Ready] these are the waits. A kind of which the player holds
// all four is never among them, and at other stages there are none.
func (p *Position) Improving() (Shanten, TileSet) { return p.improving(nil) }

func (p *Position) improving(memo *solver.Memo) (Shanten, TileSet) {
	shanten, tiles := p.inner().Improving(memo)
	return Shanten(shanten), TileSet(tiles)
}
