package engine

// Stage is what a hand's number of concealed tiles calls for next.
type Stage uint8

// The stages.
const (
	Entering Stage = iota // 3n tiles: one more is needed before there is an answer
	Waiting               // 3n+1 tiles
	Drawn                 // 3n+2 tiles: complete, or about to discard
)

// Position is a hand that is known to fit its rules, with the tiles seen on
// the table. Making one only checks and sorts out the tiles; its methods do
// the solving. The zero Position is an empty hand.
type Position struct {
	// A caller copies a Position twice as it is returned, so it keeps nothing
	// twice: the hand is stored sorted out, and [Position.hand] puts it together.
	natural   pile // concealed tiles that are not wild, at the faces they play
	forms     Set[Form]
	wildcards uint8
	sets      uint8 // in the concealed part of a standard target
	stage     Stage
	route     route
	unlimited bool // a target may have more than four of a kind

	declaredRun bool
	wildHeld    [MaxWildKinds]uint8 // the concealed copies of each wild kind, in tile order
	flowers     uint8               // a bit for each
	jokers      uint8
	meldCount   uint8
	melds       [maxSets]Meld

	rules         Rules
	palettes      [3]TileSet // the choices of faces for a target; unused ones are empty
	declaredFaces TileSet
	exhausted     TileSet // kinds of which the player holds all four
	gone          planes  // the tiles that cannot be drawn: held or seen
}

// NewPosition checks a hand against its rules. The tiles seen, among which an
// indicator belongs, lower the counts of tiles left.
func NewPosition(hand Hand, rules Rules, seen ...Tile) (p Position, err error) {
	// Small enough to be inlined, which spares copies of the hand and the result.
	err = p.take(&hand, &rules, seen)
	return p, err
}

// take checks a hand and makes it that of a zero position, which stays zero if there is an error.
func (p *Position) take(hand *Hand, rules *Rules, seen []Tile) error {
	p.rules = *rules
	if err := p.rules.fault(); err != nil {
		return p.refuse(err)
	}
	p.natural = hand.concealed
	p.sets, p.stage = hand.size/3, Stage(hand.size%3)
	p.wildcards, p.jokers, p.flowers = hand.jokers, hand.jokers, uint8(hand.flowers>>firstFlower)
	p.gone = hand.concealed.planes()
	if hand.meldCount > 0 {
		p.melds, p.meldCount = hand.melds, hand.meldCount
		if err := p.takeDeclared(); err != nil {
			return p.refuse(err)
		}
	}
	if limit := p.rules.Size.Max(); int(hand.size+3*hand.meldCount) > limit {
		return p.refuse(&Error{Reason: TooManyTiles, Limit: limit})
	}
	p.exhausted = p.gone.four
	for _, t := range seen {
		if t >= Kinds {
			continue // flowers and jokers have no count to lower
		}
		if p.gone.four.Has(t) {
			return p.refuse(tooManyCopies(t))
		}
		p.gone = p.gone.more(1 << t)
	}
	if foreign := p.gone.one &^ p.rules.Deck.Tiles(); foreign != 0 {
		return p.refuse(&Error{Reason: TileNotInDeck, Tile: foreign.first()})
	}
	if p.rules.Wild != 0 {
		p.setWildcardsAside()
	}
	p.derive()
	switch {
	case p.route == oneWalk: // the table has a target for every hand
		return nil
	case p.palettes[0] == 0:
		return p.refuse(&Error{Reason: DeclaredSuits})
	case p.stage != Entering && !p.hasTarget():
		return p.refuse(&Error{Reason: NoTarget})
	default:
		return nil
	}
}

func (p *Position) refuse(err *Error) error {
	*p = Position{}
	return err
}

func (p *Position) takeDeclared() *Error {
	for _, m := range p.declared() {
		if m.isHonourRun() && !p.rules.HonourRuns {
			return &Error{Reason: NotASet, Text: m.String()}
		}
		faces := p.played(m).faces()
		if barred := faces & p.rules.Barred; barred != 0 {
			return &Error{Reason: BarredSet, Text: m.String(), Tile: barred.first()}
		}
		p.declaredFaces |= faces
		p.declaredRun = p.declaredRun || m.kind == CalledRun
		g := m.group()
		for range g.copies() {
			p.gone = p.gone.more(g.faces())
		}
	}
	return nil
}

func (p *Position) declared() []Meld { return p.melds[:p.meldCount] }

func (p *Position) hasTarget() bool {
	if p.unlimited && p.forms.Has(Standard) && p.palettes[0]&twoFiveEight != 0 {
		return true
	}
	// Only barred kinds, or so many declared sets, can use up the faces that a form needs.
	if p.rules.Barred != 0 || p.rules.Pair258 && p.meldCount > 4 {
		return p.reach(nil).kept >= 0
	}
	return p.forms != 0
}

// derive works out what follows from the house rules, which an obstacle relaxes.
func (p *Position) derive() {
	faces := p.rules.Deck.Tiles() &^ p.rules.Barred
	p.palettes[0], p.palettes[1], p.palettes[2] = faces, 0, 0
	if p.rules.limitsSuits() {
		p.leaveOutASuit(faces)
	}
	p.forms = p.fittingForms()
	p.chooseRoute()
}

// played returns a declared set at the faces that it plays. In the run of
// dragons, 白 is itself.
func (p *Position) played(m Meld) group {
	g := m.group()
	if g.first == White && g.kind != Run {
		g.first = p.rules.WhiteFace()
	}
	return g
}

// leaveOutASuit makes a palette of each way to obey the limit on suits that
// agrees with the declared sets.
func (p *Position) leaveOutASuit(faces TileSet) {
	p.palettes = [3]TileSet{}
	count := 0
	for leftOut := Bamboo; leftOut >= Characters; leftOut-- {
		if (p.rules.Void == NoSuit || p.rules.Void == leftOut) && p.declaredFaces&leftOut.Tiles() == 0 {
			p.palettes[count] = faces &^ leftOut.Tiles()
			count++
		}
	}
}

// target is the number of concealed tiles in a target.
func (p *Position) target() uint8 { return 3*p.sets + 2 }

// missingSets is the number of sets that were declared and not entered.
func (p *Position) missingSets() int {
	return max(0, p.rules.Size.whole()/3-int(p.sets+p.meldCount))
}

func (p *Position) whole() bool { return p.missingSets() == 0 }

// Stage tells whether the hand has 3n, 3n+1 or 3n+2 concealed tiles.
func (p *Position) Stage() Stage { return p.stage }

// Left counts the copies of the given kinds that are neither held nor seen.
func (p *Position) Left(kinds TileSet) int {
	kinds &= p.rules.Deck.Tiles()
	return Copies*kinds.Len() - p.gone.sizeWithin(kinds)
}
