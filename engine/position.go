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
	// What the common case reads comes first, to span few cache lines.
	natural   pile // concealed tiles that are not wild, at the faces they play
	forms     Set[Form]
	wildcards uint8
	sets      uint8 // in the concealed part of a standard target
	stage     Stage
	unlimited bool       // a target may have more than four of a kind
	common    bool       // see isCommon
	noTable   bool       // forces the general path
	crowded   bool       // pinned wildcards make more than four of a face, which the table cannot hold
	palettes  [3]TileSet // the choices of faces for a target; unused ones are empty
	exhausted TileSet    // kinds of which the player holds all four
	rules     Rules

	hand          Hand
	declared      [Kinds]uint8 // faces in declared sets
	declaredRun   bool
	declaredFaces TileSet
	declaredKinds TileSet // the same tiles as themselves
	gone          pile    // the tiles that cannot be drawn: held or seen
}

// NewPosition checks a hand against its rules. The tiles seen, among which an
// indicator belongs, lower the counts of tiles left.
func NewPosition(hand Hand, rules Rules, seen ...Tile) (p Position, err error) {
	p.hand, p.rules = hand, rules
	if fault := p.check(seen); fault != nil {
		return Position{}, fault
	}
	return p, nil
}

func (p *Position) check(seen []Tile) *Error {
	if err := p.rules.fault(); err != nil {
		return err
	}
	if err := p.checkDeclared(); err != nil {
		return err
	}
	if limit := p.rules.Size.Max(); p.hand.Len() > limit {
		return &Error{Reason: TooManyTiles, Limit: limit}
	}
	p.gone = p.hand.concealed
	for _, m := range p.hand.declared() {
		g := m.group()
		for i := range g.size() {
			p.gone.add(g.face(i))
		}
	}
	for _, t := range seen {
		if t >= Kinds {
			continue // flowers and jokers have no count to lower
		}
		if p.gone.count[t] == Copies {
			return tooManyCopies(t)
		}
		p.gone.add(t)
	}
	if foreign := p.gone.kinds() &^ p.rules.Deck.Tiles(); foreign != 0 {
		return &Error{Reason: TileNotInDeck, Tile: foreign.first()}
	}
	p.derive()
	switch {
	case p.palettes[0] == 0:
		return &Error{Reason: DeclaredSuits}
	case p.stage != Entering && !p.hasTarget():
		return &Error{Reason: NoTarget}
	default:
		return nil
	}
}

func (p *Position) checkDeclared() *Error {
	for _, m := range p.hand.declared() {
		if m.isHonourRun() && !p.rules.HonourRuns {
			return &Error{Reason: NotASet, Text: m.String()}
		}
		if barred := p.played(m).faces() & p.rules.Barred; barred != 0 {
			return &Error{Reason: BarredSet, Text: m.String(), Tile: barred.first()}
		}
	}
	return nil
}

func (p *Position) hasTarget() bool {
	if p.unlimited && p.forms.Has(Standard) && p.palettes[0]&twoFiveEight != 0 {
		return true
	}
	// Only barred kinds, or so many declared sets, can use up the faces that a form needs.
	if p.rules.Barred != 0 || p.rules.Pair258 && p.hand.meldCount > 4 {
		return p.reach(nil).kept >= 0
	}
	return p.forms != 0
}

// derive works out everything that follows from the hand and the rules.
func (p *Position) derive() {
	p.sets = p.hand.size / 3
	p.declared, p.declaredFaces, p.declaredKinds, p.declaredRun = [Kinds]uint8{}, 0, 0, false
	for _, m := range p.hand.declared() {
		g := p.played(m)
		p.declaredRun = p.declaredRun || g.kind == Run
		p.declaredFaces |= g.faces()
		p.declaredKinds |= m.group().faces()
		for t := range g.faces().All() {
			p.declared[t] += g.copies()
		}
	}
	p.choosePalettes()
	p.forms = p.rules.Forms & p.fittingForms()
	p.sortOutConcealed()
}

// sortOutConcealed is the part of derive that a draw or a discard changes.
func (p *Position) sortOutConcealed() {
	hand, rules := &p.hand, &p.rules
	p.stage = Stage(hand.size % 3)
	p.natural, p.wildcards = hand.concealed, hand.jokers
	p.unlimited = rules.FifthCopy && (rules.Wild != 0 || hand.jokers > 0)
	if rules.Wild != 0 {
		p.wildcards += uint8(p.natural.sizeWithin(rules.Wild))
		p.natural.drop(rules.Wild)
		for face := rules.WhiteFace(); face != White && p.natural.count[White] > 0; {
			p.natural.remove(White)
			p.natural.add(face)
		}
	}
	p.exhausted = hand.concealed.over[Copies-1]
	for t := range p.declaredKinds.All() {
		// Only a 白 that stands in is declared at a face that is not its own.
		held := hand.concealed.count[t] + p.declared[t]
		if rules.WhiteStandsIn {
			held = hand.held(t)
		}
		if held == Copies {
			p.exhausted |= 1 << t
		}
	}
	p.common = p.isCommon()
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

// choosePalettes lists the ways to obey the limit on suits that agree with
// the declared sets.
func (p *Position) choosePalettes() {
	leftOut := []Suit{p.rules.Void}
	if p.rules.TwoSuits && p.rules.Void == NoSuit {
		leftOut = []Suit{Bamboo, Dots, Characters}
	}
	p.palettes = [3]TileSet{}
	count := 0
	for _, s := range leftOut {
		if faces := p.rules.Deck.Tiles() &^ s.Tiles() &^ p.rules.Barred; p.declaredFaces.within(faces) {
			p.palettes[count] = faces
			count++
		}
	}
}

// target is the number of concealed tiles in a target.
func (p *Position) target() uint8 { return 3*p.sets + 2 }

// missingSets is the number of sets that were declared and not entered.
func (p *Position) missingSets() int {
	return max(0, p.rules.Size.whole()/3-int(p.sets+p.hand.meldCount))
}

func (p *Position) whole() bool { return p.missingSets() == 0 }

// Stage tells whether the hand has 3n, 3n+1 or 3n+2 concealed tiles.
func (p *Position) Stage() Stage { return p.stage }

// Left counts the copies of the given kinds that are neither held nor seen.
func (p *Position) Left(kinds TileSet) int {
	kinds &= p.rules.Deck.Tiles()
	return Copies*kinds.Len() - p.gone.sizeWithin(kinds)
}
