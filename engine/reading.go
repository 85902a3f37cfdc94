package engine

import "github.com/tingpai/tingpai/engine/internal/solver"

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

// layout puts the hand's real tiles into splits. The groups and pieces of all
// of a win's readings are cut from two blocks, which spares the collector.
type layout struct {
	position *solver.Position
	groups   []Group
	pieces   []Piece
}

func (p *Position) newLayout(readings, concealedGroups int) layout {
	melds := len(p.inner().Declared())
	return layout{
		position: p.inner(),
		groups:   make([]Group, 0, concealedGroups+readings*melds),
		pieces:   make([]Piece, 0, readings*(int(p.inner().Target())+4*melds)),
	}
}

// reading lays out a candidate. A wildcard keeps its own face if it can.
func (l *layout) reading(c *solver.Candidate) Reading {
	p, start := l.position, len(l.groups)
	whiteFace := Tile(p.Rules().WhiteFace())
	natural := *p.Naturals()
	var atHome [Kinds]uint8
	var buffer [MaxWildKinds * Copies]Tile
	roaming := buffer[:0]
	for t := range TileSet(p.Rules().Wild).All() {
		held := uint8(p.Held(solver.Tile(t)))
		atHome[t] = min(held, p.Gaps(&c.Split, solver.Tile(t)))
		for range held - atHome[t] {
			roaming = append(roaming, t)
		}
	}
	for _, each := range c.Groups() {
		pieces := l.add(each, false)
		for i := range pieces {
			face := Tile(each.Face(i))
			piece := Piece{Tile: face, Face: face, Wild: natural[face] == 0}
			switch {
			case !piece.Wild:
				natural[face]--
				if face == whiteFace {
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
	return Reading{Form(c.Form()), Set[Pattern](c.Patterns), c.Hard, l.withDeclared(start)}
}

// add appends a group and returns its pieces, to be filled in.
func (l *layout) add(g solver.Group, declared bool) []Piece {
	start, end := len(l.pieces), len(l.pieces)+g.Size()
	l.pieces = l.pieces[:end]
	pieces := l.pieces[start:end:end]
	l.groups = append(l.groups, Group{Kind: GroupKind(g.Kind), Declared: declared, Pieces: pieces})
	return pieces
}

// withDeclared adds the declared sets and returns the groups from start on.
func (l *layout) withDeclared(start int) []Group {
	for _, m := range l.position.Declared() {
		held, played := m.Group(), l.position.Played(m)
		pieces := l.add(held, true)
		for i := range pieces {
			pieces[i] = Piece{Tile: Tile(held.Face(i)), Face: Tile(played.Face(i))}
		}
	}
	return l.groups[start:len(l.groups):len(l.groups)]
}

// outrightReading shows a win by wildcards alone: every tile is a single, at
// its own face.
func (p *Position) outrightReading() Reading {
	l, wild := p.newLayout(1, int(p.inner().Target())), TileSet(p.inner().Rules().Wild).With(Joker)
	for _, t := range Hand(p.inner().Hand()).Concealed() {
		l.add(solver.Group{Kind: solver.Single}, false)[0] = Piece{Tile: t, Face: t, Wild: wild.Has(t)}
	}
	return Reading{Form: Wildcards, Groups: l.withDeclared(0)}
}
