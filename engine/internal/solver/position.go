package solver

import (
	"slices"

	"github.com/tingpai/tingpai/engine/internal/mask"
)

// Stage is what a hand's number of concealed tiles calls for next.
type Stage uint8

// The stages.
const (
	Entering Stage = iota
	Waiting
	Drawn
)

// Position is a hand sorted out under its rules, with the tiles seen on the table.
type Position struct {
	// A caller copies a Position twice as it is returned, so it keeps nothing
	// twice: the hand is stored sorted out, and [Position.Hand] puts it together.
	natural   pile // concealed tiles that are not wild, at the faces they play
	forms     Set[Form]
	wildcards uint8
	sets      uint8 // in the concealed part of a standard target
	stage     Stage
	route     route
	unlimited bool // a target may have more than four of a kind

	jokers    uint8
	aside     uint16              // a bit for each tile after the kinds
	wildHeld  [MaxWildKinds]uint8 // the concealed copies of each wild kind, in tile order
	meldCount uint8
	melds     [maxSets]Meld

	rules         Rules
	palettes      [3]TileSet // the choices of faces for a target; unused ones are empty
	declaredFaces TileSet
	exhausted     TileSet // kinds of which the player holds all four
	gone          planes  // the tiles that cannot be drawn: held or seen
}

// Take gives its hand to a position that is zero but for its [Position.Rules].
func (p *Position) Take(hand *Hand) {
	p.natural = hand.concealed
	p.sets, p.stage = hand.size/3, Stage(hand.size%3)
	p.wildcards, p.jokers, p.aside = hand.jokers, hand.jokers, uint16(hand.aside>>Kinds)
	p.gone = hand.concealed.planes()
	if hand.meldCount > 0 {
		p.melds, p.meldCount = hand.melds, hand.meldCount
		p.takeDeclared()
	}
	p.exhausted = p.gone.four
	if p.rules.Wild != 0 {
		p.setWildcardsAside()
	}
	p.Derive()
}

// See takes one copy of a kind out of those left to draw, if there is one.
func (p *Position) See(t Tile) bool {
	left := !p.gone.four.has(t)
	p.gone = p.gone.more(1 << t)
	return left
}

// Foreign returns the kinds held or seen that the deck lacks.
func (p *Position) Foreign() TileSet { return p.gone.one & p.rules.Absent }

// SuitsFit reports whether the declared sets obey the limit on suits.
func (p *Position) SuitsFit() bool { return p.palettes[0] != 0 }

// Rules returns the position's own rules, to be filled in before [Position.Take] or [Position.Derive].
func (p *Position) Rules() *Rules { return &p.rules }

func (p *Position) takeDeclared() {
	for i, m := range p.Declared() {
		if p.rules.SpecialKongs && m.Kind == CalledRun && m.First >= East {
			p.melds[i].Kind = SpecialKong
		}
		p.declaredFaces |= p.Played(m).Faces()
		g := m.Group()
		for range g.Copies() {
			p.gone = p.gone.more(g.Faces())
		}
	}
}

// Declared returns the declared sets, not a copy of them.
func (p *Position) Declared() []Meld { return p.melds[:p.meldCount] }

func (p *Position) declaredRun() bool {
	return slices.ContainsFunc(p.Declared(), func(m Meld) bool { return m.Kind == CalledRun })
}

// HasTarget reports whether some form that is on can complete the hand.
func (p *Position) HasTarget() bool {
	return p.route == oneWalk || p.stage == Entering || p.findsTarget() // the table has one for every hand
}

func (p *Position) findsTarget() bool {
	if p.unlimited && p.forms.has(Standard) && p.palettes[0]&mask.TwoFiveEight != 0 {
		return true
	}
	if p.forms.has(Standard) && !p.rules.Pair258 && p.sets+p.meldCount <= 4 && slices.ContainsFunc(numberedSuits[:], p.palettes[0].covers) {
		return true // one whole suit has room for any hand
	}
	// Only gaps in the deck, or so many declared sets, can use up the faces that a form needs.
	if p.rules.hasGaps() || p.rules.Pair258 && p.meldCount > 4 {
		return p.reach(nil).kept >= 0
	}
	return p.forms != 0
}

// Derive works out what follows from the rules. Call it after changing any but those on wildcards.
func (p *Position) Derive() {
	faces := mask.AllKinds &^ (p.rules.Absent | p.rules.Barred)
	p.palettes[0], p.palettes[1], p.palettes[2] = faces, 0, 0
	p.forms = p.rules.Forms & closedForms
	if p.sets != 4 || p.meldCount > 0 {
		p.forms = p.rules.Forms & p.otherForms()
	}
	if p.rules.limitsSuits() {
		p.leaveOutASuit(faces)
		p.forms &^= threeSuitForms
	}
	if p.rules.Absent != 0 || p.rules.FiveSets {
		p.forms &= FormsWithRoom(^p.rules.Absent, !p.rules.FiveSets, true)
	}
	p.chooseRoute()
}

// Played returns a declared set at the faces that it plays. In a set of
// the three dragons, 白 is itself.
func (p *Position) Played(m Meld) Group {
	g := m.Group()
	if g.First == White && g.Copies() > 1 {
		g.First = p.rules.WhiteFace()
	}
	return g
}

// leaveOutASuit makes a palette of each way to obey the limit on suits that
// agrees with the declared sets.
func (p *Position) leaveOutASuit(faces TileSet) {
	p.palettes = [3]TileSet{}
	count := 0
	for _, leftOut := range slices.Backward(numberedSuits[:]) {
		if (p.rules.Void == 0 || p.rules.Void == leftOut) && p.declaredFaces&leftOut == 0 {
			p.palettes[count] = faces &^ leftOut
			count++
		}
	}
}

// Target is the number of concealed tiles in a target.
func (p *Position) Target() uint8 { return 3*p.sets + 2 }

// MissingSets is the number of sets that were declared and not entered.
func (p *Position) MissingSets() int {
	whole := 4
	if p.rules.FiveSets {
		whole = 5
	}
	return max(0, whole-int(p.sets+p.meldCount))
}

func (p *Position) whole() bool { return p.MissingSets() == 0 }

// Stage tells whether the hand has 3n, 3n+1 or 3n+2 concealed tiles.
func (p *Position) Stage() Stage { return p.stage }

// Left counts the copies of the given kinds that are neither held nor seen.
func (p *Position) Left(kinds TileSet) int {
	kinds &= mask.AllKinds &^ p.rules.Absent
	return Copies*kinds.len() - p.gone.sizeWithin(kinds)
}
