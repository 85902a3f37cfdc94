package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

// Size is the size of a complete hand.
type Size uint8

// The sizes.
const (
	Fourteen  Size = iota // four sets and a pair
	Seventeen             // five sets and a pair
	AnySize               // up to [MaxTiles]; a hand of 14 or more counts as whole
)

// Max is the most tiles that a hand may have, a declared set counting as three.
func (s Size) Max() int {
	if s == AnySize {
		return MaxTiles
	}
	return s.whole()
}

// whole is the least size at which no set is missing.
func (s Size) whole() int {
	if s == Seventeen {
		return 17
	}
	return 14
}

// MaxWildKinds is the most kinds that can be wild at once.
const MaxWildKinds = solver.MaxWildKinds

// maxBarred leaves every suit two kinds, and every deck enough for eight pairs.
const maxBarred = 7

// Rules says what counts as a complete hand. Start from a [Preset] and change
// the fields in which the table differs.
type Rules struct {
	Forms Set[Form] // the forms that are on; see WinningWildcards for that one
	Wild  TileSet   // the kinds that are wild, besides jokers
	Deck  Deck
	Size  Size

	// DistinctPairs stops four of a kind from being two of seven pairs.
	DistinctPairs bool
	// Pair258 needs a 2, 5 or 8 as the pair of a standard hand, unless the
	// hand is all triplets or all one suit, or all of its sets are declared.
	Pair258 bool
	// FifthCopy lets a wildcard stand for a kind that is used four times already.
	FifthCopy bool
	// TwoSuits allows a hand at most two of the three numbered suits.
	TwoSuits bool
	// Void is a numbered suit that the hand may not have (定缺), or NoSuit.
	Void Suit
	// WhiteStandsIn makes 白 play as the face of the wild kind. It applies
	// only while exactly one kind is wild and that kind is not 白.
	WhiteStandsIn bool
	// WinningWildcards is the number of wildcards that wins outright, or 0.
	WinningWildcards uint8
	// HonourRuns makes a run of any three different winds, and of the three dragons.
	HonourRuns bool
	// SpecialKongs lets a hand declare 1m1p1s, 9m9p9s, three different winds or the
	// three dragons. Such a set counts as a triplet, and is not called.
	SpecialKongs bool
	// Animals adds the four animals, which are set aside like flowers.
	Animals bool
	// Barred has the kinds that no complete hand has, even as a wildcard's face.
	// There may be seven. A tile of one that is wild too is still a wildcard,
	// and a win by WinningWildcards, which has no faces, takes no notice of them.
	Barred TileSet
	// LocalForms has those of [AnyHonours], [Scattered] and [EightPairs] that the
	// game knows, on or off. Elsewhere they are no reason why a hand does not win.
	LocalForms Set[Form]
}

// Validate returns an [*Error] if the rules contradict themselves.
func (r Rules) Validate() error {
	if err := r.fault(); err != nil {
		return err
	}
	return nil
}

func (r *Rules) fault() *Error {
	switch {
	case int(r.Deck) >= len(decks) || r.Size > AnySize || r.Void > Bamboo,
		r.Barred != 0 && (!r.Barred.within(allKinds) || r.Barred.Len() > maxBarred):
		return &Error{Reason: BadRules}
	case r.Wild == 0:
		return nil
	case !r.Wild.within(allKinds):
		return &Error{Reason: BadWild, Tile: (r.Wild &^ allKinds).first()}
	case !r.Wild.within(r.Deck.Tiles()):
		return &Error{Reason: TileNotInDeck, Tile: (r.Wild &^ r.Deck.Tiles()).first()}
	case r.Wild.Len() > MaxWildKinds:
		return &Error{Reason: TooManyWild, Limit: MaxWildKinds}
	default:
		return nil
	}
}

// IsWild reports whether t is a wildcard: a joker or a tile of a wild kind.
func (r Rules) IsWild(t Tile) bool { return t == Joker || r.Wild.Has(t) }

// KindOf tells how a set counts as declared: "[123z]" is a called run in one game, and a special kong in another.
func (r Rules) KindOf(m Meld) MeldKind {
	if r.SpecialKongs && m.isHonourRun() {
		return SpecialKong
	}
	return m.kind
}

// hasSet reports whether the rules know a set of its kind.
func (r *Rules) hasSet(m Meld) bool {
	return r.SpecialKongs || m.kind != SpecialKong && (r.HonourRuns || !m.isHonourRun())
}

// WhiteFace returns the face that 白 plays: the wild kind's where
// WhiteStandsIn applies, and otherwise its own.
func (r Rules) WhiteFace() Tile {
	if r.WhiteStandsIn && r.Wild.Len() == 1 && r.Deck.Tiles().Has(White) {
		return r.Wild.first()
	}
	return White
}

// PossibleForms returns the forms that the deck and the size leave room for,
// whether they are on or not. A local form is among them only if it is on or
// in LocalForms.
func (r Rules) PossibleForms() Set[Form] {
	forms := solver.FormsWithRoom(solver.TileSet(r.Deck.Tiles()), r.Size != Seventeen, r.Size != Fourteen)
	return Set[Form](forms) &^ (localForms &^ r.Forms &^ r.LocalForms)
}

// copyTo writes the rules as the solver takes them. Returning them would cost
// a copy, which shows in the time that a hand's shanten takes.
func (r *Rules) copyTo(s *solver.Rules) {
	s.Forms, s.Absent = solver.Set[solver.Form](r.Forms), solver.TileSet(allKinds&^r.Deck.Tiles())
	s.Wild, s.Barred, s.Void = solver.TileSet(r.Wild), solver.TileSet(r.Barred), 0
	if r.Void != NoSuit {
		s.Void = solver.TileSet(r.Void.Tiles())
	}
	s.FiveSets, s.WhiteStandsIn = r.Size == Seventeen, r.WhiteStandsIn && r.WhiteFace() != White
	s.DistinctPairs, s.Pair258, s.FifthCopy, s.TwoSuits = r.DistinctPairs, r.Pair258, r.FifthCopy, r.TwoSuits
	s.HonourRuns, s.SpecialKongs, s.WinningWildcards = r.HonourRuns, r.SpecialKongs, r.WinningWildcards
}
