package engine

// Piece is one tile of a reading.
type Piece struct {
	Tile Tile // the real tile
	Face Tile // what it counts as; not Tile only for a wildcard, or a 白 that stands in
	Wild bool
}

// Group is a run, triplet, kong, pair or single of a reading.
type Group struct {
	Kind     GroupKind
	Declared bool
	Pieces   []Piece
}

// Reading is one way to group a complete hand, with the face that each
// wildcard takes. Readings differ in their form or in their groups' faces; which
// wildcard fills which gap does not make another.
type Reading struct {
	Form     Form
	Patterns Set[Pattern]
	// Hard says that wildcards are in play and each one held is at its own face (硬胡).
	Hard bool
	// Groups has the concealed groups, then the declared sets.
	Groups []Group
}

// SevenStars reports whether the reading is 七星不靠: honours and knitted
// tiles, with all seven honours. That adds the notability of [SevenPairs] to its form's.
func (r Reading) SevenStars() bool {
	var faces TileSet
	for _, g := range r.Groups {
		for _, piece := range g.Pieces {
			faces = faces.With(piece.Face)
		}
	}
	return r.Form == HonoursAndKnitted && honours.within(faces)
}

// ownFaces returns the position with every wildcard as a natural tile of its
// own face. None may be a joker.
func (p *Position) ownFaces() Position {
	hard := *p
	hard.wildcards = 0
	for t := range p.rules.Wild.All() {
		for range p.held(t) {
			if hard.natural.count[t] == Copies {
				// Standing in, 白 has filled the face; the search pays for the rest.
				hard.wildcards++
				continue
			}
			hard.natural.add(t)
		}
	}
	return hard
}

// gaps is how many tiles of a face the wildcards supply to a grouping.
func (p *Position) gaps(g *grouping, face Tile) uint8 {
	return g.copiesOf(face) - p.natural.count[face]
}

func (p *Position) isHard(g *grouping) bool {
	if p.rules.Wild == 0 || p.jokers > 0 {
		return false
	}
	for t := range p.rules.Wild.All() {
		if p.gaps(g, t) != p.held(t) {
			return false
		}
	}
	return true
}

// layout puts the hand's real tiles into groupings. The groups and pieces of all
// of a win's readings are cut from two blocks, which spares the collector.
type layout struct {
	position *Position
	groups   []Group
	pieces   []Piece
}

func (p *Position) newLayout(readings, concealedGroups int) layout {
	melds := int(p.meldCount)
	return layout{
		position: p,
		groups:   make([]Group, 0, concealedGroups+readings*melds),
		pieces:   make([]Piece, 0, readings*(int(p.target())+4*melds)),
	}
}

// of returns the groups of a grouping. A wildcard keeps its own face if it can.
func (l *layout) of(g *grouping) []Group {
	p, start := l.position, len(l.groups)
	natural, whiteFace := p.natural.count, p.rules.WhiteFace()
	var atHome [Kinds]uint8
	var buffer [MaxWildKinds * Copies]Tile
	roaming := buffer[:0]
	for t := range p.rules.Wild.All() {
		held := p.held(t)
		atHome[t] = min(held, p.gaps(g, t))
		for range held - atHome[t] {
			roaming = append(roaming, t)
		}
	}
	for _, each := range g.groups[:g.count] {
		pieces := l.add(each, false)
		for i := range pieces {
			face := each.face(i)
			piece := Piece{Tile: face, Face: face, Wild: natural[face] == 0}
			switch {
			case !piece.Wild:
				if natural[face]--; face == whiteFace {
					piece.Tile = White
				}
			case atHome[face] > 0:
				atHome[face]--
			case len(roaming) > 0:
				piece.Tile, roaming = roaming[0], roaming[1:]
			default:
				piece.Tile = Joker
			}
			pieces[i] = piece
		}
	}
	return l.withDeclared(start)
}

// add appends a group and returns its pieces, to be filled in.
func (l *layout) add(g group, declared bool) []Piece {
	start, end := len(l.pieces), len(l.pieces)+g.size()
	l.pieces = l.pieces[:end]
	pieces := l.pieces[start:end:end]
	l.groups = append(l.groups, Group{Kind: g.kind, Declared: declared, Pieces: pieces})
	return pieces
}

// withDeclared adds the declared sets and returns the groups from start on.
func (l *layout) withDeclared(start int) []Group {
	for _, m := range l.position.declared() {
		held, played := m.group(), l.position.played(m)
		pieces := l.add(held, true)
		for i := range pieces {
			pieces[i] = Piece{Tile: held.face(i), Face: played.face(i)}
		}
	}
	return l.groups[start:len(l.groups):len(l.groups)]
}

// outrightReading shows a win by wildcards alone: every tile is a single, at
// its own face.
func (p *Position) outrightReading() Reading {
	l := p.newLayout(1, int(p.target()))
	for _, t := range p.hand().Concealed() {
		l.add(group{t, Single}, false)[0] = Piece{Tile: t, Face: t, Wild: p.rules.IsWild(t)}
	}
	return Reading{Form: Wildcards, Groups: l.withDeclared(0)}
}
