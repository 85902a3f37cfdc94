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
	natural   pile // concealed tiles that are not wild, at the faces they play
	forms     Set[Form]
	palettes  [3]TileSet // the choices of faces for a target; unused ones are empty
	wildcards uint8
	target    uint8 // concealed tiles in a target
	unlimited bool  // a target may have more than four of a kind
	noTable   bool  // forces the general path

	declaredRun   bool
	declaredFaces TileSet
	exhausted     TileSet // kinds of which the player holds all four
	rules         Rules
	hand          Hand
	declared      [Kinds]uint8 // faces in declared sets
	seen          [Kinds]uint8
}

// NewPosition checks a hand against its rules. The tiles seen, among which an
// indicator belongs, lower the counts of tiles left.
func NewPosition(hand Hand, rules Rules, seen ...Tile) (Position, error) {
	p := Position{hand: hand, rules: rules}
	if err := p.check(seen); err != nil {
		return Position{}, err
	}
	return p, nil
}

func (p *Position) check(seen []Tile) *Error {
	if err := p.rules.fault(); err != nil {
		return err
	}
	if limit := p.rules.Size.Max(); p.hand.Len() > limit {
		return &Error{Reason: TooManyTiles, Limit: limit}
	}
	present := p.hand.concealed.kinds()
	for _, m := range p.hand.declared() {
		present |= m.group().faces()
	}
	for _, t := range seen {
		if t >= Kinds {
			continue // flowers and jokers have no count to lower
		}
		if p.left(t) == 0 {
			return tooManyCopies(t)
		}
		p.seen[t]++
		present = present.With(t)
	}
	if foreign := present &^ p.rules.Deck.Tiles(); foreign != 0 {
		return &Error{Reason: TileNotInDeck, Tile: foreign.first()}
	}
	p.derive()
	switch {
	case p.palettes[0] == 0:
		return &Error{Reason: DeclaredSuits}
	case p.Stage() != Entering && !p.hasTarget():
		return &Error{Reason: NoTarget}
	default:
		return nil
	}
}

func (p *Position) hasTarget() bool {
	if p.rules.Pair258 && p.hand.meldCount > 4 {
		// Only so many declared sets can use up every possible pair.
		return p.reach(nil).kept >= 0
	}
	return p.forms != 0
}

// derive works out everything that follows from the hand and the rules.
func (p *Position) derive() {
	hand, rules := &p.hand, &p.rules
	p.target = hand.size/3*3 + 2
	p.wildcards = hand.jokers + uint8(hand.concealed.sizeWithin(rules.Wild))
	p.unlimited = rules.FifthCopy && p.wildInPlay()
	p.natural = hand.concealed
	p.natural.drop(rules.Wild)
	if face := rules.WhiteFace(); face != White {
		for p.natural.count[White] > 0 {
			p.natural.remove(White)
			p.natural.add(face)
		}
	}

	p.declared, p.declaredFaces, p.declaredRun = [Kinds]uint8{}, 0, false
	p.exhausted = hand.concealed.over[Copies-1]
	for _, m := range hand.declared() {
		g := p.played(m)
		p.declaredRun = p.declaredRun || g.kind == Run
		p.declaredFaces |= g.faces()
		for i := range g.size() {
			p.declared[g.face(i)]++
			if t := m.group().face(i); hand.held(t) == Copies {
				p.exhausted = p.exhausted.With(t)
			}
		}
	}
	p.choosePalettes()
	p.forms = rules.Forms & p.fittingForms()
}

// played returns a declared set at the faces that it plays.
func (p *Position) played(m Meld) group {
	g := m.group()
	if g.first == White {
		g.first = p.rules.WhiteFace()
	}
	return g
}

// choosePalettes lists the ways to obey the limit on suits that agree with
// the declared sets.
func (p *Position) choosePalettes() {
	deck := p.rules.Deck.Tiles()
	choices := []TileSet{deck &^ p.rules.Void.Tiles()}
	if p.rules.TwoSuits && p.rules.Void == NoSuit {
		choices = []TileSet{deck &^ Bamboo.Tiles(), deck &^ Dots.Tiles(), deck &^ Characters.Tiles()}
	}
	p.palettes = [3]TileSet{}
	count := 0
	for _, faces := range choices {
		if p.declaredFaces.within(faces) {
			p.palettes[count] = faces
			count++
		}
	}
}

// with returns the position after a change of hand or rules that keeps it legal.
func (p *Position) with(hand Hand, rules Rules) Position {
	next := *p
	next.hand, next.rules = hand, rules
	next.derive()
	return next
}

func (p *Position) wildInPlay() bool { return p.rules.Wild != 0 || p.hand.jokers > 0 }

// missingSets is the number of sets that were declared and not entered.
func (p *Position) missingSets() int {
	return max(0, p.rules.Size.whole()-int(p.target+3*p.hand.meldCount)) / 3
}

func (p *Position) whole() bool { return p.missingSets() == 0 }

// Stage tells whether the hand has 3n, 3n+1 or 3n+2 concealed tiles.
func (p *Position) Stage() Stage { return Stage(p.hand.size % 3) }

// Left counts the copies of the given kinds that are neither held nor seen.
func (p *Position) Left(kinds TileSet) int {
	kinds &= p.rules.Deck.Tiles()
	left := 0
	for t := range kinds.All() {
		left += int(p.left(t))
	}
	return left
}

func (p *Position) left(t Tile) uint8 { return Copies - p.hand.held(t) - p.seen[t] }
